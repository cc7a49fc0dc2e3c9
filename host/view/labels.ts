// A label says what a thing is, where its picture cannot. One of each kind wears one.

import { say } from "../../shared/browser/say.ts";
import { cachedBy } from "../../shared/math/cached.ts";
import { boxAround, clampInto, type Rect } from "../../shared/math/rect.ts";
import { clamp } from "../../shared/math/scalar.ts";
import { add, distance, subtract, type Vec, vec } from "../../shared/math/vec.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import type { World } from "../../shared/sim/world.ts";
import type { Message } from "../../shared/words/message.ts";
import { above, easeOut, type Frame, isCrowd, shownAt, shownRadiusOf } from "./frame.ts";
import { LABEL_COLOURS, type LabelTone } from "./lettering.ts";
import { memoize, type Picture, picture } from "./paper/picture.ts";
import { shape, stroke } from "./paper/strokes.ts";
import { steadyChoice } from "./steady-choice.ts";

const POINTER_LENGTH = 36;
/** Past this many, only goals and dangers are labelled. */
const MOST_LABELS = { usual: 5, inCrowd: 4 };
const POP_SECONDS = 0.1;
/** In body radii. */
const LEG_REACH = 1.6;
const MOST_TRIED = 10;
/** A place's room is its gap from the nearest spider, in that spider's radii. Places that cannot be used have less than any. */
const ROOM = { ample: 1, taken: -2, offField: -3 };

const pointer = memoize((tone: LabelTone) =>
  picture(36, 28, (pen) => {
    const { fill, edge } = LABEL_COLOURS[tone];
    shape(pen, "M-13-12L0 8L13-12Z", fill, 0);
    stroke(pen, "M-11-7L0 9L11-7", edge, 3);
  }),
);

interface Place {
  readonly up: number;
  readonly at: Vec;
  readonly box: Rect;
  readonly room: number;
}

function placeOn(frame: Frame, art: Picture, subject: Vec, gap: number): Place {
  const { game, captions, textScale: scale } = frame;
  const up = gap < 0 ? -1 : 1;
  const half = vec((art.width * scale) / 2, (art.height * scale) / 2);
  const wanted = above(subject, gap + up * POINTER_LENGTH * scale);
  const at = captions.inBounds(art, wanted);
  const box = boxAround(subtract(at, half), add(at, half), 0);
  if (Math.abs(at.y - wanted.y) > half.y) return { up, at, box, room: ROOM.offField };
  if (captions.isTaken(box)) return { up, at, box, room: ROOM.taken };
  const rooms = game.world.spiders.filter(isAlive).map((spider) => {
    const face = shownAt(frame, spider);
    return distance(face, clampInto(box, face)) / shownRadiusOf(frame, spider) - LEG_REACH;
  });
  return { up, at, box, room: Math.min(ROOM.ample, ...rooms) };
}

/** How far each label has popped up, and which side of its subject it is on. */
const popsIn = cachedBy((_world: World) => new Map<string, { presence: number; up: number }>());

/**
 * It stands `gap` above its subject, or below if `gap` is negative or there is no room above.
 * Half a sentence reads worse than none, so it goes when a spider comes over it. Those drawn first get the room.
 */
export function drawLabel(
  frame: Frame,
  words: Message,
  subject: Vec,
  gap: number,
  tone: LabelTone = "plain",
  sample?: Picture,
): void {
  const { game, layers, lettering, captions, elapsed, textScale: scale } = frame;
  // A close-up would pull a label into view without its subject.
  if (frame.closeUp || frame.isWordless) return;
  const art = lettering.label(words, tone, sample);
  const [pops, id] = [popsIn(game.world), say(words)];
  const pop = pops.get(id) ?? { presence: 0, up: 1 };
  pops.set(id, pop);
  // It changes sides only once it has gone, or it would blink between them.
  if (pop.presence === 0) pop.up = placeOn(frame, art, subject, gap).room > 0 ? 1 : -1;
  const { up, at, box, room } = placeOn(frame, art, subject, pop.up * gap);
  const isWanted =
    room > 0 &&
    (tone !== "plain" || captions.labelCount < (isCrowd(game.world) ? MOST_LABELS.inCrowd : MOST_LABELS.usual));
  pop.presence = clamp(pop.presence + ((isWanted ? 1 : -1) * elapsed) / POP_SECONDS, 0, 1);
  if (room === ROOM.taken) pop.presence = 0;
  if (pop.presence === 0) return;
  const size = scale * easeOut(pop.presence);
  captions.labelCount++;
  layers.labels.draw(art, at, { scale: size });
  const tip = vec(subject.x, at.y + up * (art.height / 2 + 4) * size);
  layers.labels.draw(pointer(tone), tip, { scale: size, scaleY: up * size });
  captions.keepClear(box);
  captions.keepClear(boxAround(subject, subject, Math.abs(gap) / 2));
}

/** Makes what labels one thing of a kind: the one with the most room for it, of the first few. */
export function kindLabel<Item>(
  placeOf: (item: Item, frame: Frame) => Vec,
  gapOf: (item: Item) => number,
  tone: LabelTone = "plain",
  sample?: Picture,
): (frame: Frame, words: Message, items: readonly Item[]) => void {
  const choose = steadyChoice<Item>(ROOM.ample);
  return (frame, words, items) => {
    const art = frame.lettering.label(words, tone, sample);
    const roomFor = (item: Item): number => {
      const subject = placeOf(item, frame);
      // A label is no use on a thing that is hidden.
      const isHidden = frame.captions.isTaken(boxAround(subject, subject, 10));
      const rooms = [1, -1].map((up) => placeOn(frame, art, subject, up * gapOf(item)).room);
      return Math.max(...rooms) - (isHidden ? 2 * ROOM.ample : 0);
    };
    const chosen = choose(frame.game.world, items.slice(0, MOST_TRIED), roomFor);
    if (chosen !== undefined) drawLabel(frame, words, placeOf(chosen, frame), gapOf(chosen), tone, sample);
  };
}

/** The same, for things that are their own places. */
export const pointLabel = (gap: number, tone?: LabelTone) =>
  kindLabel<Vec>(
    (point) => point,
    () => gap,
    tone,
  );

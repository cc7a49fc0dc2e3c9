// A label says what a thing is, where its picture cannot. One of each kind wears one.

import { boxAround, clampInto } from "../../shared/math/rect.ts";
import { clamp } from "../../shared/math/scalar.ts";
import { add, distance, subtract, type Vec, vec } from "../../shared/math/vec.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import type { Message } from "../../shared/words/message.ts";
import { above, type Frame, shownAt, shownRadiusOf } from "./frame.ts";
import { LABEL_COLOURS, type LabelTone } from "./lettering.ts";
import { memoize, picture } from "./paper/picture.ts";
import { shape, stroke } from "./paper/strokes.ts";

const POINTER_LENGTH = 36;
/** Past this many, only goals and dangers are labelled. */
const MOST_LABELS = 3;
/** A place's room is its gap from the nearest spider, in that spider's radii. Places that cannot be used have less than any. */
const ROOM = { ample: 1, taken: -2, offField: -3 };

const pointer = memoize((tone: LabelTone) =>
  picture(36, 28, (pen) => {
    const { fill, edge } = LABEL_COLOURS[tone];
    shape(pen, "M-13-12L0 8L13-12Z", fill, 0);
    stroke(pen, "M-11-7L0 9L11-7", edge, 3);
  }),
);

/**
 * It stands `gap` above its subject, or below if `gap` is negative or there is more room there.
 * Half a sentence reads worse than none, so it fades as a spider comes over it. Those drawn first get the room.
 */
export function drawLabel(frame: Frame, words: Message, subject: Vec, gap: number, tone: LabelTone = "plain"): void {
  const { game, layers, lettering, captions, textScale: scale } = frame;
  // A close-up would pull a label into view without its subject.
  if (frame.closeUp || frame.isWordless) return;
  if (tone === "plain" && captions.labelCount >= MOST_LABELS) return;
  const art = lettering.label(words, tone);
  const faces = game.world.spiders
    .filter(isAlive)
    .map((spider) => ({ at: shownAt(frame, spider), radius: shownRadiusOf(frame, spider) }));
  const half = vec((art.width * scale) / 2, (art.height * scale) / 2);
  const placeOn = (up: number) => {
    const wanted = above(subject, up * (Math.abs(gap) + POINTER_LENGTH * scale));
    const at = captions.inBounds(art, wanted);
    const box = boxAround(subtract(at, half), add(at, half), 0);
    const rooms = faces.map((face) => distance(face.at, clampInto(box, face.at)) / face.radius - 1);
    const isOffField = Math.abs(at.y - wanted.y) > half.y;
    return {
      up,
      at,
      box,
      room: isOffField ? ROOM.offField : captions.isTaken(box) ? ROOM.taken : Math.min(ROOM.ample, ...rooms),
    };
  };
  const first = placeOn(gap < 0 ? -1 : 1);
  const second = first.room > 0 ? first : placeOn(-first.up);
  const { up, at, box, room } = first.room >= second.room ? first : second;
  // It fades in on the second side only as far as it has been pushed off the first, or it would blink between them.
  const alpha = clamp(10 * (up === first.up ? room : Math.min(room, -first.room)), 0, 1);
  if (alpha === 0) return;
  captions.labelCount++;
  layers.labels.draw(art, at, { scale, alpha });
  const tip = vec(subject.x, at.y + up * (half.y + 4 * scale));
  layers.labels.draw(pointer(tone), tip, { scale, scaleY: up * scale, alpha });
  captions.keepClear(box);
}

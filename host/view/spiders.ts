import { boxAround, grown } from "../../shared/math/rect.ts";
import { clamp } from "../../shared/math/scalar.ts";
import { type Vec, vec } from "../../shared/math/vec.ts";
import type { ShownSeat } from "../../shared/party/display.ts";
import { timing } from "../../shared/protocol/limits.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { creaturesOf } from "../../shared/sim/lookup.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { msg, type Words } from "../../shared/words/message.ts";
import { drawAura, drawMenace } from "./auras.ts";
import { menaceOf, predatorsIn } from "./danger.ts";
import { above, betweenPanels, type Frame, isCrowd, pulse, shownAt, shownRadiusOf } from "./frame.ts";
import { kindLabel } from "./labels.ts";
import { GOOD, teamLook } from "./paper/palette.ts";
import { memoize, picture } from "./paper/picture.ts";
import { shape, stroke } from "./paper/strokes.ts";

/** A spider that has just dropped in is named for this long. */
const NAME_TICKS = ticks(3);
/** In body radii: how far up a hat reaches, and how far down the feet. */
const HAT_HEIGHT = 1.9;
const FEET_DEPTH = 1.9;
const NAME_DEPTH = 1.45;
const NAME_SIZE = 1.05;

const POINTER_PATH = "M-13-30H13V-4H29L0 30L-29-4H-13Z";
const pointer = memoize((team: string) =>
  picture(76, 78, (pen) => {
    stroke(pen, POINTER_PATH, "#fff", 12);
    shape(pen, POINTER_PATH, teamLook(team).colour, 4);
  }),
);

const CLOVER_LEAF = "M0 0C-22-10-15-31-5-27Q-1-25 0-21Q1-25 5-27C15-31 22-10 0 0Z";
const clover = picture(66, 66, (pen) => {
  for (let leaf = 0; leaf < 4; leaf++) {
    pen.rotate(Math.PI / 2);
    shape(pen, CLOVER_LEAF, GOOD, 3.5);
  }
});

const labelHunter = kindLabel<Spider>(
  (spider, frame) => shownAt(frame, spider),
  () => 70,
);

/** Call before any words are placed. */
export function keepFacesClear(frame: Frame): void {
  for (const creature of creaturesOf(frame.game.world).filter(isAlive)) {
    const at = shownAt(frame, creature);
    const radius = shownRadiusOf(frame, creature);
    const hasNameTag = creature.kind === "spider" && isCrowd(frame.game.world);
    // A predator is drawn over the labels, legs and all.
    const reach = predatorsIn(frame).has(creature) ? 1.5 : 0.9;
    frame.captions.keepClear(boxAround(at, above(at, hasNameTag ? -NAME_DEPTH * radius : 0), radius * reach));
  }
}

/** What is shown about spiders: their auras, and who they are. */
export function drawSpiders(frame: Frame): void {
  const { world } = frame.game;
  const living = world.spiders.filter(isAlive);
  const hunters = living.filter((spider) => menaceOf(frame, spider) === 1);
  if (!isCrowd(world)) labelHunter(frame, msg("field.menace"), hunters);
  for (const spider of living) {
    const at = shownAt(frame, spider);
    const radius = shownRadiusOf(frame, spider);
    drawMenace(frame, spider, menaceOf(frame, spider));
    drawAura(frame, frame.layers.aims, spider);
    if (spider.luck > 1) drawClover(frame, spider, at, radius);
    const seat = frame.seatOf(spider.player);
    if (!seat) continue;
    if (wearsNameTag(frame, seat)) {
      const name = nameTagOf(frame, spider, seat);
      frame.layers.names.draw(name.tag, name.at, { scale: name.scale });
    }
    pointOut(frame, spider, seat, at, radius);
  }
}

/** In a crowd the colours are shared, and a name is quicker to find than a hat. */
const wearsNameTag = ({ game }: Frame, { kind }: ShownSeat): boolean => isCrowd(game.world) && kind !== "bot";

function nameTagOf(frame: Frame, spider: Spider, { name, team }: ShownSeat) {
  const { game, lettering, textScale } = frame;
  const [at, scale] = [shownAt(frame, spider), NAME_SIZE * textScale];
  const tag = lettering.name(name, teamLook(team).colour);
  const { left, right } = grown(game.world.field, (-scale * tag.width) / 2);
  const y = Math.min(
    at.y + NAME_DEPTH * shownRadiusOf(frame, spider),
    betweenPanels(game).bottom - (scale * tag.height) / 2,
  );
  return { tag, scale, at: vec(clamp(at.x, left, right), y) };
}

/** Where a spider with a name tag wears its arrow, which is at the start of that name. */
export function placeOfCompass(frame: Frame, spider: Spider): Vec | undefined {
  const seat = frame.seatOf(spider.player);
  if (!seat || !wearsNameTag(frame, seat)) return undefined;
  const { tag, scale, at } = nameTagOf(frame, spider, seat);
  return vec(at.x - scale * (tag.width / 2 + 23), at.y);
}

function drawClover(frame: Frame, { luck }: Spider, at: Vec, radius: number): void {
  const { layers, lettering, textScale: scale } = frame;
  const held = { x: at.x - 1.5 * radius, y: at.y - radius };
  layers.words.draw(clover, held, { scale: scale * (1.1 + 0.1 * pulse(frame, 1)) });
  layers.words.draw(lettering.words(msg("field.luck", { factor: luck })), above(held, -40 * scale), { scale });
}

/** An arrow and a name for a player who is looking for their spider, and a name alone for other reasons. */
function pointOut(frame: Frame, spider: Spider, seat: ShownSeat, at: Vec, radius: number): void {
  const { game, layers, lettering, captions, textScale, showsNames } = frame;
  const isUnder = at.y - radius * HAT_HEIGHT - (seat.isSought ? 70 : 0) * textScale < game.world.web.frame.top;
  const up = isUnder ? -1 : 1;
  let reach = radius * (isUnder ? FEET_DEPTH : HAT_HEIGHT) + 10 * textScale;
  if (seat.isSought) {
    const scale = 1.2 * textScale;
    const bounce = (20 + 18 * pulse(frame, 2)) * textScale;
    layers.words.draw(pointer(spider.team), above(at, up * (reach + bounce)), { scale, scaleY: up * scale });
    reach += 95 * textScale;
  }
  const isSlow = seat.roundTripMs > timing.badRoundTripMs;
  const isWanted = seat.isSought || showsNames || game.world.tick <= spider.droppedInAt + NAME_TICKS;
  if ((isWanted && !wearsNameTag(frame, seat)) || isSlow || seat.isAway)
    captions.place(lettering.words(nameplateOf(seat, isSlow)), above(at, up * reach), { isUnder });
}

function nameplateOf({ name, kind, isAway, roundTripMs }: ShownSeat, isSlow: boolean): Words {
  if (kind === "bot") return msg("name.bot", { name });
  if (isAway) return msg("field.name.away", { name });
  // It is rounded, because each new figure is a new picture.
  return isSlow ? msg("field.name.slow", { name, ms: Math.min(9900, Math.round(roundTripMs / 50) * 50) }) : name;
}

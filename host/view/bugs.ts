import { WINDING_UP } from "../../shared/content/gaits/mind.ts";
import { boxAround, clampInto, grown } from "../../shared/math/rect.ts";
import { advance, distance, towards, type Vec, vec, ZERO } from "../../shared/math/vec.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { trickProgress } from "../../shared/sim/creatures/bugs.ts";
import { isFoodForAll } from "../../shared/sim/creatures/threats.ts";
import { speciesOf } from "../../shared/sim/lookup.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import type { Arrival, Bug } from "../../shared/sim/world.ts";
import { msg } from "../../shared/words/message.ts";
import { drawAura, drawMenace } from "./auras.ts";
import { isCovered, predatorsIn } from "./danger.ts";
import { angleOf, betweenPanels, type Frame, isCrowd, pulse, shownAt, shownRadiusOf } from "./frame.ts";
import { drawLabel, kindLabel } from "./labels.ts";
import { DISC, dangerTag, gainTag, HOOP, SKULL_MARK } from "./looks/marks.ts";
import { bugPicture } from "./looks/species.ts";
import { BLACK, GOLD, INK, tintOf } from "./paper/palette.ts";
import { picture } from "./paper/picture.ts";
import { shape, stroke } from "./paper/strokes.ts";

const ARRIVAL_RADIUS = 36;
const LABEL_CLEAR_OF_PREDATORS = 320;
/** `reach` and `shyWithin` are in its bug's radii. It leans upwards by `lean`, where a spider on top of it pushes by 1. */
const SKULL = { radius: 28, reach: 1.75, shyWithin: 5, lean: 0.15 };

const LUNGE = picture(140, 84, (pen) => {
  const path = "M-62-5L6-15V-36L64 0L6 36V15L-62 5Z";
  stroke(pen, path, "#fff", 8);
  shape(pen, path, BLACK, 0);
});

/** The little arcs that say, in a still, that something is thrashing. */
const KICKS = {
  ...picture(150, 110, (pen) => {
    for (const [colour, width] of [
      [INK, 9],
      ["#fff", 5],
    ] as const)
      stroke(pen, "M-52-26Q-62 0-52 26M-65-16Q-70 0-65 16M52-26Q62 0 52 26M65-16Q70 0 65 16", colour, width);
  }),
  radius: 60,
};

const labelEqual = kindLabel<Bug>(
  (bug, frame) => shownAt(frame, bug),
  () => 40,
);

/** What is shown about bugs: their numbers, and warnings of what they are about to do. */
export function drawBugs(frame: Frame): void {
  const { arrivals, bugs } = frame.game.world;
  for (const arrival of arrivals) drawArrival(frame, arrival);
  for (const bug of bugs) drawAbout(frame, bug);
  const prize = bugs.find(
    ({ locomotion, points }) => locomotion.kind === "stuck" && points > tuning.spider.startPoints,
  );
  if (prize) drawLabel(frame, msg("field.stuck"), shownAt(frame, prize), 1.2 * shownRadiusOf(frame, prize));
  if (isCrowd(frame.game.world)) return;
  // Beside a predator, the label would be taken for its own.
  const isApart = (bug: Bug): boolean =>
    !isCovered(frame, shownAt(frame, bug)) &&
    [...predatorsIn(frame)].every(({ position }) => distance(position, bug.position) > LABEL_CLEAR_OF_PREDATORS);
  const equals = bugs.filter((bug) => bug.points > 0 && !isFoodForAll(frame.game, bug) && isApart(bug));
  labelEqual(frame, msg("field.equal"), equals);
}

/** A bug swells in, and already wears its skull if it will bite. */
function drawArrival(frame: Frame, arrival: Arrival): void {
  const { game, layers, creatureScale } = frame;
  const progress = (game.world.tick - arrival.announcedAt) / (arrival.dueAt - arrival.announcedAt);
  const { points } = speciesOf(game, arrival);
  const willBite = points > tuning.spider.startPoints;
  layers[willBite ? "predators" : "bugs"].draw(bugPicture(arrival.species), arrival.position, {
    scale: creatureScale * (0.9 + 0.5 * progress),
    rotation: -Math.PI / 2 + 0.4 * (pulse(frame, 2) - 0.5),
  });
  const radius = ARRIVAL_RADIUS * creatureScale;
  if (willBite) drawSkull(frame, points, arrival.position, radius);
  else drawWorth(frame, points, arrival.position, radius);
}

function drawAbout(frame: Frame, bug: Bug): void {
  const { layers } = frame;
  const [at, radius] = [shownAt(frame, bug), shownRadiusOf(frame, bug)];
  const isDanger = predatorsIn(frame).has(bug) || bug.points < 0;
  drawMenace(frame, bug, Number(isDanger));
  if (bug.locomotion.kind === "stuck")
    layers.fixtures.draw(KICKS, at, { scale: (radius * (1.5 + 0.25 * pulse(frame, 3))) / KICKS.radius });
  drawTrickWarning(frame, bug);
  if (isDanger && bug.mind.activity === WINDING_UP) drawWindUp(frame, bug, at, radius);
  drawAura(frame, layers.fixtures, bug);
  if (isDanger) drawSkull(frame, bug.points, at, radius);
  else drawWorth(frame, bug.points, at, radius);
}

/** A skull goes over its bug, and swings away from spiders, which it would hide or seem to belong to. */
function drawSkull(frame: Frame, points: number, bug: Vec, radius: number): void {
  const { game, layers, captions, creatureScale } = frame;
  const room = grown(betweenPanels(game), -SKULL.radius * creatureScale);
  let way = vec(0, bug.y - SKULL.reach * radius < room.top ? SKULL.lean : -SKULL.lean);
  for (const spider of game.world.spiders.filter(isAlive)) {
    const face = shownAt(frame, spider);
    const shyness = 1 - distance(face, bug) / (SKULL.shyWithin * radius);
    if (shyness > 0) way = advance(way, towards(face, bug), shyness);
  }
  const at = clampInto(room, advance(bug, towards(ZERO, way), SKULL.reach * radius));
  layers.numbers.draw(dangerTag(points), at, { scale: 1.2 * creatureScale });
  captions.keepClear(boxAround(at, at, SKULL.radius * creatureScale));
}

/** It hangs from the hip of something of this radius, but not under the cards. What is worth nothing has no tag. */
export function drawWorth(frame: Frame, points: number, at: Vec, radius: number): void {
  const { game, layers, textScale } = frame;
  const lowest = Math.max(at.y, betweenPanels(game).bottom - 20 * textScale);
  const hip = vec(at.x + 0.5 * radius + 20 * textScale, Math.min(lowest, at.y + 0.5 * radius + 17 * textScale));
  if (points === 0 || isCovered(frame, at) || isCovered(frame, hip)) return;
  layers.labels.draw(gainTag(points), hip, { scale: 1.3 * textScale });
}

function drawTrickWarning(frame: Frame, bug: Bug): void {
  const progress = trickProgress(frame.game, bug);
  const { trick } = speciesOf(frame.game, bug);
  if (progress === null || !trick) return;
  const reach = trick.radius;
  const { ground } = frame.layers;
  ground.draw(HOOP, bug.position, {
    scale: reach / HOOP.radius,
    tint: tintOf(GOLD),
    alpha: 0.6 + 0.4 * pulse(frame, 2.5),
  });
  ground.draw(DISC, bug.position, { scale: (reach * progress) / DISC.radius, tint: tintOf(GOLD), alpha: 0.25 });
  drawLabel(frame, trick.does, shownAt(frame, bug), 2.2 * shownRadiusOf(frame, bug));
}

/** An arrow along the way that a predator is about to hop, dart or strike. */
function drawWindUp(frame: Frame, { mind: { course } }: Bug, at: Vec, radius: number): void {
  const { layers, creatureScale: scale } = frame;
  const middle = advance(at, course, (2.6 + 0.3 * pulse(frame, 2.5)) * radius);
  layers.aims.draw(LUNGE, middle, { scale, rotation: angleOf(course) });
  // Without its skull, it would be taken for a player's arrow.
  layers.aims.draw(SKULL_MARK, advance(middle, course, 27 * scale), { scale: 1.25 * scale });
}

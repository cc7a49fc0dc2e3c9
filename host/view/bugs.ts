import { add, vec } from "../../shared/math/vec.ts";
import { radiusOf } from "../../shared/sim/creatures/body.ts";
import { trickProgress } from "../../shared/sim/creatures/bugs.ts";
import { speciesOf } from "../../shared/sim/lookup.ts";
import { ticks, tuning } from "../../shared/sim/tuning.ts";
import type { Arrival, Bug } from "../../shared/sim/world.ts";
import { drawAura } from "./auras.ts";
import { looksDangerous } from "./danger.ts";
import { angleOf, type Frame, pulse, shownAt } from "./frame.ts";
import { DISC, dangerTag, pointsTag, RING } from "./looks/marks.ts";
import { DANGER, GOLD, INK, PAPER, tintOf } from "./looks/palette.ts";
import { bugPicture, LOOK_RADIUS } from "./looks/species.ts";
import { stroke } from "./looks/strokes.ts";
import { picture } from "./picture.ts";

const LEAVING_TICKS = ticks(1.5);

const WRAP = picture(56, 56, (pen) => {
  const threads = "M-15-15L-8 18M-4-19L4 19M8-18L15 14M-20 4L20-5";
  stroke(pen, threads, INK, 7);
  stroke(pen, threads, "#fff", 4);
});

export function drawBugs(frame: Frame): void {
  const { arrivals, bugs } = frame.game.world;
  for (const arrival of arrivals) drawArrival(frame, arrival);
  for (const bug of bugs) drawBug(frame, bug);
}

function drawArrival({ game, layers }: Frame, arrival: Arrival): void {
  const progress = (game.world.tick - arrival.announcedAt) / (arrival.dueAt - arrival.announcedAt);
  const { points, radius } = speciesOf(game, arrival);
  const tint = tintOf(points > tuning.spider.startPoints ? DANGER : PAPER);
  layers.bugs.draw(RING, arrival.position, { scale: (radius * (3.2 - 1.7 * progress)) / RING.radius, tint });
  layers.bugs.draw(bugPicture(arrival.species), arrival.position, {
    scale: (progress * radius) / LOOK_RADIUS,
    rotation: -Math.PI / 2,
    alpha: 0.6,
  });
}

function drawBug(frame: Frame, bug: Bug): void {
  const { game, layers, seconds, textScale } = frame;
  const at = shownAt(frame, bug);
  const radius = radiusOf(game, bug);
  const scale = radius / LOOK_RADIUS;
  const { kind } = bug.locomotion;
  const isMoving = bug.position !== bug.previous;
  const wiggle = Math.sin(seconds * 16 + bug.id) * (kind === "stuck" ? 0.3 : isMoving ? 0.09 : 0);
  const alpha = kind === "stuck" ? 1 : Math.min(1, 0.2 + (bug.leavesAt - game.world.tick) / LEAVING_TICKS);

  if (kind === "flying")
    layers.homes.draw(DISC, add(at, vec(8, 20)), { scale: scale * 0.8, tint: tintOf(INK), alpha: 0.22 });
  drawTrickWarning(frame, bug);
  drawAura(frame, layers.bugs, bug);
  layers.bugs.draw(bugPicture(bug.species), at, { scale, rotation: angleOf(bug.facing) + wiggle, alpha });
  if (kind === "stuck") layers.bugs.draw(WRAP, at, { scale: scale * 0.7, rotation: wiggle });

  const corner = add(at, vec(radius * 1.1, -radius * 1.1 - 6));
  const tag = looksDangerous(game, bug) ? dangerTag : pointsTag;
  layers.bugs.draw(tag(bug.points), corner, { scale: textScale * 0.92, alpha });
}

function drawTrickWarning(frame: Frame, bug: Bug): void {
  const progress = trickProgress(frame.game, bug);
  const reach = speciesOf(frame.game, bug).trick?.radius;
  if (progress === null || !reach) return;
  const { ground } = frame.layers;
  ground.draw(RING, bug.position, {
    scale: reach / RING.radius,
    tint: tintOf(GOLD),
    alpha: 0.25 + 0.25 * pulse(frame, 3),
  });
  ground.draw(DISC, bug.position, { scale: (reach * progress) / DISC.radius, tint: tintOf(GOLD), alpha: 0.25 });
}

import { add, vec } from "../../shared/math/vec.ts";
import { radiusOf } from "../../shared/sim/creatures/body.ts";
import { trickProgress } from "../../shared/sim/creatures/bugs.ts";
import { speciesOf } from "../../shared/sim/lookup.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import type { Arrival, Bug } from "../../shared/sim/world.ts";
import { drawAura } from "./auras.ts";
import { looksDangerous } from "./danger.ts";
import { type Frame, pulse, shownAt } from "./frame.ts";
import { DISC, dangerTag, pointsTag, RING } from "./looks/marks.ts";
import { DANGER, GOLD, PAPER, tintOf } from "./looks/palette.ts";
import { bugPicture, LOOK_RADIUS } from "./looks/species.ts";

export function drawBugs(frame: Frame): void {
  const { arrivals, bugs } = frame.game.world;
  for (const arrival of arrivals) drawArrival(frame, arrival);
  for (const bug of bugs) drawAbout(frame, bug);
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

function drawAbout(frame: Frame, bug: Bug): void {
  const { game, layers, textScale } = frame;
  const radius = radiusOf(game, bug);
  drawTrickWarning(frame, bug);
  drawAura(frame, layers.homes, bug);
  const corner = add(shownAt(frame, bug), vec(radius * 1.1, -radius * 1.1 - 6));
  const tag = looksDangerous(game, bug) ? dangerTag : pointsTag;
  layers.tags.draw(tag(bug.points), corner, { scale: textScale * 0.92 });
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

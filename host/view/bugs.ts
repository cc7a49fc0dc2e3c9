import { WINDING_UP } from "../../shared/content/gaits/mind.ts";
import { add, advance, vec } from "../../shared/math/vec.ts";
import { radiusOf } from "../../shared/sim/creatures/body.ts";
import { trickProgress } from "../../shared/sim/creatures/bugs.ts";
import { speciesOf } from "../../shared/sim/lookup.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import type { Arrival, Bug } from "../../shared/sim/world.ts";
import { drawAura } from "./auras.ts";
import { looksDangerous } from "./danger.ts";
import { angleOf, type Frame, pulse, shownAt } from "./frame.ts";
import { drawGlow, SHADE } from "./looks/glows.ts";
import { ARROW, DISC, dangerTag, HOOP, pointsTag, RING, WARNING } from "./looks/marks.ts";
import { bugPicture, LOOK_RADIUS } from "./looks/species.ts";
import { DANGER, GOLD, PAPER, tintOf } from "./paper/palette.ts";

const WIND_UP_STEP = 34;

/** What is shown about bugs: their numbers, and warnings of what they are about to do. */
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
    scale: (Math.max(0.3, progress) * radius) / LOOK_RADIUS,
    rotation: -Math.PI / 2,
    alpha: 0.6,
  });
}

function drawAbout(frame: Frame, bug: Bug): void {
  const { game, layers, textScale } = frame;
  const radius = radiusOf(game, bug);
  // Small bugs and wraps are as pale as the web, and would be lost on it.
  if (bug.locomotion.kind !== "flying" && bug.locomotion.kind !== "jumping")
    drawGlow(layers.markings, SHADE, shownAt(frame, bug), 2 * radius, 0.6);
  drawTrickWarning(frame, bug);
  if (bug.mind.activity === WINDING_UP && bug.locomotion.kind !== "stuck") drawWindUp(frame, bug);
  drawAura(frame, layers.fixtures, bug);
  const corner = add(shownAt(frame, bug), vec(radius * 1.1, -radius * 1.1 - 6));
  const tag = looksDangerous(game, bug) || bug.points < 0 ? dangerTag : pointsTag;
  layers.tags.draw(tag(bug.points), corner, { scale: textScale * 0.92 });
}

function drawTrickWarning(frame: Frame, bug: Bug): void {
  const progress = trickProgress(frame.game, bug);
  const reach = speciesOf(frame.game, bug).trick?.radius;
  if (progress === null || !reach) return;
  const { ground } = frame.layers;
  ground.draw(HOOP, bug.position, {
    scale: reach / HOOP.radius,
    tint: tintOf(GOLD),
    alpha: 0.6 + 0.4 * pulse(frame, 2.5),
  });
  ground.draw(DISC, bug.position, { scale: (reach * progress) / DISC.radius, tint: tintOf(GOLD), alpha: 0.25 });
}

/** Arrows along the way that it is about to hop, dart or strike. */
function drawWindUp(frame: Frame, bug: Bug): void {
  const { game, layers } = frame;
  const { course } = bug.mind;
  const art = looksDangerous(game, bug) ? WARNING : ARROW;
  for (let step = 2; step <= 5; step++) {
    const alpha = (0.6 + 0.4 * pulse(frame, 2.5)) * (1.3 - step * 0.15);
    layers.aims.draw(art, advance(bug.position, course, step * WIND_UP_STEP), {
      scale: 0.75,
      rotation: angleOf(course),
      alpha,
    });
  }
}

import { clamp } from "../../../shared/math/scalar.ts";
import { advance, distance, dot, subtract, type Vec, vec } from "../../../shared/math/vec.ts";
import type { Beam, Bullet, Show } from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { tempoOf } from "../../../shared/sim/casting.ts";
import { findSpider } from "../../../shared/sim/lookup.ts";
import { msg } from "../../../shared/words/message.ts";
import { angleOf, type Frame, pulse, stepAt } from "../../view/frame.ts";
import { drawLabel, pointLabel } from "../../view/labels.ts";
import { SKULL_MARK } from "../../view/looks/marks.ts";
import { GOLD, teamTint, tintOf } from "../../view/paper/palette.ts";
import { along } from "../../view/scenery/layout.ts";
import { pickupPicture } from "./art/props.ts";
import { FIREBALL, pelletPicture, SEED, THUNDERCLOUD } from "./art/shots.ts";

const { stage, bullet: BULLET, beam: BEAM, star: STAR } = showTuning;
const ZIGZAG_LENGTH = 70;
/** A seed grows from nothing between these distances from the star's nose, so that it seems to leave the jaws. */
const JAWS = { from: 120, to: 170 };

const SPENT = { from: 80, over: 160 };

const labelPickup = pointLabel(30);
const labelSeed = pointLabel(30, "danger");

export function drawShots(frame: Frame, world: Show): void {
  const { layers, blend, creatureScale } = frame;
  const { star, beams, pickups, starShots, bullets } = world.mode;
  const lateBy = (blend - 1) * tempoOf(world);
  for (const beam of beams) drawBeam(frame, beam);
  for (const pickup of pickups) layers.markings.draw(pickupPicture(pickup.kind), pickup, { scale: 1.25 });
  labelPickup(frame, msg("showtime.field.pickup"), pickups);
  for (const shot of starShots) {
    const at = advance(shot, shot.direction, STAR.shotSpeed * lateBy);
    const scale = clamp((distance(shot, star.position) - JAWS.from) / (JAWS.to - JAWS.from), 0, 1);
    layers.aims.draw(SEED, at, { scale, rotation: angleOf(shot.direction) });
    layers.aims.draw(SKULL_MARK, at, { scale: 1.5 * scale });
  }
  labelSeed(
    frame,
    msg("showtime.field.seed"),
    starShots.filter((shot) => distance(shot, star.position) > JAWS.to),
  );
  for (const bullet of bullets) {
    const { director, direction } = bullet;
    const at = advance(bullet, direction, BULLET.speed * lateBy);
    const rotation = angleOf(direction);
    if (director === null) layers.aims.draw(FIREBALL, at, { scale: 1.2, rotation });
    else
      layers.aims.draw(pelletPicture(findSpider(world, director)?.team), at, {
        scale: 0.85 * creatureScale,
        rotation,
        alpha: world.mode.lead === null ? presenceOf(bullet, star.position) : 1,
      });
  }
}

/** A shot that has missed fades, or it would pass for something to collect. A player who is the star has to see them all. */
function presenceOf(bullet: Bullet, star: Vec): number {
  const passedBy = dot(subtract(bullet, star), bullet.direction);
  return clamp(1 - (passedBy - SPENT.from) / SPENT.over, 0, 1);
}

/** A bolt of lightning, which crackles just under its bug while it charges. */
function drawBeam(frame: Frame, beam: Beam): void {
  const { markings } = frame.layers;
  const isLive = frame.game.world.tick >= beam.firesAt;
  const flip = isLive && !frame.isCalm ? stepAt(frame, 5, 0) : 0;
  const end = isLive ? stage.bottom : beam.y + ZIGZAG_LENGTH;
  const team = beam.director !== null && findSpider(frame.game.world, beam.director)?.team;
  const tint = team ? teamTint(team) : tintOf(GOLD);
  let from: Vec = beam;
  for (const [corner, { x, y }] of along(beam, vec(beam.x, end), ZIGZAG_LENGTH).slice(1).entries()) {
    const to = vec(x + ((corner + flip) % 2 === 0 ? BEAM.halfWidth : -BEAM.halfWidth), y);
    markings.line(from, to, isLive ? 22 : 10, tint, isLive ? 1 : 0.5 + 0.5 * pulse(frame, 3));
    if (isLive) markings.line(from, to, 9, 0xffffff);
    from = to;
  }
  if (!isLive) return;
  markings.draw(THUNDERCLOUD, beam);
  drawLabel(frame, msg("showtime.field.beam"), vec(beam.x, stage.bottom - 60), 1);
}

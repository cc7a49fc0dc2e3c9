import { clamp } from "../../../shared/math/scalar.ts";
import { pointsAlong } from "../../../shared/math/segment.ts";
import { advance, distance, mix, type Vec } from "../../../shared/math/vec.ts";
import { TONGUE_PINK } from "../../../shared/modes/frog/shapes.ts";
import type { Frog, FrogWorld, Strike } from "../../../shared/modes/frog/state.ts";
import { TONGUE } from "../../../shared/modes/frog/tongue.ts";
import { findSpider } from "../../../shared/sim/lookup.ts";
import { TICK_SECONDS } from "../../../shared/sim/tuning.ts";
import { above, angleOf, type Frame, pulse } from "../../view/frame.ts";
import { DISC } from "../../view/looks/marks.ts";
import { INK, tintOf } from "../../view/paper/palette.ts";
import { arrow, GAPING, JAGS, lilyPad, MOUTH, SKULL, SMILING, TONGUE_TIP } from "./art.ts";

/** The tongue sets off this long before it hits, so that it is all there when it does. */
const FLICK_SECONDS = 0.07;
/** It is thinner than its warning, which also allows for a spider's own width. */
const TONGUE_SHARE = 0.55;
const SKULL_SPACING = 260;

function drawWarning({ layers }: Frame, { aim }: Frog, mouth: Vec, { tip, halfWidth }: Strike): void {
  const stops = pointsAlong(mouth, tip, JAGS.length);
  const step = distance(mouth, tip) / stops.length;
  const placement = { scale: step / JAGS.length, scaleY: halfWidth / JAGS.halfWidth, rotation: angleOf(aim) };
  for (const stop of stops) layers.ground.draw(JAGS, advance(stop, aim, step / 2), placement);
  for (const stop of pointsAlong(advance(tip, aim, -70), mouth, SKULL_SPACING)) layers.markings.draw(SKULL, stop);
}

function drawTongue({ layers: { aims } }: Frame, { aim }: Frog, mouth: Vec, end: Vec, halfWidth: number): void {
  const width = 2 * TONGUE_SHARE * halfWidth;
  for (const [colour, across] of [
    [INK, width],
    [TONGUE_PINK, width - 10],
  ] as const) {
    aims.draw(DISC, mouth, { scale: across / 2 / DISC.radius, tint: tintOf(colour) });
    aims.line(mouth, end, across, tintOf(colour));
  }
  aims.line(mouth, end, 7, tintOf("#cf4d70"));
  aims.draw(TONGUE_TIP, end, { scale: (0.72 * width) / TONGUE_TIP.radius, rotation: angleOf(aim) });
}

function drawStrike(frame: Frame, frog: Frog, strike: Strike): void {
  const mouth = advance(frog.seat, frog.aim, MOUTH * frame.creatureScale);
  const seconds = (frame.game.world.tick + frame.blend - strike.hitsAt) * TICK_SECONDS;
  const out = Math.min(1 + seconds / FLICK_SECONDS, 1 - (seconds - TONGUE.outSeconds) / TONGUE.backSeconds);
  if (seconds < 0) drawWarning(frame, frog, mouth, strike);
  if (out > 0) drawTongue(frame, frog, mouth, mix(mouth, strike.tip, clamp(out, 0, 1)), strike.halfWidth);
}

export function drawFrogs(frame: Frame, world: FrogWorld): void {
  const { layers, creatureScale: scale } = frame;
  for (const frog of world.mode.frogs) {
    const { seat, aim, strike } = frog;
    const rider = findSpider(world, frog.rider);
    if (!rider) continue;
    const swell = strike && world.tick < strike.hitsAt ? 1.08 + 0.06 * pulse(frame, 5) : 1 + 0.03 * pulse(frame, 1);
    layers.floor.draw(lilyPad(rider.team), above(seat, -20 * scale), { scale });
    layers.fixtures.draw(strike ? GAPING : SMILING, seat, {
      scale: scale * swell,
      scaleY: scale,
      rotation: angleOf(aim) + Math.PI / 2,
    });
    if (strike) drawStrike(frame, frog, strike);
    else {
      const middle = advance(seat, aim, 300 * scale);
      layers.markings.draw(arrow(rider.team), middle, { scale, rotation: angleOf(aim) });
      layers.markings.draw(SKULL, middle, { scale: 0.6 * scale });
    }
  }
}

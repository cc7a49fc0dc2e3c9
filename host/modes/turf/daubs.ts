import { clamp } from "../../../shared/math/scalar.ts";
import { growthOf } from "../../../shared/modes/minigame.ts";
import { paintedAt } from "../../../shared/modes/turf/paint.ts";
import { type TurfGame, turfTuning } from "../../../shared/modes/turf/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { above, angleOf, easeOut, type Frame, fadeSince, pulse } from "../../view/frame.ts";
import { drawGlow, MORSEL_GLOW } from "../../view/looks/glows.ts";
import { DAUB_SIZE, daub, POT } from "./art.ts";

const SPREAD_SECONDS = 0.25;
/** A daub runs this far past its strand, and is about as wide as the gaps beside it. */
const DAUB = { overrun: 50, narrowest: 95, widest: 165, widthPerLength: 0.7 };
const FALL_HEIGHT = 70;

/** Every claim colours the wall behind it, the newest on top. */
export function drawDaubs(frame: Frame, { world }: TurfGame): void {
  const growth = growthOf(world);
  const claimed = [...world.web.strands.values()]
    .flatMap((strand) => (strand.claim ? { strand, claim: strand.claim } : []))
    .sort((one, other) => one.claim.until - other.claim.until);
  for (const { strand, claim } of claimed) {
    const spread = easeOut(1 - fadeSince(frame, paintedAt(claim), SPREAD_SECONDS));
    const width = clamp(strand.length * DAUB.widthPerLength, DAUB.narrowest * growth, DAUB.widest * growth);
    frame.layers.floor.draw(daub(claim.team), frame.silk.pointOn(strand, 0.5), {
      scale: (strand.length + DAUB.overrun * growth) / DAUB_SIZE.length,
      scaleY: (spread * width) / DAUB_SIZE.width,
      rotation: angleOf(strand.direction),
    });
  }
}

export function drawPots(frame: Frame, { world }: TurfGame): void {
  const { layers, blend, textScale, hasAmbience } = frame;
  for (const pot of world.mode.pots) {
    const left = clamp((pot.landsAt - world.tick - blend) / ticks(turfTuning.pot.fallSeconds), 0, 1);
    const scale = textScale * Math.min(1, 4 * (1 - left));
    if (hasAmbience) drawGlow(layers.fixtures, MORSEL_GLOW, pot, 92 * scale, 0.8);
    layers.bugs.draw(POT, above(pot, FALL_HEIGHT * left * (2 - left)), {
      scale,
      rotation: 0.24 * (pulse(frame, 1.2) - 0.5),
    });
  }
}

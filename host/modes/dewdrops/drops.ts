import { clamp } from "../../../shared/math/scalar.ts";
import { distance, type Vec } from "../../../shared/math/vec.ts";
import { type DewGame, type Drop, dewTuning, goldNow, isGoldGiant } from "../../../shared/modes/dewdrops/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { strandOf } from "../../../shared/sim/web/graph.ts";
import { nearestPlace } from "../../../shared/sim/web/nearby.ts";
import { msg } from "../../../shared/words/message.ts";
import { above, easeOut, type Frame, fadeSince, pulse } from "../../view/frame.ts";
import { drawGlow, MORSEL_GLOW } from "../../view/looks/glows.ts";
import { GOLD } from "../../view/paper/palette.ts";
import { DEW, goldWorth } from "./art.ts";

const DEW_SIZE = 1.12;
const GIANT_SIZE = 1.4;
/** Gold calls to a spider that is this near, until it has made its first jump. */
const CALL_RANGE = 190;

/** From 0 as it forms, to 1 when it can be had. */
const ripenessOf = ({ game, blend }: Frame, { ripeAt }: Drop): number =>
  easeOut(clamp(1 - (ripeAt - game.world.tick - blend) / ticks(dewTuning.swellSeconds), 0, 1));

/** Dew rides the curve that its strand is drawn with. */
function onSilk({ game: { world }, silk }: Frame, drop: Drop): Vec {
  const place = nearestPlace(world.web, drop);
  if (place.kind === "knot") return drop;
  const strand = strandOf(world.web, place.strand);
  return silk.pointOn(strand, place.along / strand.length);
}

const wobbleOf = (frame: Frame, { x }: Drop): number => pulse(frame, 0.8, -x / 500) - 0.5;

export function drawDrops(frame: Frame, { world }: DewGame): void {
  const { layers, captions, lettering, creatureScale, hasAmbience } = frame;
  for (const drop of world.mode.dew) {
    const size = DEW_SIZE * creatureScale * ripenessOf(frame, drop);
    const stretch = hasAmbience ? 0.12 * wobbleOf(frame, drop) : 0;
    layers.fixtures.draw(DEW, onSilk(frame, drop), { scale: size * (1 - stretch), scaleY: size * (1 + stretch) });
  }
  const grown = isGoldGiant(world) ? easeOut(1 - fadeSince(frame, ticks(dewTuning.giant.fromSeconds), 0.5)) : 0;
  for (const drop of world.mode.gold) {
    const size = creatureScale * ripenessOf(frame, drop) * (1 + (GIANT_SIZE - 1) * grown);
    const at = above(drop, (10 * wobbleOf(frame, drop) - 8) * size);
    if (hasAmbience) drawGlow(layers.ground, MORSEL_GLOW, above(at, 8), 76 * size, 0.55);
    layers.bugs.draw(goldWorth(goldNow(world).worth), at, { scale: size });
    if (world.spiders.some(({ tally, position }) => tally.jumps === 0 && distance(position, drop) < CALL_RANGE))
      captions.place(lettering.words(msg("dewdrops.field.jump"), GOLD), above(drop, 92 * size), { size: 1.4 });
  }
}

import { add, scale, subtract, vec } from "../../../shared/math/vec.ts";
import { flowersOf } from "../../../shared/modes/showtime/pollen.ts";
import { directorOf, directorsOf, type Sac, type Show, type ShowGame } from "../../../shared/modes/showtime/state.ts";
import { isSwinging } from "../../../shared/modes/showtime/threads.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { waveNamed } from "../../../shared/modes/showtime/waves.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { above, type Frame, pulse, shownAt } from "../../view/frame.ts";
import { drawGlow, LANTERN_GLOW } from "../../view/looks/glows.ts";
import { PAPER, teamTint, tintOf } from "../../view/paper/palette.ts";
import { FLOWER, POLLEN } from "./art/props.ts";
import { sacPicture, waveBugPicture } from "./art/troupe.ts";

const { rigging, sacs: SACS } = showTuning;
/** A thread is tied this share of the way from straight above its spider to the middle of the rigging. */
const SLANT = 0.06;
const STREAK_TICKS = 7;

/** All that is off the stage or hangs over it: sacs, flowers, and spiders on their threads. */
export function drawRigging(frame: Frame, { world }: ShowGame): void {
  for (const sac of world.mode.sacs) drawSac(frame, sac);
  const isNeeded = world.mode.star.lives === 1;
  for (const flower of flowersOf(world)) {
    if (isNeeded) drawGlow(frame.layers.ground, LANTERN_GLOW, flower, 170, 0.4 + 0.4 * pulse(frame, 2));
    frame.layers.fixtures.draw(FLOWER, flower, { scale: isNeeded ? 1.15 + 0.12 * pulse(frame, 2) : 1 });
  }
  for (const spider of world.mode.boss ? [] : directorsOf(world)) {
    const { ride, hasPollen } = directorOf(world, spider);
    if (!ride) drawThread(frame, world, spider);
    if (hasPollen)
      frame.layers.tags.draw(POLLEN, add(shownAt(frame, spider), ride ? vec(52, 20) : vec(0, 66)), {
        scale: ride ? 0.6 : 1.15,
      });
  }
}

/** A sac is drawn just where it is touched. */
function drawSac(frame: Frame, sac: Sac): void {
  const { fixtures } = frame.layers;
  const { kind } = waveNamed(sac.wave);
  const ripeness = 1 - (sac.ripeAt - frame.game.world.tick) / ticks(SACS.ripenSeconds);
  const size = ripeness >= 1 ? 1.25 + 0.06 * pulse(frame, 1) : 0.5 + 0.5 * ripeness;
  fixtures.draw(sacPicture(ripeness >= 1), sac, { scale: size });
  if (ripeness >= 1)
    fixtures.draw(waveBugPicture(kind)(0)(false), sac, { scale: 25 / showTuning.waveBugs[kind].radius });
}

function drawThread(frame: Frame, world: Show, spider: Spider): void {
  const { layers } = frame;
  const director = directorOf(world, spider);
  const at = shownAt(frame, spider);
  const middle = (rigging.left + rigging.right) / 2;
  layers.ground.line(vec(at.x + SLANT * (middle - at.x), rigging.top), at, 4, tintOf(PAPER), 0.55);
  if (isSwinging(world, director)) {
    const behind = scale(subtract(spider.previous, spider.position), STREAK_TICKS);
    for (const height of [-20, 0, 20])
      layers.markings.line(above(at, height), add(above(at, height), behind), 8, teamTint(spider.team), 0.7);
  }
}

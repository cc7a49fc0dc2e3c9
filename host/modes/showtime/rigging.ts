import { pointIn } from "../../../shared/math/rect.ts";
import { add, scale, subtract, vec } from "../../../shared/math/vec.ts";
import { flowersOf } from "../../../shared/modes/showtime/pollen.ts";
import { ticksLeft } from "../../../shared/modes/showtime/results.ts";
import { ripeSacs } from "../../../shared/modes/showtime/sacs.ts";
import { directorOf, directorsOf, needsPollen, type Sac, type Show } from "../../../shared/modes/showtime/state.ts";
import { isSwinging } from "../../../shared/modes/showtime/threads.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { TICK_SECONDS, ticks } from "../../../shared/sim/tuning.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { msg } from "../../../shared/words/message.ts";
import { BAD_NEWS } from "../../view/cues.ts";
import { above, type Frame, pulse, shownAt, shownRadiusOf } from "../../view/frame.ts";
import { pointLabel } from "../../view/labels.ts";
import { teamTint } from "../../view/paper/palette.ts";
import { BLOOM, STEM } from "./art/props.ts";
import { HATCHING } from "./art/troupe.ts";

const { rigging, stage } = showTuning;
/** A thread is tied this share of the way from straight above its spider to the middle of the rigging. */
const SLANT = 0.06;
const STREAK_TICKS = 7;
const POP_TICKS = ticks(0.25);

const labelSac = pointLabel(-55);
const labelFlower = pointLabel(90, "goal");

/** All that is off the stage or hangs over it: sacs, flowers, spiders on their threads, and the curtain's count. */
export function drawRigging(frame: Frame, world: Show): void {
  const onThreads = world.mode.boss ? [] : directorsOf(world).filter((spider) => !directorOf(world, spider).ride);
  drawCountdown(frame, world);
  for (const sac of world.mode.sacs) drawSac(frame, sac);
  if (onThreads.length > 0 && !needsPollen(world.mode)) labelSac(frame, msg("showtime.field.ride"), ripeSacs(world));
  drawPollen(frame, world);
  for (const spider of onThreads) drawOnThread(frame, world, spider);
}

/** An egg shows only just before it is ripe, so that all which show can be ridden. */
function drawSac(frame: Frame, sac: Sac): void {
  const grown = Math.min(1, 1 - (sac.ripeAt - frame.game.world.tick) / POP_TICKS);
  if (grown > 0)
    frame.layers.fixtures.draw(HATCHING, sac, {
      scale: 0.9 * frame.creatureScale * grown,
      rotation: 0.25 * (pulse(frame, 1) - 0.5),
    });
}

function drawPollen(frame: Frame, world: Show): void {
  const { layers, creatureScale } = frame;
  for (const flower of flowersOf(world)) {
    layers.ground.draw(STEM, flower);
    // The plant often stands by one, and would hide it.
    layers.tags.draw(BLOOM, flower, { scale: 1.1 + 0.12 * pulse(frame, 2) });
  }
  labelFlower(frame, msg("showtime.field.heal"), flowersOf(world));
  for (const spider of directorsOf(world))
    if (directorOf(world, spider).hasPollen)
      layers.tags.draw(BLOOM, above(shownAt(frame, spider), -1.7 * shownRadiusOf(frame, spider)), {
        scale: 0.5 * creatureScale,
      });
}

function drawOnThread(frame: Frame, world: Show, spider: Spider): void {
  const { layers } = frame;
  const director = directorOf(world, spider);
  const at = shownAt(frame, spider);
  const middle = (rigging.left + rigging.right) / 2;
  layers.ground.line(vec(at.x + SLANT * (middle - at.x), rigging.top), at, 7, 0xffffff);
  if (!isSwinging(world, director)) return;
  const behind = scale(subtract(spider.previous, spider.position), STREAK_TICKS);
  for (const height of [-20, 0, 20])
    layers.markings.line(above(at, height), add(above(at, height), behind), 8, teamTint(spider.team), 0.7);
}

function drawCountdown({ captions, lettering }: Frame, world: Show): void {
  const seconds = Math.ceil(ticksLeft(world) * TICK_SECONDS);
  if (world.mode.isDebut || seconds > showTuning.curtain.warningSeconds) return;
  captions.place(lettering.words(msg("showtime.field.curtain", { seconds }), BAD_NEWS), pointIn(stage, 0.5, -0.12), {
    size: 2.2,
  });
}

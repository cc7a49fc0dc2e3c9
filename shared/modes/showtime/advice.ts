// What each player should do next. It turns on the star's hearts, and on whether they have a bug to ride.

import { clampInto } from "../../math/rect.ts";
import { distance, nearestTo, type Vec } from "../../math/vec.ts";
import type { Spider } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { awayFrom, type Hint } from "../hints.ts";
import { blockerOf } from "./boss.ts";
import { pressureOf } from "./mood.ts";
import { flowersOf } from "./pollen.ts";
import { ripeSacs } from "./sacs.ts";
import { type Boss, directorOf, isOnEdge, type Show, type ShowGame } from "./state.ts";
import { showTuning } from "./tuning.ts";

/** From this far a shot takes over a second, which gives the star time to dodge it. */
export const FAIR_RANGE = 1.42 * showTuning.bullet.speed;

const POINT_BLANK = 0.78 * FAIR_RANGE;

/** Spiders are shown a little off their true places, and one on the ring would seem to be inside it. */
const CLEARLY_OUTSIDE = 1.05;

/** The star's mood lags behind the stage, so by the time that it panics, too many would have been sent to ride. */
const FULL_STAGE = 0.55;

export function hint({ world }: ShowGame, spider: Spider): Hint {
  const { mode } = world;
  if (spider.player === mode.lead) return { line: msg("showtime.hint.star") };
  if (mode.boss)
    return isOnEdge(mode)
      ? { line: msg("showtime.hint.block"), goal: fireballFor(mode.boss, spider) }
      : { line: msg("showtime.hint.boss") };
  return (directorOf(world, spider).ride ? hintForRider : hintOnThread)(world, spider);
}

function hintForRider({ mode }: Show, { position }: Spider): Hint {
  const { star } = mode;
  const range = distance(position, star.position);
  if (mode.isDebut || !isOnEdge(mode))
    return { line: range < POINT_BLANK ? msg("showtime.hint.fire") : msg("showtime.hint.ride"), goal: star.position };
  if (star.lives === 1) return { line: msg("showtime.hint.last-life") };
  if (range > CLEARLY_OUTSIDE * FAIR_RANGE) return { line: msg("showtime.hint.miss") };
  const outside = awayFrom(star.position, position);
  return { line: msg("showtime.hint.back-off"), goal: clampInto(showTuning.stage, outside) };
}

function hintOnThread(world: Show, spider: Spider): Hint {
  const { mode } = world;
  const sac = nearestTo(spider.position, ripeSacs(world));
  const canRide = sac && (mode.isDebut || (mode.star.lives > 1 && pressureOf(world) < FULL_STAGE));
  if (canRide) return { line: msg("showtime.hint.sac"), goal: sac };
  if (mode.isDebut || !isOnEdge(mode)) return { line: msg("showtime.hint.overwhelmed") };
  if (directorOf(world, spider).hasPollen) return { line: msg("showtime.hint.feed"), goal: mode.star.position };
  return {
    line: mode.star.lives === 1 ? msg("showtime.hint.pollen") : msg("showtime.hint.spare-hand"),
    goal: nearestTo(spider.position, flowersOf(world)),
  };
}

/** The nearest of the player's own that is still swelling. */
function fireballFor(boss: Boss, { player, position }: Spider): Vec | undefined {
  const own = boss.sparks.filter((spark) => blockerOf(boss, spark) === player);
  return nearestTo(position, own);
}

// What each player should do next. It turns on the star's hearts, and on whether they have a bug to ride.

import { distance, nearestTo, type Vec } from "../../math/vec.ts";
import type { Spider } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import type { Hint } from "../hints.ts";
import { blockerOf } from "./boss.ts";
import { flowersOf } from "./pollen.ts";
import { ripeSacs } from "./sacs.ts";
import { spotlightRadiusOf } from "./spotlight.ts";
import { type Boss, directorOf, isOnEdge, needsPollen, type ShowGame } from "./state.ts";

/** A rider this near to the spotlight has no more to gain by coming closer. */
const NEXT_TO_LIGHT = 80;

export function hint(game: ShowGame, spider: Spider): Hint {
  const { world } = game;
  const errand = errandFor(game, spider);
  if (world.mode.boss || spider.player === world.mode.lead) return errand;
  return directorOf(world, spider).ride
    ? { ...errand, aside: { line: msg("showtime.hint.seeds"), tone: "danger" } }
    : { ...errand, aside: { line: msg("showtime.hint.safe"), tone: "safe" } };
}

function errandFor({ world }: ShowGame, spider: Spider): Hint {
  const { mode } = world;
  const { position, player } = spider;
  if (player === mode.lead) return { line: msg("showtime.hint.star") };
  if (mode.boss)
    return isOnEdge(mode)
      ? { line: msg("showtime.hint.block"), goal: fireballFor(mode.boss, spider) }
      : { line: msg("showtime.hint.boss"), goal: mode.star.position };
  const { ride, hasPollen } = directorOf(world, spider);
  if (hasPollen) return { line: msg("showtime.hint.feed"), goal: mode.star.position };
  if (needsPollen(mode)) return { line: msg("showtime.hint.pollen"), goal: nearestTo(position, flowersOf(world)) };
  if (!ride)
    return {
      line: msg("showtime.hint.sac"),
      goal: nearestTo(position, ripeSacs(world)) ?? nearestTo(position, mode.sacs),
    };
  const isFar = distance(position, mode.star.position) > spotlightRadiusOf(world) + NEXT_TO_LIGHT;
  return { line: msg("showtime.hint.fire"), goal: isFar ? mode.star.position : undefined, isPlain: true };
}

/** The nearest of the player's own that is still swelling. */
function fireballFor(boss: Boss, { player, position }: Spider): Vec | undefined {
  const own = boss.sparks.filter((spark) => blockerOf(boss, spark) === player);
  return nearestTo(position, own);
}

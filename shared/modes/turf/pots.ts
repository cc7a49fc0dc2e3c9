// Pots of paint are the big swings, and the way back for whoever is behind.

import { pickWeighted } from "../../math/random.ts";
import { depthInside } from "../../math/rect.ts";
import { highest } from "../../math/scalar.ts";
import { distance, type Vec } from "../../math/vec.ts";
import { warningTicks } from "../../sim/casting.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import { strandsAt } from "../../sim/web/graph.ts";
import type { Spider, World } from "../../sim/world.ts";
import { arrearsOf, growthOf, overtakesBy } from "../minigame.ts";
import { takerOf } from "../pickups.ts";
import { gapToNearest } from "../spacing.ts";
import { colour, countSilk, percentOf, splashedBy } from "./paint.ts";
import { type Pot, type TurfGame, type TurfState, turfTuning } from "./state.ts";

const { pot: potTuning } = turfTuning;

/** A pot lands about this far from its spider, and never nearer than the least to any. */
const FETCH = { usual: 220, least: 110 };
/** A rival that is farther off than this is no threat to a pot. */
const RIVAL_RANGE = 400;
/** A place that would win one percent more of the silk is worth this much of a walk. */
const WALK_PER_PERCENT = 18;

function siteFor(world: World<TurfState>, lucky: Spider): Vec | undefined {
  const { web, spiders, mode } = world;
  const rivals = spiders.filter(({ team }) => team !== lucky.team);
  const knots = [...web.knots.values()].filter(
    (knot) =>
      depthInside(web.frame, knot) > 1 &&
      strandsAt(web, knot).some(({ isFramework }) => isFramework) &&
      gapToNearest(spiders, knot) > FETCH.least &&
      mode.pots.every((pot) => distance(pot, knot) > potTuning.splashRadius),
  );
  return highest(
    knots,
    (knot) =>
      Math.min(RIVAL_RANGE * growthOf(world), gapToNearest(rivals, knot)) -
      1.5 * Math.abs(distance(lucky.position, knot) - FETCH.usual) +
      WALK_PER_PERCENT * percentOf(web, splashedBy(web, knot, lucky.team)),
  );
}

export function dropPot(game: TurfGame): void {
  const { world } = game;
  const { mode, tick, spiders, random } = world;
  if (tick < mode.potDueAt || tick > ticks(potTuning.untilSeconds) || spiders.length === 0) return;
  mode.potDueAt = tick + ticks(potTuning.everySeconds * Math.sqrt(4 / spiders.length));
  if (mode.pots.length >= potTuning.most.base + potTuning.most.perPlayer * spiders.length) return;
  const lucky = pickWeighted(random, spiders, ({ team }) => 1 + arrearsOf(world, team) / potTuning.arrearsPerShare);
  const site = siteFor(world, lucky);
  if (!site) return;
  mode.pots.push({ x: site.x, y: site.y, landsAt: tick + warningTicks(world, potTuning.fallSeconds) });
  report(game, "potFell", site);
}

function splash(game: TurfGame, pot: Pot, { team, player }: Spider): void {
  const { world } = game;
  const won = splashedBy(world.web, pot, team);
  const hasOvertaken = overtakesBy(world, team, () => {
    for (const strand of won) colour(world, strand, team);
    countSilk(world);
  });
  report(game, "splashed", pot, { by: player, amount: Math.round(percentOf(world.web, won)) });
  if (world.tick >= ticks(turfTuning.climaxFromSeconds) && hasOvertaken) report(game, "overtook", pot, { by: player });
}

export function tipPots(game: TurfGame): void {
  const { mode, tick, spiders } = game.world;
  mode.pots = mode.pots.filter((pot) => {
    if (tick < pot.landsAt) return true;
    const taker = takerOf(spiders, pot, potTuning.reach, turfTuning.assistReachFactor);
    if (taker) splash(game, pot, taker);
    return !taker;
  });
}

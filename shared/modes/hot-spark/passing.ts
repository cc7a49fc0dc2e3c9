import { clamp, lerp, lowest } from "../../math/scalar.ts";
import { closestApproach } from "../../math/segment.ts";
import { towards } from "../../math/vec.ts";
import { warningTicks } from "../../sim/casting.ts";
import { bump } from "../../sim/creatures/assist.ts";
import { shove } from "../../sim/creatures/shove.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import { footingOf } from "../../sim/web/graph.ts";
import type { Spider } from "../../sim/world.ts";
import { holdersIn, type Spark, type SparkGame, type SparkWorld, sparkOf } from "./state.ts";
import { sparkTuning } from "./tuning.ts";

const { reach, flareSeconds, assistedReachFactor, fumbleSeconds, passerSafeSeconds } = sparkTuning.pass;

const mayCatch = (world: SparkWorld, spider: Spider): boolean =>
  world.tick >= spider.safeUntil && footingOf(spider) !== null && !sparkOf(world, spider);

/** How far a spark has flared up in these hands, from 0 to 1. */
export const flareOf = ({ tick }: SparkWorld, { readyAt }: Spark): number =>
  clamp((tick - readyAt) / ticks(flareSeconds), 0, 1);

export function passSparks(game: SparkGame): void {
  const { world } = game;
  for (const holder of holdersIn(world)) {
    const spark = sparkOf(world, holder);
    if (!spark || world.tick < spark.readyAt) continue;
    const gapTo = (other: Spider): number => closestApproach(holder, other);
    const nearest = lowest(
      world.spiders.filter((other) => mayCatch(world, other)),
      gapTo,
    );
    const isTouching =
      nearest && gapTo(nearest) <= lerp(...reach, flareOf(world, spark)) * (holder.assisted ? assistedReachFactor : 1);
    if (isTouching && !bump(game, nearest, holder.position)) pass(game, holder, nearest);
  }
}

function pass(game: SparkGame, passer: Spider, catcher: Spider): void {
  const { world } = game;
  const { mode, tick } = world;
  const readyAt = tick + warningTicks(world, fumbleSeconds);
  mode.sparks = mode.sparks.map((spark) =>
    spark.holder === passer.player ? { holder: catcher.player, from: passer.position, thrownAt: tick, readyAt } : spark,
  );
  passer.safeUntil = tick + warningTicks(world, passerSafeSeconds);
  shove(catcher, towards(passer.position, catcher.position));
  report(game, "passed", passer.position, { by: passer.player });
  report(game, "caught", catcher.position, { by: catcher.player });
}

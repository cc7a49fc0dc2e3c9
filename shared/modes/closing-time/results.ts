import * as v from "valibot";
import { TICK_SECONDS } from "../../sim/tuning.ts";
import { msg } from "../../words/message.ts";
import type { RecordFormat } from "../mode.ts";
import { type Award, type Finish, giveAwards, type Result, standingsOfAllies } from "../results.ts";
import { hasBegun, periodNumberOf } from "./periods.ts";
import { isStanding, type Shop, type ShopHappening, type ShopState } from "./state.ts";

const Run = v.object({ isCleared: v.boolean(), seconds: v.pipe(v.number(), v.minValue(0)) });
export type Run = v.InferOutput<typeof Run>;

const AWARDS: readonly Award<ShopHappening["what"]>[] = [
  { deed: "shooed", top: msg("closing-time.award.shooed.top"), keen: msg("closing-time.award.shooed.keen") },
  { deed: "smashed", top: msg("closing-time.award.smashed.top"), keen: msg("closing-time.award.smashed.keen") },
  { deed: "stunned", top: msg("closing-time.award.stunned.top"), keen: msg("closing-time.award.stunned.keen") },
  { deed: "charged", top: msg("closing-time.award.charged.top"), keen: msg("closing-time.award.charged.keen") },
  { deed: "burst", top: msg("closing-time.award.burst.top"), keen: msg("closing-time.award.burst.keen") },
  { deed: "bumped", top: msg("closing-time.award.bumped.top"), keen: msg("closing-time.award.bumped.keen") },
  { deed: "noCharge", top: msg("closing-time.award.no-charge.top"), keen: msg("closing-time.award.no-charge.keen") },
];

/** "cleared" is a shop with no shelf standing in rush hour, and "takings" one that has sold too much. */
export type Ending = "cleared" | "takings";

export function endingOf(world: Shop): Ending | null {
  if (hasBegun(world, "rush") && !world.mode.shelves.some(isStanding)) return "cleared";
  return world.mode.shareOfLimit >= 1 ? "takings" : null;
}

const runOf = (world: Shop): Run => ({ isCleared: endingOf(world) === "cleared", seconds: world.tick * TICK_SECONDS });

/** A cleared shop ranks above any time. Of two that were cleared, the quicker is better. */
function beats(run: Run, other: Run): boolean {
  if (run.isCleared !== other.isCleared) return run.isCleared;
  return run.isCleared ? run.seconds < other.seconds : run.seconds > other.seconds;
}

const betterOf = (best: Run | null, run: Run): Run => (!best || beats(run, best) ? run : best);

export const bestRun: RecordFormat<ShopState, Run | null> = {
  key: "closing-time-best",
  version: 1,
  schema: v.nullable(Run),
  empty: null,
  after: (best, world) => betterOf(best, runOf(world)),
};

export function resultOf({ world, record, deedsOf }: Finish<ShopState, ShopHappening["what"], Run | null>): Result {
  const ending = endingOf(world);
  if (!ending) throw new Error("The run is not over");
  const run = runOf(world);
  const best = betterOf(record, run);
  const seconds = Math.floor(run.seconds);
  const comparison = {
    best: best === run ? "new" : best.isCleared ? "cleared" : "held",
    bestSeconds: Math.floor(best.seconds),
  };
  return {
    ending,
    headline: run.isCleared ? msg("closing-time.headline.cleared") : msg("closing-time.headline.takings", { seconds }),
    reason: run.isCleared
      ? msg("closing-time.reason.cleared", { seconds, ...comparison })
      : msg("closing-time.reason.takings", { period: periodNumberOf(world), ...comparison }),
    again: msg("closing-time.again"),
    standings: standingsOfAllies(world, giveAwards(world.spiders, deedsOf, AWARDS)),
  };
}

import * as v from "valibot";
import { TICK_SECONDS } from "../../sim/tuning.ts";
import { msg } from "../../words/message.ts";
import type { RecordFormat } from "../mode.ts";
import { type Award, type Finish, giveAwards, type Result, standingsOfAllies } from "../results.ts";
import { closesAt, starsOf } from "./day.ts";
import { bestOf } from "./options.ts";
import { isClearingShelves, periodNumberOf } from "./periods.ts";
import { isDay, isStanding, limitOf, type Run, type Shop, type ShopHappening, type ShopState } from "./state.ts";

const AWARDS: readonly Award<ShopHappening["what"]>[] = [
  { deed: "shooed", top: msg("closing-time.award.shooed.top"), keen: msg("closing-time.award.shooed.keen") },
  { deed: "smashed", top: msg("closing-time.award.smashed.top"), keen: msg("closing-time.award.smashed.keen") },
  { deed: "stunned", top: msg("closing-time.award.stunned.top"), keen: msg("closing-time.award.stunned.keen") },
  { deed: "highFived", top: msg("closing-time.award.high-fived.top"), keen: msg("closing-time.award.high-fived.keen") },
  { deed: "charged", top: msg("closing-time.award.charged.top"), keen: msg("closing-time.award.charged.keen") },
  { deed: "burst", top: msg("closing-time.award.burst.top"), keen: msg("closing-time.award.burst.keen") },
  { deed: "bumped", top: msg("closing-time.award.bumped.top"), keen: msg("closing-time.award.bumped.keen") },
  { deed: "noCharge", top: msg("closing-time.award.no-charge.top"), keen: msg("closing-time.award.no-charge.keen") },
];

/** "closed" is a day seen out, "cleared" an Endless shop with no shelf left in rush hour, and "takings" too much sold. */
type Ending = "closed" | "cleared" | "takings";

export function endingOf(world: Shop): Ending | null {
  if (isClearingShelves(world) && !world.mode.shelves.some(isStanding)) return "cleared";
  if (world.mode.shareOfLimit >= 1) return "takings";
  return world.tick >= closesAt(world) ? "closed" : null;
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
  schema: v.nullable(v.object({ isCleared: v.boolean(), seconds: v.pipe(v.number(), v.minValue(0)) })),
  empty: null,
  after: (best, world) => (isDay(world) ? best : betterOf(best, runOf(world))),
};

export function resultOf({ world, record, deedsOf }: Finish<ShopState, ShopHappening["what"], Run | null>): Result {
  const ending = endingOf(world);
  if (!ending) throw new Error("The run is not over");
  return {
    ending,
    ...(isDay(world) ? verdictOnDay(world) : verdictOnRun(world, record)),
    again: msg("closing-time.again"),
    standings: standingsOfAllies(world, giveAwards(world.spiders, deedsOf, AWARDS)),
  };
}

type Verdict = Pick<Result, "headline" | "reason">;

/** What has been taken, and what is left of the limit for the party as it is now. */
const shownLimitOf = (world: Shop): number =>
  Math.ceil(world.mode.takings + (1 - world.mode.shareOfLimit) * limitOf(world) - 1e-6);

function verdictOnDay(world: Shop): Verdict {
  const stars = starsOf(world);
  if (stars === 0) {
    const seconds = Math.max(1, Math.ceil((closesAt(world) - world.tick) * TICK_SECONDS));
    return { headline: msg("closing-time.headline.full"), reason: msg("closing-time.reason.full", { seconds }) };
  }
  return {
    headline: msg("closing-time.headline.closed", { stars }),
    reason: msg("closing-time.reason.closed", { takings: world.mode.takings, limit: shownLimitOf(world) }),
  };
}

function verdictOnRun(world: Shop, record: Run | null): Verdict {
  const run = runOf(world);
  const best = betterOf(record, run);
  const seconds = Math.floor(run.seconds);
  const comparison = { ...bestOf(best), ...(best === run && { best: "new" }) };
  return run.isCleared
    ? {
        headline: msg("closing-time.headline.cleared"),
        reason: msg("closing-time.reason.cleared", { seconds, ...comparison }),
      }
    : {
        headline: msg("closing-time.headline.takings", { seconds }),
        reason: msg("closing-time.reason.takings", { period: periodNumberOf(world), ...comparison }),
      };
}

import * as v from "valibot";
import { TICK_SECONDS } from "../../sim/tuning.ts";
import { type Message, msg } from "../../words/message.ts";
import type { RecordFormat } from "../mode.ts";
import { type Award, type Finish, giveAwards, headlineOfRivals, type Result, standingsOfRivals } from "../results.ts";
import { teamOf } from "./homes.ts";
import type { FeastOptions } from "./options.ts";
import { type Feast, type FeastEvent, type FeastState, notesOn } from "./state.ts";
import { progressOf, shownScoreOf, type Verdict, verdictOf } from "./targets.ts";

/** Lone teams' times, in seconds. */
export type BestTimes = Readonly<Record<string, number>>;

const AWARDS: readonly Award<"haul" | FeastEvent["what"]>[] = [
  { deed: "catches", top: msg("feast.award.catches.top"), keen: msg("feast.award.catches.keen") },
  { deed: "crownCaught", top: msg("feast.award.crown.top"), keen: msg("feast.award.crown.keen") },
  { deed: "pounced", top: msg("feast.award.pounced.top"), keen: msg("feast.award.pounced.keen") },
  { deed: "prizeTaken", top: msg("feast.award.prize.top"), keen: msg("feast.award.prize.keen") },
  { deed: "rivals", top: msg("feast.award.rivals.top"), keen: msg("feast.award.rivals.keen") },
  { deed: "closeCalls", top: msg("feast.award.close-calls.top"), keen: msg("feast.award.close-calls.keen") },
  { deed: "meals", top: msg("feast.award.meals.top"), keen: msg("feast.award.meals.keen") },
  { deed: "spun", top: msg("feast.award.spun.top"), keen: msg("feast.award.spun.keen") },
  { deed: "haul", top: msg("feast.award.haul.top"), keen: msg("feast.award.haul.keen") },
  { deed: "jumps", top: msg("feast.award.jumps.top"), keen: msg("feast.award.jumps.keen") },
  { deed: "powers", top: msg("feast.award.powers.top"), keen: msg("feast.award.powers.keen") },
  { deed: "merit", top: msg("feast.award.banked.top"), keen: msg("feast.award.banked.keen") },
  { deed: "deaths", top: msg("feast.award.deaths.top"), keen: msg("feast.award.deaths.keen") },
];

/** Times are comparable only at one target, team size and amount of help. Null for all but a lone team's win. */
function trialOf(world: Feast): string | null {
  const { mode, spiders } = world;
  if (mode.teams.length !== 1 || verdictOf(world)?.ending !== "target") return null;
  return [mode.targetPerPlayer, spiders.length, spiders.filter(({ assisted }) => assisted).length].join("/");
}

export const bestTimes: RecordFormat<FeastState, BestTimes> = {
  key: "best-times",
  version: 1,
  schema: v.record(v.string(), v.pipe(v.number(), v.minValue(0))),
  empty: {},
  after(times, world) {
    const trial = trialOf(world);
    return trial ? { ...times, [trial]: Math.min(world.tick * TICK_SECONDS, times[trial] ?? Infinity) } : times;
  },
};

export function resultOf(finish: Finish<FeastState, FeastEvent["what"], BestTimes>): Result<FeastOptions> {
  const { world, record, deedsOf } = finish;
  const verdict = verdictOf(world);
  if (!verdict) throw new Error("The match is not over");
  const trial = trialOf(world);
  const awardOf = giveAwards(
    world.spiders,
    (spider) => ({ ...deedsOf(spider), haul: notesOn(world, spider).bestHaul }),
    AWARDS,
  );
  return {
    ending: verdict.ending,
    headline: headlineOfRivals(finish),
    reason: trial ? timeAgainst(world.tick * TICK_SECONDS, record[trial] ?? Infinity) : reasonOf(verdict),
    again: msg("rivals.again"),
    standings: standingsOfRivals(finish, awardOf, (id) => {
      const team = teamOf(world, { team: id });
      const { banked, target } = shownScoreOf(world, team);
      return { figure: banked, unit: msg("feast.out-of", { target }), share: progressOf(team) };
    }),
  };
}

function reasonOf({ winners, ending, tiebreak }: Verdict): Message {
  if (winners.length === 0) return msg("feast.reason.clock");
  return ending === "target" ? msg("feast.reason.target", { tiebreak }) : msg("feast.reason.time", { tiebreak });
}

const timeAgainst = (seconds: number, best: number): Message =>
  seconds < best
    ? msg("feast.reason.best-time", { seconds: Math.floor(seconds) })
    : msg("feast.reason.slower", { seconds: Math.floor(seconds), best: Math.floor(best) });

import * as v from "valibot";
import type { Shelf } from "../../../shared/protocol/stored.ts";
import { stored } from "../../../shared/protocol/stored.ts";
import { TICK_SECONDS } from "../../../shared/sim/tuning.ts";
import type { World } from "../../../shared/sim/world.ts";

export interface TimeTrial {
  readonly seconds: number;
  /** The time to beat before this match, if there was one. */
  readonly previousBest: number | null;
}

const BestTimes = v.record(v.string(), v.pipe(v.number(), v.minValue(0)));

/** Remembers a lone team's win. Null for any other result. */
export function recordTime(shelf: () => Shelf, { teams, spiders, setup, outcome, tick }: World): TimeTrial | null {
  if (teams.length !== 1 || outcome?.reason !== "target") return null;
  const store = stored<Record<string, number>>(shelf, { key: "best-times", version: 1, schema: BestTimes }, () => ({}));
  // Times are comparable only at one target, team size and amount of help.
  const key = [setup.targetPerPlayer, spiders.length, spiders.filter(({ helped }) => helped).length].join("/");
  const times = store.read();
  const seconds = tick * TICK_SECONDS;
  const previousBest = times[key] ?? null;
  store.write({ ...times, [key]: Math.min(seconds, previousBest ?? seconds) });
  return { seconds, previousBest };
}

import * as v from "valibot";
import type { Shelf, Stored } from "../../../shared/protocol/stored.ts";
import { stored } from "../../../shared/protocol/stored.ts";

const Run = v.object({ isCleared: v.boolean(), seconds: v.pipe(v.number(), v.minValue(0)) });
export type Run = v.InferOutput<typeof Run>;

export const bestRun = (shelf: () => Shelf): Stored<Run | null> =>
  stored<Run | null>(shelf, { key: "closing-time-best", version: 1, schema: Run }, () => null);

/** A cleared shop ranks above any time. Of two that were cleared, the quicker is better. */
export function beats(run: Run, other: Run): boolean {
  if (run.isCleared !== other.isCleared) return run.isCleared;
  return run.isCleared ? run.seconds < other.seconds : run.seconds > other.seconds;
}

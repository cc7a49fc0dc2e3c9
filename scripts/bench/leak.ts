import { execFileSync } from "node:child_process";
import { bundle } from "../support/bundle.ts";
import { quantile } from "../support/statistics.ts";

/** Machine code is left out. It comes and goes as V8 sees fit, and would pass for a leak or hide one. */
const PLAY = `console.log(JSON.stringify(evening.playForAnHour(() => {
  gc();
  gc();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external - require("node:v8").getHeapCodeStatistics().code_and_metadata_size) / 1000;
})));`;
const NODE_FLAGS = ["--expose-gc", "--no-flush-bytecode"];

/** The live heap in the last third of an hour's matches, less that in the first third. Medians, as webs differ. */
export async function measureLeak() {
  const input = `${await bundle("scripts/bench/evening.ts", "evening")};${PLAY}`;
  const heapsKb: number[] = JSON.parse(execFileSync(process.execPath, NODE_FLAGS, { input, encoding: "utf8" }));
  const third = Math.ceil(heapsKb.length / 3);
  const hourHeapKb = quantile(heapsKb.slice(-third), 0.5);
  return { hourHeapKb, hourGrowthKb: hourHeapKb - quantile(heapsKb.slice(0, third), 0.5) };
}

import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { compileWords } from "./scripts/build/compile-words.ts";

/** These make whole builds, draw or sound in software, or play a hundred matches. Together they take about four minutes. */
const SLOW = [
  "project/build",
  "project/check-browsers",
  "browser/new-mode",
  "browser/display",
  "browser/sound",
  "browser/bots",
  "webs/check",
].map((name) => `tests/${name}.test.ts`);

export default defineConfig(({ mode }) => ({
  plugins: [compileWords({ isBuiltIn: true })],
  test: {
    // These catch a hang. They are far above what any test needs, so a slow machine still passes.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 30 } },
    ...(mode === "slow" ? { include: SLOW } : { include: ["tests/**/*.test.ts"], exclude: SLOW }),
    // Many tests wait for real timeouts or for a game in real time, so there is one worker more than there are cores.
    maxWorkers: availableParallelism() + 1,
  },
}));

import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { compileWords } from "./scripts/build/compile-words.ts";

export default defineConfig({
  plugins: [compileWords({ isBuiltIn: true })],
  test: {
    // These catch a hang. They are far above what any test needs, so a slow machine still passes.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 30 } },
    include: ["tests/**/*.test.ts"],
    // Many tests wait for real timeouts or for a game in real time, so there is one worker more than there are cores.
    maxWorkers: availableParallelism() + 1,
  },
});

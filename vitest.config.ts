import { defineConfig } from "vitest/config";
import { compileWords } from "./scripts/build/compile-words.ts";

export default defineConfig({
  plugins: [compileWords()],
  test: {
    // These catch a hang. They are far above what any test needs, so a slow machine still passes.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 30 } },
    projects: [
      {
        extends: true,
        test: { name: "node", include: ["tests/**/*.test.ts"], exclude: ["tests/browser/**"], maxWorkers: "100%" },
      },
      {
        extends: true,
        // One at a time and on their own: software WebGL takes every core that there is.
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.ts"],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});

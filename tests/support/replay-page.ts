// Runs in the browser.
import { createMatch } from "../../scripts/playtest/match.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import { step } from "../../shared/sim/step.ts";

/** `recording` has, for each tick, the commands that changed. */
export function replay(options, seed, recording) {
  const game = createMatch(options, seed);
  for (const commands of recording) step(game, { commands });
  return hashWorld(game.world);
}

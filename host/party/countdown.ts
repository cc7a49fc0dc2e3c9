import { secondsLeft } from "../../shared/sim/lookup.ts";
import { TICK_SECONDS } from "../../shared/sim/tuning.ts";
import type { Party } from "./party.ts";

export const FINAL_COUNTDOWN_SECONDS = 10;

/** The number that is counting down on the screen, if any is. */
export function countOn({ stage, game }: Party): number | null {
  const ticksLeft =
    stage.screen === "lobby" ? stage.menu.countdownTicks : stage.screen === "match" ? stage.countdownTicks : null;
  if (ticksLeft) return Math.ceil(ticksLeft * TICK_SECONDS);
  return stage.screen === "match" && secondsLeft(game.world) <= FINAL_COUNTDOWN_SECONDS
    ? secondsLeft(game.world)
    : null;
}

import { ticks } from "../../../sim/tuning.ts";
import type { Mood, Show } from "./state.ts";
import { showTuning } from "./tuning.ts";

export const STARS_TO_WIN = 3;
/** A show that spends this share of its time in flow earns a star. */
export const GOOD_FLOW = 0.7;

/** "flop" is a dead star, "bored" one that has walked away, and "curtain" a boss that has been beaten. */
export type Ending = "flop" | "bored" | "curtain" | "time";

export function endingOf({ mode: { star, patience, boss }, setup, tick }: Show): Ending | null {
  if (star.lives <= 0) return "flop";
  if (patience <= 0) return "bored";
  if (boss && boss.health <= 0) return "curtain";
  return tick >= ticks(setup.isDebut ? showTuning.coldOpen.seconds : showTuning.longestSeconds) ? "time" : null;
}

export function shareOfShow({ mode: { moodTicks } }: Show, mood: Mood): number {
  return moodTicks[mood] / Math.max(1, moodTicks.bored + moodTicks.flow + moodTicks.overwhelmed);
}

/** From 1 to 5. A show that reaches its curtain has 2, and earns the rest by its flow and by how narrowly the star won. */
export function ratingOf(world: Show): number {
  if (endingOf(world) !== "curtain") return 1;
  const { lives } = world.mode.star;
  const forFlow = shareOfShow(world, "flow") >= GOOD_FLOW ? 1 : 0;
  return 2 + forFlow + (lives <= 1 ? 2 : lives <= 2 ? 1 : 0);
}

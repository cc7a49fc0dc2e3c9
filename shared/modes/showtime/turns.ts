import { clamp, sumOf } from "../../math/scalar.ts";
import { TICK_SECONDS } from "../../sim/tuning.ts";
import type { Spider } from "../../sim/world.ts";
import { type Director, directorOf, directorsOf, type Show, type ShowState } from "./state.ts";
import { showTuning } from "./tuning.ts";

const { memorySeconds, steepness, mostFactor, quietBelow } = showTuning.hogging;
/** A spider's back has room for one digit. */
const LONGEST_COUNTDOWN = 9;

/** Starts a director's wait, which is `fairTicks` for one who has had no more than their share of turns. */
export function takeTurn(world: Show, spider: Spider, fairTicks: number): void {
  const director = directorOf(world, spider);
  const all = directorsOf(world);
  const mean = sumOf(all, (other) => directorOf(world, other).recentTurns) / all.length;
  // On a quiet stage a busy director is only making up for those who do nothing.
  const isNeeded = !world.mode.boss && world.mode.tension < quietBelow;
  const excess = isNeeded ? 0 : Math.max(0, director.recentTurns - mean) / Math.max(0.5, mean);
  director.readyAt = world.tick + Math.round(fairTicks * Math.min(mostFactor, 1 + steepness * excess));
  director.recentTurns++;
}

export function fadeTurns({ directors }: ShowState): void {
  for (const director of Object.values(directors)) director.recentTurns *= 1 - TICK_SECONDS / memorySeconds;
}

export function updateCountdown(world: Show, director: Director): void {
  director.secondsToWait = clamp(Math.ceil((director.readyAt - world.tick) * TICK_SECONDS), 0, LONGEST_COUNTDOWN);
}

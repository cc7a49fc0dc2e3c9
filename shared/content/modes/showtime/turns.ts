import { clamp, sumOf } from "../../../math/scalar.ts";
import { TICK_SECONDS, tuning } from "../../../sim/tuning.ts";
import type { Spider } from "../../../sim/world.ts";
import type { Show, ShowState } from "./state.ts";
import { directorOf, directorsOf } from "./state.ts";
import { showTuning } from "./tuning.ts";

const { memorySeconds, steepness, mostFactor, quietBelow } = showTuning.hogging;

/** Starts a director's wait, which is `fairTicks` for one who has had no more than their share of turns. */
export function takeTurn(world: Show, spider: Spider, fairTicks: number): void {
  const director = directorOf(world, spider);
  const all = directorsOf(world);
  const mean = sumOf(all, (other) => directorOf(world, other).recentTurns) / all.length;
  // On a quiet stage it is only making up for those who do nothing.
  const isNeeded = !world.mode.boss && world.mode.tension < quietBelow;
  const excess = isNeeded ? 0 : Math.max(0, director.recentTurns - mean) / Math.max(0.5, mean);
  director.readyAt = world.tick + Math.round(fairTicks * Math.min(mostFactor, 1 + steepness * excess));
  director.recentTurns++;
}

export function forgetTurns({ directors }: ShowState): void {
  for (const director of directors.values()) director.recentTurns *= 1 - TICK_SECONDS / memorySeconds;
}

/** The number on a director's back is the seconds until its next turn. */
export function showWait(world: Show, spider: Spider): void {
  spider.points = clamp(
    Math.ceil((directorOf(world, spider).readyAt - world.tick) * TICK_SECONDS),
    0,
    tuning.body.maxPoints,
  );
}

import { clamp, lerp, sumOf } from "../../../math/scalar.ts";
import type { PlayerId } from "../../../sim/ids.ts";
import { TICK_SECONDS } from "../../../sim/tuning.ts";
import { credit } from "../together/teamwork.ts";
import { kindOf } from "./extras.ts";
import type { Extra, Mood, Show, ShowGame, ShowState } from "./state.ts";
import { announce, directorsOf, isOnStage } from "./state.ts";
import { showTuning } from "./tuning.ts";

const { mood: MOOD, meter: METER, extras: EXTRAS } = showTuning;
const ANNOUNCEMENTS = { bored: "yawned", flow: "inFlow", overwhelmed: "panicked" } as const;

export const moodOf = ({ tension }: ShowState): Mood =>
  tension < MOOD.boredBelow ? "bored" : tension > MOOD.overwhelmedAbove ? "overwhelmed" : "flow";

/** Where the gauge is heading, for these bugs and the bullets in the air. */
export function pressureOf({ mode }: Show, extras: readonly Extra[]): number {
  const menace =
    sumOf(extras, (extra) => EXTRAS[kindOf(extra)].menace) + mode.bullets.length * showTuning.bullet.menace;
  return menace / (MOOD.fullMenace * mode.star.persona.appetite) + (mode.boss ? 0.3 : 0);
}

export function feelMood(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  const before = moodOf(mode);
  const pressure = pressureOf(
    world,
    mode.extras.filter((extra) => isOnStage(world, extra)),
  );
  mode.tension = clamp(lerp(mode.tension, pressure, TICK_SECONDS / MOOD.lagSeconds), 0, 1);
  const mood = moodOf(mode);
  if (mood !== before) announce(game, ANNOUNCEMENTS[mood], mode.star.position);
  mode.patience = Math.min(
    1,
    mode.patience + ((mood === "bored" ? -1 : MOOD.forgiveness) * TICK_SECONDS) / MOOD.patienceSeconds,
  );
  if (mode.boss) return;
  mode.moodTicks[mood]++;
  // The cold open has no meter, and so no boss and no way to win.
  const flow = mood === "flow" && !world.setup.isDebut ? Math.min(mode.thrill, TICK_SECONDS / METER.leastSeconds) : 0;
  mode.thrill -= flow;
  mode.meter = Math.min(1, mode.meter + flow);
}

/** Kills and grazes count only in flow. */
export function thrill(world: Show, cause: "kill" | "graze", director: PlayerId | null): void {
  const { mode, setup } = world;
  if (moodOf(mode) !== "flow") return;
  mode.thrill = Math.min(METER.mostThrill, mode.thrill + METER[cause]);
  credit(world, director, 1);
  credit(world, setup.lead, 1 / Math.max(1, directorsOf(world).length));
}

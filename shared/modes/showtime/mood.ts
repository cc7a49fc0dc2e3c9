import { clamp, lerp, sumOf } from "../../math/scalar.ts";
import { report } from "../../sim/events.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { TICK_SECONDS } from "../../sim/tuning.ts";
import { credit } from "../together/teamwork.ts";
import { directorsOf, isOnStage, type Mood, type Show, type ShowGame, type ShowState, type WaveBug } from "./state.ts";
import { showTuning } from "./tuning.ts";
import { kindOf } from "./wave-bugs.ts";

const { mood: MOOD, meter: METER, waveBugs: BUGS } = showTuning;
const MOOD_HAPPENINGS = { bored: "yawned", flow: "inFlow", overwhelmed: "panicked" } as const;

export const moodOf = ({ tension }: ShowState): Mood =>
  tension < MOOD.boredBelow ? "bored" : tension > MOOD.overwhelmedAbove ? "overwhelmed" : "flow";

/** The tension that these bugs and the bullets in the air would settle at. */
export function pressureOf({ mode }: Show, waveBugs: readonly WaveBug[]): number {
  const menace = sumOf(waveBugs, (bug) => BUGS[kindOf(bug)].menace) + mode.bullets.length * showTuning.bullet.menace;
  return menace / (MOOD.fullMenace * mode.star.persona.appetite) + (mode.boss ? 0.3 : 0);
}

export function feelMood(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  const before = moodOf(mode);
  const pressure = pressureOf(
    world,
    mode.waveBugs.filter((bug) => isOnStage(world, bug)),
  );
  mode.tension = clamp(lerp(mode.tension, pressure, TICK_SECONDS / MOOD.lagSeconds), 0, 1);
  const mood = moodOf(mode);
  if (mood !== before) report(game, MOOD_HAPPENINGS[mood], mode.star.position);
  mode.patience = Math.min(
    1,
    mode.patience + ((mood === "bored" ? -1 : MOOD.forgiveness) * TICK_SECONDS) / MOOD.patienceSeconds,
  );
  if (mode.boss) return;
  mode.moodTicks[mood]++;
  // The cold open has no meter, and so no boss and no way to win.
  const flow = mood === "flow" && !mode.isDebut ? Math.min(mode.thrill, TICK_SECONDS / METER.leastSeconds) : 0;
  mode.thrill -= flow;
  mode.bossMeter = Math.min(1, mode.bossMeter + flow);
}

/** Kills and grazes count only in flow. */
export function addThrill(world: Show, cause: "kill" | "graze", director: PlayerId | null): void {
  const { mode } = world;
  if (moodOf(mode) !== "flow") return;
  mode.thrill = Math.min(METER.mostThrill, mode.thrill + METER[cause]);
  credit(world, director, 1);
  credit(world, mode.lead, 1 / Math.max(1, directorsOf(world).length));
}

import { clamp, lerp, sumOf } from "../../math/scalar.ts";
import { report } from "../../sim/events.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { TICK_SECONDS } from "../../sim/tuning.ts";
import { credit } from "../together/teamwork.ts";
import { directorsOf, forCompany, isOnEdge, type Mood, type Show, type ShowGame, type ShowState } from "./state.ts";
import { showTuning } from "./tuning.ts";
import { kindOf } from "./wave-bugs.ts";
import type { WaveBugKind } from "./waves.ts";

const { mood: MOOD, applause: APPLAUSE, waveBugs: BUGS } = showTuning;
const MOOD_HAPPENINGS = { bored: "yawned", flow: "inFlow", overwhelmed: "panicked" } as const;

export const moodOf = ({ tension }: ShowState): Mood =>
  tension < MOOD.boredBelow ? "bored" : tension > MOOD.overwhelmedAbove ? "overwhelmed" : "flow";

const fullMenaceOf = (world: Show): number => forCompany(world, "fullMenace") * world.mode.star.persona.appetite;

/** The tension that the bugs on stage and the bullets in the air would settle at. */
export function pressureOf(world: Show): number {
  const { waveBugs, bullets, boss } = world.mode;
  const menace = sumOf(waveBugs, (bug) => BUGS[kindOf(bug)].menace) + bullets.length * showTuning.bullet.menace;
  return menace / fullMenaceOf(world) + (boss ? 0.35 : 0);
}

/** How many more bugs of a kind the stage has room for. */
export const roomFor = (world: Show, kind: WaveBugKind): number =>
  Math.floor(((MOOD.fullStage - pressureOf(world)) * fullMenaceOf(world)) / BUGS[kind].menace);

export function feelMood(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  const before = moodOf(mode);
  mode.tension = clamp(lerp(mode.tension, pressureOf(world), TICK_SECONDS / MOOD.lagSeconds), 0, 1);
  const mood = moodOf(mode);
  if (mood !== before) report(game, MOOD_HAPPENINGS[mood], mode.star.position);
  mode.patience = Math.min(
    1,
    mode.patience + ((mood === "bored" ? -1 : MOOD.forgiveness) * TICK_SECONDS) / MOOD.patienceSeconds,
  );
  if (!mode.boss) mode.moodTicks[mood]++;
}

/** The house claps only in flow, and loudest with the star on the edge. */
export function applaud(world: Show, cause: "kill" | "graze" | "feed", director: PlayerId | null): void {
  const { mode } = world;
  if (moodOf(mode) !== "flow") return;
  credit(world, director, 1);
  credit(world, mode.lead, 1 / Math.max(1, directorsOf(world).length));
  // The cold open has no meter, and so no boss and no way to win.
  if (mode.isDebut) return;
  const claps = APPLAUSE[cause] * (isOnEdge(mode) ? APPLAUSE.edgeFactor : 1);
  mode.bossMeter = Math.min(1, mode.bossMeter + claps / forCompany(world, "applause"));
}

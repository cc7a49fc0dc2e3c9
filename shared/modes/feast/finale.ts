// Late in a match, those who are behind bank double. Assist does the like for whoever struggles.

import { centreOf } from "../../math/rect.ts";
import { clamp, sumOf } from "../../math/scalar.ts";
import { report } from "../../sim/events.ts";
import { secondsLeft } from "../../sim/lookup.ts";
import { type Feast, type FeastGame, membersOf, type Team } from "./state.ts";
import { progressOf, targetOf } from "./targets.ts";
import { feastTuning } from "./tuning.ts";

const { fromProgress, lastSeconds } = feastTuning.finale;
const factors = feastTuning.catchUp;

export const leadIn = ({ mode }: Feast): number => Math.max(0, ...mode.teams.map(progressOf));

export function openFinale(game: FeastGame): void {
  const { world } = game;
  const isDue = leadIn(world) >= fromProgress || secondsLeft(world) <= lastSeconds;
  if (!isDue || world.mode.finaleAt !== null || world.mode.teams.length < 2) return;
  world.mode.finaleAt = world.tick;
  report(game, "finale", centreOf(world.web.frame));
}

/** Bonuses are left out, so this goes by how the team plays, and stays true while assist keeps it in the race. */
function isStruggling({ mode }: Feast, team: Team): boolean {
  const earnedBy = (each: Team): number => (each.banked - each.bonus) / targetOf(each);
  const rivals = mode.teams.filter((other) => other !== team);
  return earnedBy(team) * rivals.length < factors.strugglingBelow * sumOf(rivals, earnedBy);
}

/** How many times over a team's points count while it is behind. Good players seldom struggle, so assist adds little for them. */
export function catchUpFactorOf(world: Feast, team: Team): number {
  if (membersOf(world, team).some(({ assisted }) => assisted) && isStruggling(world, team)) return factors.struggling;
  return world.mode.finaleAt === null ? 1 : factors.finale;
}

/** What is added to `points` as they are banked. It stops at a tie, so hanging back never gets anyone ahead. */
export function catchUpFor(world: Feast, team: Team, points: number): number {
  const shortOfTie = Math.floor(leadIn(world) * targetOf(team) + 1e-9) - team.banked - points;
  return clamp(shortOfTie, 0, points * (catchUpFactorOf(world, team) - 1));
}

// How much each team has to bank, and who has won.

import { sumOf, tiedForHighest } from "../../math/scalar.ts";
import { findSpider } from "../../sim/lookup.ts";
import { ticks } from "../../sim/tuning.ts";
import { type Feast, type FeastGame, membersOf, type Team } from "./state.ts";
import { feastTuning } from "./tuning.ts";

const { lowestShare, fullDropUpToTeams } = feastTuning.target;

export const targetOf = (team: Team): number => Math.ceil(team.exactTarget - 1e-9);

/** It is a share, not a difference, because teams of different sizes have different targets. */
export const progressOf = (team: Team): number => team.banked / targetOf(team);

/** The teams that are ahead of at least one other, and behind none. */
export function leadersOf({ mode: { teams } }: Feast): Team[] {
  const leaders = tiedForHighest(teams, progressOf);
  return leaders.length < teams.length ? leaders : [];
}

/** Call before the player's spider is added. What the team still has to bank grows in proportion. */
export function raiseTargetFor(world: Feast, team: Team): void {
  const members = membersOf(world, team).length;
  const leftForEach = members === 0 ? world.mode.targetPerPlayer : (team.exactTarget - team.banked) / members;
  team.exactTarget += leftForEach;
  team.lowestTarget += leftForEach * lowestShare;
}

/** Call before the spider is removed. What the team still has to bank shrinks in proportion. */
export function lowerTargetFor(world: Feast, team: Team): void {
  const owed = (team.exactTarget - team.banked) / membersOf(world, team).length;
  team.exactTarget -= owed;
  team.lowestTarget = Math.min(team.exactTarget, team.lowestTarget - owed * lowestShare);
}

/** A death helps every team but the victim's, so matches speed up and dying never pays. */
export function lowerTargetsForDeaths({ world, events }: FeastGame): void {
  for (const event of events) {
    if (event.type !== "died" || !event.hadGained) continue;
    const victim = findSpider(world, event.player);
    const drop = Math.min(1, (fullDropUpToTeams - 1) / (world.mode.teams.length - 1));
    for (const team of world.mode.teams) {
      if (team.id !== victim?.team) team.exactTarget = Math.max(team.lowestTarget, team.exactTarget - drop);
    }
  }
}

export interface Verdict {
  readonly winners: readonly Team[];
  readonly ending: "target" | "time";
  readonly tiebreak: "deaths" | "strands" | "none";
}

/** Null while the match goes on. */
export function verdictOf(world: Feast): Verdict | null {
  const { teams } = world.mode;
  const arrived = teams.filter((team) => team.banked >= targetOf(team));
  if (arrived.length > 0) return breakTie(world, arrived, "target");
  if (world.tick < ticks(world.setup.timeLimitSeconds ?? Infinity)) return null;
  // A lone team plays against the clock, and the clock has won.
  return breakTie(world, teams.length > 1 ? tiedForHighest(teams, progressOf) : [], "time");
}

function breakTie(world: Feast, tied: Team[], ending: Verdict["ending"]): Verdict {
  const safest = tiedForHighest(tied, (team) => -sumOf(membersOf(world, team), ({ tally }) => tally.deaths));
  const winners = tiedForHighest(safest, (team) => sumOf(membersOf(world, team), ({ tally }) => tally.spun));
  const tiebreak = winners.length < safest.length ? "strands" : safest.length < tied.length ? "deaths" : "none";
  return { winners, ending, tiebreak };
}

/** A target that has been lowered shows as a step forward, so that everyone sees one finish. */
export function shownScoreOf(world: Feast, team: Team): { banked: number; target: number } {
  const target = world.mode.targetPerPlayer * membersOf(world, team).length;
  return { banked: Math.min(target, Math.floor(progressOf(team) * target + 1e-9)), target };
}

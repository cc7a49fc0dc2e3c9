import { sumOf } from "../../../math/scalar.ts";
import type { Game } from "../../../sim/game.ts";
import { findSpider, membersOf } from "../../../sim/lookup.ts";
import type { Player, Spider, Team, World } from "../../../sim/world.ts";
import { feastTuning } from "./tuning.ts";

const { helpedShare, lowestShare, fullDropUpToTeams } = feastTuning.target;

const shareOf = ({ helped }: Pick<Player, "helped">): number => (helped ? helpedShare : 1);

/** Call before the player's spider is added. What the team still has to bank grows in proportion. */
export function raiseTargetFor(world: World, team: Team, player: Player): void {
  const shares = sumOf(membersOf(world, team), shareOf);
  const leftPerShare = shares === 0 ? world.setup.targetPerPlayer : (team.exactTarget - team.banked) / shares;
  team.exactTarget += leftPerShare * shareOf(player);
  team.lowestTarget += leftPerShare * shareOf(player) * lowestShare;
}

/** Call before the spider is removed. What the team still has to bank shrinks in proportion. */
export function lowerTargetFor(world: World, team: Team, spider: Spider): void {
  const owed = ((team.exactTarget - team.banked) * shareOf(spider)) / sumOf(membersOf(world, team), shareOf);
  team.exactTarget -= owed;
  team.lowestTarget = Math.min(team.exactTarget, team.lowestTarget - owed * lowestShare);
}

/** A death helps every team but the victim's, so matches speed up and dying never pays. */
export function lowerTargetsForDeaths({ world, events }: Game): void {
  for (const event of events) {
    if (event.type !== "died" || !event.hadGained) continue;
    const victim = findSpider(world, event.player);
    const drop = Math.min(1, (fullDropUpToTeams - 1) / (world.teams.length - 1));
    for (const team of world.teams) {
      if (team.id !== victim?.team) team.exactTarget = Math.max(team.lowestTarget, team.exactTarget - drop);
    }
  }
}

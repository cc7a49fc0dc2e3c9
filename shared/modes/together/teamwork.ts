// In a co-operative mode a spider's team is only its colour.

import type { PlayerId } from "../../sim/ids.ts";
import { findSpider } from "../../sim/lookup.ts";
import type { Outcome, World } from "../../sim/world.ts";
import { teamsIn } from "../results.ts";

export const outcomeForAll = (world: World, hasWon: boolean): Outcome => ({
  winners: hasWon ? teamsIn(world) : [],
});

/** Adds to a player's share of the team's result, if they are still here. */
export function credit(world: World, player: PlayerId | null, merit: number): void {
  const spider = player === null ? undefined : findSpider(world, player);
  if (spider) spider.tally.merit += merit;
}

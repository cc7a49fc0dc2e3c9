// In a co-operative mode a spider's team is only its colour.

import type { PlayerId } from "../../sim/ids.ts";
import { findSpider } from "../../sim/lookup.ts";
import type { Outcome, World } from "../../sim/world.ts";

export const outcomeForAll = ({ spiders }: World, hasWon: boolean): Outcome => ({
  winners: hasWon ? [...new Set(spiders.map(({ team }) => team))] : [],
});

/** Adds to a player's share of the team's result, if they are still here. */
export function credit(world: World, player: PlayerId | null, merit: number): void {
  const spider = player === null ? undefined : findSpider(world, player);
  if (spider) spider.tally.merit += merit;
}

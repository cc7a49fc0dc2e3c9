// Keeps a game's spiders in step with the party's seats.

import { highest } from "../../shared/math/scalar.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { removeSpider } from "../../shared/sim/creatures/spiders.ts";
import type { Game } from "../../shared/sim/game.ts";
import { progressOf } from "../../shared/sim/homes.ts";
import { findSpider, findTeam } from "../../shared/sim/lookup.ts";
import type { Seat } from "./seats.ts";
import { isConnected, playerOf, type Seats } from "./seats.ts";

export const askedBots = ({ bots }: Seats): number => bots.filter(({ standsInFor }) => !standsInFor).length;

/** The bot that is doing best goes first, so that a latecomer still has a chance. Returns whether one that was asked for was taken. */
export function handBotsToNewcomers(seats: Seats, { world }: Game, isMatchOn: boolean): boolean {
  const progress = (seat: Seat): number => {
    const team = findTeam(world, playerOf(seat).team);
    return team ? progressOf(team) : 0;
  };
  const asked = askedBots(seats);
  // After the finish there is nothing to take over, unless the room is full.
  while (seats.queue.length > 0 && (isMatchOn || seats.all.length === limits.players)) {
    // Whoever left gets their own spider back, so that leaving is no way to take the lead.
    const bot =
      seats.bots.find(({ standsInFor }) => standsInFor === seats.queue[0]?.id) ?? highest(seats.bots, progress);
    if (!bot) break;
    seats.takeOver(bot);
  }
  return askedBots(seats) < asked;
}

export function matchSpidersToSeats(seats: Seats, game: Game): void {
  for (const { player } of game.world.spiders) {
    if (!seats.withId(player)) removeSpider(game.world, player);
  }
  for (const seat of seats.all) {
    const spider = findSpider(game.world, seat.id);
    if (spider) spider.team = playerOf(seat).team;
    else if (isConnected(seat)) game.content.mode.join(game, playerOf(seat));
  }
}

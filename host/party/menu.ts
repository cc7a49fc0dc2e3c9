import type { LobbyGame, MenuButton } from "../../shared/content/modes/lobby/lobby.ts";
import { isOnIsland } from "../../shared/content/modes/lobby/lobby.ts";
import type { Request } from "../../shared/protocol/messages.ts";
import { TEAM_NAMES } from "../../shared/protocol/teams.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { findSpider } from "../../shared/sim/lookup.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import type { Signs } from "./offers.ts";
import type { Seat } from "./seats.ts";
import { isConnected, type Seats } from "./seats.ts";

export const following = <T>(options: readonly T[], current: T): T =>
  options[options.indexOf(current) + 1] ?? options[0] ?? current;

/** Long enough to jump off again, for a guest who was only trying the button. */
const ISLAND_TICKS = ticks(4);

/** Turns what spiders do in the lobby into requests. */
export class Menu {
  readonly votes = new Map<MenuButton, Set<PlayerId>>();
  /** How many people are on the island, and how many it takes. */
  island = { on: 0, needed: 1 };
  countdownTicks: number | null = null;

  /** The requests to grant after this tick. `seat` is null for one that is the captain's, or has been voted through. */
  tick(game: LobbyGame, seats: Seats, signs: () => Signs): { seat: Seat | null; request: Request }[] {
    const voters = seats.people.filter(isConnected);
    const needed = Math.floor(voters.length / 2) + 1;
    const granted = game.world.mode.presses
      .splice(0)
      .flatMap(({ player, button }): { seat: Seat | null; request: Request }[] => {
        const seat = voters.find(({ id }) => id === player);
        if (!seat) return [];
        if (button === "team")
          return [{ seat, request: { type: "pick-team", team: following(TEAM_NAMES, seat.team) } }];
        const votes = this.votes.get(button) ?? new Set();
        if (!votes.delete(player)) votes.add(player);
        this.votes.set(button, votes);
        const isCarried = voters.filter(({ id }) => votes.has(id)).length >= needed;
        if (!isCarried && seats.captain && seats.captain !== seat) return [];
        this.votes.delete(button);
        const sign = signs()[button];
        return sign ? [{ seat: null, request: sign.request }] : [];
      });

    const isReady = ({ id }: Seat): boolean => {
      const spider = findSpider(game.world, id);
      return spider !== undefined && isOnIsland(game, spider);
    };
    this.island = { on: voters.filter(isReady).length, needed };
    this.countdownTicks = this.island.on < needed ? null : (this.countdownTicks ?? ISLAND_TICKS) - 1;
    return this.countdownTicks === 0 ? [...granted, { seat: null, request: { type: "start" } }] : granted;
  }
}

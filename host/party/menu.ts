import { catalogue } from "../../shared/content/catalogue.ts";
import { isOnIsland, type LobbyGame, type MenuButton } from "../../shared/content/modes/lobby/lobby.ts";
import { CAST_PRESETS, MATCH_LENGTHS, type Request } from "../../shared/protocol/messages.ts";
import { TEAM_NAMES } from "../../shared/protocol/teams.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { findSpider } from "../../shared/sim/lookup.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { isConnected, type Seat, type Seats } from "./seats.ts";
import { castWords, type Settings, targetFor } from "./settings.ts";

export const following = <T>(options: readonly T[], current: T): T =>
  options[options.indexOf(current) + 1] ?? options[0] ?? current;

const BOT_COUNTS = [0, 1, 2, 3, 5, 7];
/** Long enough to jump off again, for a guest who was only trying the button. */
const ISLAND_TICKS = ticks(4);

export interface Sign {
  readonly title: string;
  readonly value: string;
  /** What using the button asks for. */
  readonly request: Request;
}

/** What each of the captain's buttons says and does. Spiders, the mouse and the keyboard all use these. */
export function signsFor(settings: Settings, bots: number): Record<Exclude<MenuButton, "team">, Sign> {
  const { mode, arena, cast, length, casting } = settings;
  return {
    mode: {
      title: "Mode",
      value: mode.id,
      request: { type: "set-mode", id: following([...catalogue.modes.keys()], mode.id) },
    },
    arena: {
      title: "Arena",
      value: arena.name,
      request: { type: "set-arena", id: following([...catalogue.arenas.keys()], arena.id) },
    },
    cast: {
      title: "Bugs",
      value: castWords(cast),
      request: { type: "set-cast", preset: typeof cast === "string" ? following(CAST_PRESETS, cast) : "drawn" },
    },
    bots: {
      title: "Bots",
      value: String(bots),
      request: { type: "set-bots", count: BOT_COUNTS.find((count) => count > bots) ?? 0 },
    },
    length: {
      title: "First to",
      value: String(targetFor(settings)),
      request: { type: "set-length", length: following(MATCH_LENGTHS, length) },
    },
    casting: { title: "Casting", value: casting ? "on" : "off", request: { type: "set-casting", casting: !casting } },
  };
}

/** Turns what spiders do in the lobby into requests. */
export class Menu {
  readonly votes = new Map<MenuButton, Set<PlayerId>>();
  /** How many people are on the island, and how many it takes. */
  island = { on: 0, needed: 1 };
  countdownTicks: number | null = null;

  /** The requests to grant after this tick. `seat` is null for one that is the captain's, or has been voted through. */
  tick(
    game: LobbyGame,
    seats: Seats,
    signs: () => ReturnType<typeof signsFor>,
  ): { seat: Seat | null; request: Request }[] {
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
        return [{ seat: null, request: signs()[button].request }];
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

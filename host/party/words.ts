import type { TeamId } from "../../shared/sim/ids.ts";
import type { World } from "../../shared/sim/world.ts";
import type { PausedStage } from "./pause.ts";
import type { Seat } from "./seats.ts";
import { isBot, type Seats } from "./seats.ts";

export const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export const percent = (share: number): string => `${Math.max(0, Math.ceil(100 * share - 1e-6))}%`;

/** The seats whose spiders play for a team. */
export const seatsOf = (world: World, seats: Seats, team: TeamId): Seat[] =>
  world.spiders.flatMap((spider) => (spider.team === team && seats.withId(spider.player)) || []);

export const nameOf = (seat: Seat): string => (isBot(seat) ? `${seat.name} (bot)` : seat.name);

export function pauseReason({ cause, limit }: PausedStage, now: number): string {
  if (cause === "hidden") return "The game is hidden on the big screen. Switch back to it.";
  if (cause === "deserted") return "Everybody has dropped out. Wake your phones to play on.";
  if (cause === "host") return "Paused at the big screen.";
  return limit
    ? `${cause.name} paused the game. It goes on in ${Math.ceil((limit.until - now) / 1000)}\u00a0s.`
    : `${cause.name} paused the game.`;
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

// Turns what spiders do in the lobby into choices, and into the start.

import { isOnIsland, type LobbyGame, type MenuKnot } from "../modes/lobby/lobby.ts";
import { NEXT_CHOICE } from "../protocol/messages.ts";
import { TEAM_NAMES } from "../protocol/teams.ts";
import { findSpider } from "../sim/lookup.ts";
import { ticks } from "../sim/tuning.ts";
import { startGame } from "./cup.ts";
import type { LobbyScreen, Party, Seat } from "./party.ts";
import { lobbyGameOf } from "./screens.ts";
import { isConnected, peopleIn } from "./seats.ts";
import { choose, signsOf } from "./settings.ts";

/** Long enough to jump off again, for a guest who was only trying the button. */
const ISLAND_TICKS = ticks(4);

const votersIn = (party: Party): Seat[] => peopleIn(party).filter((seat) => seat.isPlaying && isConnected(seat));

const majorityIn = (party: Party): number => Math.floor(votersIn(party).length / 2) + 1;

/** The knots for which the chosen mode has a use. */
export const knotsInUse = (party: Party): MenuKnot[] => ["team", ...signsOf(party).map(({ knot }) => knot)];

/** How many people are on the island, and how many it takes. */
export function islandOf(party: Party): { on: number; needed: number } {
  const game = lobbyGameOf(party);
  const spiders = votersIn(party).flatMap(({ id }) => findSpider(game.world, id) ?? []);
  return { on: spiders.filter((spider) => isOnIsland(game, spider)).length, needed: majorityIn(party) };
}

export function followLobby(party: Party, screen: LobbyScreen, events: LobbyGame["events"]): void {
  for (const event of events) {
    const seat = event.type === "happened" && votersIn(party).find(({ id }) => id === event.player);
    if (seat) useKnot(party, screen, seat, event.what);
  }
  const { on, needed } = islandOf(party);
  screen.countdownTicks = on < needed ? null : (screen.countdownTicks ?? ISLAND_TICKS) - 1;
  if (screen.countdownTicks === 0) startGame(party);
}

/** The captain's tap decides, and a guest's is a vote. */
function useKnot(party: Party, screen: LobbyScreen, seat: Seat, knot: MenuKnot): void {
  if (knot === "team") seat.team = TEAM_NAMES[TEAM_NAMES.indexOf(seat.team) + 1] ?? TEAM_NAMES[0];
  const sign = signsOf(party).find((other) => other.knot === knot);
  if (!sign) return;
  const before = screen.votes[knot] ?? [];
  const votes = before.includes(seat.id) ? before.filter((id) => id !== seat.id) : [...before, seat.id];
  screen.votes[knot] = votes;
  const isCarried = votersIn(party).filter(({ id }) => votes.includes(id)).length >= majorityIn(party);
  if (!isCarried && party.captain !== null && party.captain !== seat.id) return;
  screen.votes[knot] = [];
  choose(party, sign.offer, NEXT_CHOICE);
}

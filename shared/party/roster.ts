// Decides who loses a seat, and who is captain.

import { findSpider } from "../sim/lookup.ts";
import { msg } from "../words/message.ts";
import { forget, isFull, stopWaiting } from "./door.ts";
import type { Party, Seat } from "./party.ts";
import { announce, leadIn, nextPlayersIn, openLobby } from "./screens.ts";
import { awayMs, isConnected, keepBots, leaveToBot, peopleIn, seatOfDevice, seatOfPlayer, vacate } from "./seats.ts";
import { callUp } from "./turns.ts";

const CAPTAIN_GRACE_MS = 10_000;
/** How long a place waits for a device that has dropped. A guest's name, wins and points are kept after that. */
const HOLD_MS = { inLobby: 120_000, whenFull: 30_000, forPasserBy: 3000, atDoor: 10_000 };
/** A latecomer who drops sooner than this was only passing by. */
const PASSING_BY_MS = 20_000;

/** A latecomer may be anybody's second tab, so until the match is over they get a spider and no more. */
export const isLatecomer = ({ screen }: Party, seat: Seat): boolean =>
  screen.kind === "match" && !screen.match.starters.some(({ device }) => device === seat.device.id);

export const mayCaptain = (seat: Seat): boolean => seat.device.kind === "phone" && isConnected(seat);

/** Takes a device out of the party. */
export function remove(party: Party, id: string): void {
  const seat = seatOfDevice(party, id);
  forget(party, id);
  if (seat) unseat(party, seat);
  if (seat && peopleIn(party).length === 0 && party.screen.kind !== "lobby") openLobby(party);
}

export function reviewRoster(party: Party): void {
  const { screen, now } = party;
  const people = peopleIn(party);
  if (screen.kind !== "lobby") party.outOfLobbyAt = now;
  // When everyone is away at once it is the network's fault, and nobody loses their place to whoever is back first.
  if (!party.isOnline || (people.length > 0 && !people.some(isConnected))) party.outageAt = now;
  for (const waiter of party.door.knocks)
    if (awayMs(party, waiter) > HOLD_MS.atDoor) stopWaiting(party, waiter.device.id);

  // Bots that nobody asked for stay out of the lobby, or they would come and go as the guests arrive.
  if (screen.kind === "lobby") keepBots(party, party.settings.bots ?? 0);
  for (const seat of people) if (isGivenUp(party, seat)) unseat(party, seat);
  if (screen.kind === "lobby") callUp(party, nextPlayersIn(party));
  const captain = seatOfPlayer(party, party.captain);
  if (!captain || awayMs(party, captain) > CAPTAIN_GRACE_MS)
    party.captain = party.seats.find((seat) => mayCaptain(seat) && !isLatecomer(party, seat))?.id ?? party.captain;
}

/** A bot plays on for a spider that began the match, so that no team is left short. */
function unseat(party: Party, seat: Seat): void {
  const { screen } = party;
  if (leadIn(party) === seat.id) announce(party, msg("tv.news.lead-gone", { name: seat.name }));
  const isMissed = screen.kind === "match" && screen.match.starters.some(({ player }) => player === seat.id);
  if (isMissed && findSpider(party.world, seat.id)) leaveToBot(party, seat);
  else vacate(party, seat);
}

function isGivenUp(party: Party, seat: Seat): boolean {
  const { droppedAt, takenAt } = seat;
  if (droppedAt === null) return false;
  if (party.now - Math.max(droppedAt, party.outOfLobbyAt) > HOLD_MS.inLobby) return true;
  if (isLatecomer(party, seat) && seat.entry.played === 0 && droppedAt - takenAt < PASSING_BY_MS)
    return awayMs(party, seat) > HOLD_MS.forPasserBy;
  return isFull(party) && awayMs(party, seat) > HOLD_MS.whenFull;
}

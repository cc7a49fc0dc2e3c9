// Decides who gets a seat, who loses one, and who is captain.

import { lowest, tiedForHighest } from "../math/scalar.ts";
import { modeOf } from "../modes/modes.ts";
import { limits } from "../protocol/limits.ts";
import { TEAM_NAMES } from "../protocol/teams.ts";
import { findSpider } from "../sim/lookup.ts";
import { msg } from "../words/message.ts";
import { forget, stopWaiting } from "./door.ts";
import type { Device, MatchScreen, Party, Seat } from "./party.ts";
import { announce, leadIn, openLobby } from "./screens.ts";
import {
  addSeat,
  awayMs,
  botsIn,
  handOver,
  isConnected,
  keepBots,
  leaveToBot,
  peopleIn,
  seatOfDevice,
  seatOfPlayer,
  smallestTeam,
  vacate,
} from "./seats.ts";

const CAPTAIN_GRACE_MS = 10_000;
/** How long a place waits for a device that has dropped. A guest's name and wins are kept after that. */
const HOLD_MS = { inLobby: 120_000, whenWanted: 10_000, whenWantedInPlay: 30_000, forPasserBy: 3000, atDoor: 10_000 };
/** A latecomer who drops sooner than this was only passing by. */
const PASSING_BY_MS = 20_000;
/** Long enough to look up from the phone, and see which spider is theirs. */
const LATECOMER_SOUGHT_MS = 6000;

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
  for (const waiter of [...party.queue, ...party.door.knocks])
    if (awayMs(party, waiter) > HOLD_MS.atDoor) stopWaiting(party, waiter.device.id);

  // Bots that nobody asked for stay out of the lobby, or they would come and go as the guests arrive.
  if (screen.kind === "lobby") keepBots(party, party.settings.bots ?? 0);
  seatQueue(party);
  for (const seat of people) {
    if (!isGivenUp(party, seat)) continue;
    unseat(party, seat);
    seatQueue(party);
  }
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
  if (isLatecomer(party, seat) && droppedAt - takenAt < PASSING_BY_MS) return awayMs(party, seat) > HOLD_MS.forPasserBy;
  const isInPlay = party.screen.kind === "match" && findSpider(party.world, seat.id) !== undefined;
  return party.queue.length > 0 && awayMs(party, seat) > HOLD_MS[isInPlay ? "whenWantedInPlay" : "whenWanted"];
}

function seatQueue(party: Party): void {
  const { screen } = party;
  for (const { device } of party.queue) {
    const hasRoom = party.seats.length < limits.players;
    if (screen.kind === "match") seatLatecomer(party, screen, device, hasRoom);
    else {
      const [bot] = botsIn(party);
      if (!hasRoom && bot) vacate(party, bot);
      if (hasRoom || bot) addSeat(party, device, smallestTeam(party));
    }
  }
}

/** Whoever left gets their own spider back. Anyone else gets none that leads, or that has passed a person. */
function seatLatecomer(party: Party, { match }: MatchScreen, device: Device, hasRoom: boolean): void {
  const runners = modeOf(match.start.mode).race?.(party.world) ?? [];
  const progressOf = (team: string): number => runners.find((runner) => runner.team === team)?.share ?? 0;
  const inPlay = TEAM_NAMES.filter((name) => party.seats.some(({ team }) => team === name));
  const leaders = tiedForHighest(inPlay, progressOf);
  const trailing = TEAM_NAMES.filter((name) => leaders.length === inPlay.length || !leaders.includes(name));
  const most = hasRoom ? Math.min(...peopleIn(party).map(({ team }) => progressOf(team))) : Infinity;
  const own = match.starters.find((starter) => starter.device === device.id);
  const bots = botsIn(party);
  const behind = bots.filter(({ team }) => trailing.includes(team) && progressOf(team) <= most);
  const bot = bots.find(({ id }) => id === own?.player) ?? lowest(behind, ({ team }) => progressOf(team));
  if (bot) handOver(party, bot, device);
  const seat = bot ?? (hasRoom && addSeat(party, device, smallestTeam(party, trailing)));
  if (seat) seat.soughtUntil = party.now + LATECOMER_SOUGHT_MS;
}

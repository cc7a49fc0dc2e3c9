// Who plays, when there are more guests than places, and how a newcomer is fitted in.

import { lastOf, lowest, tiedForHighest } from "../math/scalar.ts";
import { modeOf } from "../modes/modes.ts";
import { limits } from "../protocol/limits.ts";
import { TEAM_NAMES, type TeamName } from "../protocol/teams.ts";
import type { Device, MatchScreen, Party, Seat } from "./party.ts";
import {
  addSeat,
  botsOldestFirst,
  handOver,
  isBot,
  isConnected,
  leastWorn,
  peopleIn,
  playersIn,
  smallestTeam,
  twoTeamsIn,
  vacate,
} from "./seats.ts";

/** Long enough to look up from the phone, and see which spider is theirs. */
const LATECOMER_SOUGHT_MS = 6000;

export const hasCrowd = (party: Party): boolean => peopleIn(party).length > limits.players;

/** Those who are awake and have played least. A sleeper keeps its turn for later. `lead` always plays. */
export function whoseTurn(party: Party, lead: Seat | undefined): Seat[] {
  if (!hasCrowd(party)) return party.seats;
  return peopleIn(party)
    .sort(
      (one, other) =>
        Number(other === lead) - Number(one === lead) ||
        Number(isConnected(other)) - Number(isConnected(one)) ||
        one.turns - other.turns ||
        one.lastTurnAt - other.lastTurnAt,
    )
    .slice(0, limits.players);
}

/** Puts just these on the field. Those who come on take the colours of those who go off, so the teams stay as they were. */
export function callUp(party: Party, called: readonly Seat[]): void {
  const leaving = playersIn(party).filter((seat) => !called.includes(seat));
  const freed = leaving.map(({ team }) => team);
  for (const seat of leaving) seat.isPlaying = false;
  const keepsColour = (seat: Seat): boolean =>
    freed.includes(seat.team) && freed.splice(freed.indexOf(seat.team), 1).length > 0;
  const coming = called.filter(({ isPlaying }) => !isPlaying);
  const changing = leaving.length > 0 || hasCrowd(party) ? coming.filter((seat) => !keepsColour(seat)) : [];
  for (const seat of coming) seat.isPlaying = !changing.includes(seat);
  for (const seat of changing) Object.assign(seat, { team: freed.shift() ?? smallestTeam(party), isPlaying: true });
}

/** Which side has this pick. They go 0, 1, 1, 0, so that picking first is no advantage. */
export const sideWithPick = (pick: number, sides: number): number => Math.ceil(pick / 2) % sides;

/** A party that is in two teams keeps them. Any other is dealt out so that the leaders are on different sides. */
export function dealInto(party: Party, sides: readonly TeamName[]): void {
  const teams = twoTeamsIn(party);
  const bestFirst = playersIn(party).sort(
    (one, other) => Number(isBot(one)) - Number(isBot(other)) || other.entry.points - one.entry.points,
  );
  for (const [pick, seat] of bestFirst.entries()) {
    seat.ownTeam = seat.team;
    seat.team = sides[teams?.indexOf(seat.team) ?? sideWithPick(pick, sides.length)] ?? seat.team;
  }
}

export function undeal({ seats }: Party): void {
  for (const seat of seats) Object.assign(seat, { team: seat.ownTeam ?? seat.team, ownTeam: null });
}

/** On the field if there is room, and otherwise in the crowd. Bots make way. */
export function seatNewcomer(party: Party, device: Device): void {
  const { screen } = party;
  if (screen.kind === "match") {
    seatLatecomer(party, screen, device);
    return;
  }
  const bot = lastOf(botsOldestFirst(party));
  if (party.seats.length >= limits.players && bot) vacate(party, bot);
  addSeat(party, device, party.seats.length < limits.players ? smallestTeam(party) : null);
}

/** Whoever left gets their own spider back. Anyone else gets none that leads, or that has passed a person. */
function seatLatecomer(party: Party, { match }: MatchScreen, device: Device): void {
  const { race, sides } = modeOf(match.start.mode);
  const runners = race?.(party.world) ?? [];
  const progressOf = (team: string): number => runners.find((runner) => runner.team === team)?.share ?? 0;
  const players = playersIn(party);
  // A play-off is only for those who tied.
  const isOpen = !party.cup?.playOffs;
  const hasRoom = isOpen && party.seats.length < limits.players;
  const inPlay = TEAM_NAMES.filter((name) => players.some(({ team }) => team === name));
  const leaders = tiedForHighest(inPlay, progressOf);
  const trailing = TEAM_NAMES.filter((name) => leaders.length === inPlay.length || !leaders.includes(name));
  const most = hasRoom
    ? Math.min(...players.filter((seat) => !isBot(seat)).map(({ team }) => progressOf(team)))
    : Infinity;
  const own = match.starters.find((starter) => starter.device === device.id);
  const bots = players.filter(isBot);
  const behind = bots.filter(({ team }) => isOpen && trailing.includes(team) && progressOf(team) <= most);
  const bot = bots.find(({ id }) => id === own?.player) ?? lowest(behind, ({ team }) => progressOf(team));
  if (bot) handOver(party, bot, device);
  const team = sides ? leastWorn(party, sides) : smallestTeam(party, trailing);
  const seat = bot ?? addSeat(party, device, hasRoom ? team : null);
  if (sides && !bot && hasRoom)
    seat.ownTeam = lowest(TEAM_NAMES, (name) => players.filter(({ ownTeam }) => ownTeam === name).length) ?? null;
  seat.soughtUntil = party.now + LATECOMER_SOUGHT_MS;
}

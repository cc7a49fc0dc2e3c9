// Who is seated, and what happens to a seat as people come and go. roster.ts decides when.

import type { Costume } from "../art/spider.ts";
import { pick } from "../math/random.ts";
import { lowest } from "../math/scalar.ts";
import { limits } from "../protocol/limits.ts";
import { distinctName } from "../protocol/names.ts";
import { TEAM_NAMES, type TeamName } from "../protocol/teams.ts";
import type { PlayerId, TeamId } from "../sim/ids.ts";
import type { Player } from "../sim/world.ts";
import { neutralFeed } from "./command-feed.ts";
import { type Absentee, type Device, type Entry, LONG_AGO, type Party, type Seat, type Waiter } from "./party.ts";

/** One phone with ever new secrets could otherwise fill the memory. */
const ABSENTEES_KEPT = 200;

export const isConnected = ({ droppedAt }: Waiter): boolean => droppedAt === null;

export const isBot = ({ device }: Seat): boolean => device.kind === "bot";

/** Whether it comes through the relay. */
export const isRemote = ({ kind }: Device): boolean => kind === "phone" || kind === "remote-pad" || kind === "screen";

export const playerOf = ({ id, team, assisted }: Seat): Player => ({ id, team: team as TeamId, assisted });

export const peopleIn = ({ seats }: Party): Seat[] => seats.filter((seat) => !isBot(seat));

export const botsIn = ({ seats }: Party): Seat[] => seats.filter(isBot);

/** The newest are the first to make way, so a stand-in goes before a bot that has played all along. */
export const botsOldestFirst = (party: Party): Seat[] =>
  botsIn(party).sort((one, other) => one.takenAt - other.takenAt);

export const roomForBots = (party: Party): number => Math.max(0, limits.players - peopleIn(party).length);

/** Those who have a place on the field, bots included. */
export const playersIn = ({ seats }: Party): Seat[] => seats.filter(({ isPlaying }) => isPlaying);

export const membersOf = ({ seats }: Party, team: TeamName): Seat[] =>
  seats.filter((seat) => seat.isPlaying && seat.team === team);

export function costumeOf(party: Party, seat: Seat): Costume {
  const team = seat.isPlaying ? membersOf(party, seat.team) : [];
  return { team: seat.team, member: team.length > 1 ? team.indexOf(seat) + 1 : 0, isBot: isBot(seat) };
}

export const seatOfDevice = ({ seats }: Party, id: string): Seat | undefined =>
  seats.find(({ device }) => device.id === id);

export const seatOfPlayer = ({ seats }: Party, player: number | null): Seat | undefined =>
  seats.find(({ id }) => id === player);

export const absenteeOf = ({ absentees }: Party, id: string): Absentee | undefined =>
  absentees.find(({ device }) => device === id);

/** How long it has been away, not counting any time when nobody could be heard. */
export const awayMs = ({ now, outageAt }: Party, { droppedAt }: Waiter): number =>
  now - Math.max(droppedAt ?? now, outageAt);

export const BLANK_ENTRY: Entry = { points: 0, gained: 0, played: 0, treats: 0, slump: 0, best: null };

export const blankSeat = (id: PlayerId, device: Device, name: string, team: TeamName, now: number): Seat => ({
  id,
  device,
  droppedAt: null,
  feed: neutralFeed(),
  name,
  team,
  ownTeam: null,
  isPlaying: true,
  turns: 0,
  lastTurnAt: LONG_AGO,
  entry: BLANK_ENTRY,
  backs: null,
  cheeredAt: LONG_AGO,
  mayTreatAt: LONG_AGO,
  assisted: false,
  wins: 0,
  takenAt: now,
  playedAt: LONG_AGO,
  soughtUntil: LONG_AGO,
  roundTripMs: 0,
  lastSerial: null,
  tv: null,
  buzz: { count: 0, kind: "good" },
});

export function cheerfulName(party: Party): string {
  const taken = [...party.seats, ...party.door.knocks, ...party.watchers].flatMap(({ name }) => name ?? []);
  const free = party.cheerfulNames.filter((name) => !taken.includes(name));
  return distinctName(pick(party.random, free.length > 0 ? free : party.cheerfulNames), taken);
}

/** A bot gives way to a guest who wants its name. */
export function rename(party: Party, seat: Seat, name: string): void {
  const others = party.seats.filter((other) => other !== seat);
  const taken = others.filter((other) => !isBot(other)).map((other) => other.name);
  seat.name = distinctName(name, taken);
  for (const bot of others.filter(isBot))
    if (distinctName(bot.name, [seat.name]) !== bot.name) bot.name = cheerfulName(party);
}

/** Its two colours, if the party is in two teams and not merely two people. */
export function twoTeamsIn(party: Party): TeamName[] | null {
  const worn = TEAM_NAMES.filter((team) => membersOf(party, team).length > 0);
  return worn.length === 2 && playersIn(party).length > 2 ? worn : null;
}

export const leastWorn = (party: Party, among: readonly TeamName[]): TeamName =>
  lowest(among, (team) => membersOf(party, team).length) ?? TEAM_NAMES[0];

/** The team for a newcomer. A party that is in two teams stays so. */
export function smallestTeam(party: Party, among: readonly TeamName[] = TEAM_NAMES): TeamName {
  const sides = twoTeamsIn(party)?.filter((team) => among.includes(team)) ?? [];
  return leastWorn(party, sides.length > 0 ? sides : among);
}

export function remember(party: Party, absentee: Absentee): void {
  const others = party.absentees.filter(({ device }) => device !== absentee.device);
  // The newest with the least to lose makes way, so that a flood of strangers cannot push a guest out.
  const forgotten =
    others.length >= ABSENTEES_KEPT && lowest([...others].reverse(), ({ wins, entry }) => wins + entry.points);
  party.absentees = [...others.filter((other) => other !== forgotten), absentee];
}

/** With no team, the seat is in the crowd. */
export function addSeat(party: Party, device: Device, team: TeamName | null): Seat {
  // A guest keeps their number, because a mode's options may name them by it.
  const former = absenteeOf(party, device.id)?.player;
  const id = former && !seatOfPlayer(party, former) ? former : (++party.seatsMade as PlayerId);
  const colour = team ?? TEAM_NAMES[id % TEAM_NAMES.length] ?? TEAM_NAMES[0];
  const seat = { ...blankSeat(id, device, cheerfulName(party), colour, party.now), isPlaying: team !== null };
  party.seats.push(seat);
  welcome(party, seat);
  return seat;
}

export function vacate(party: Party, seat: Seat): void {
  seeOff(party, seat);
  party.seats = party.seats.filter((other) => other !== seat);
}

/** Passes a seat, and so its spider, between a bot and a guest. What either has won is their own. */
export function handOver(party: Party, seat: Seat, device: Device): void {
  seeOff(party, seat);
  changeDevice(party, seat, device);
  welcome(party, seat);
}

/** A second phone carries on for one that has died. The score stays with the seat, and neither phone's own is touched. */
export function carryOn(party: Party, seat: Seat, device: Device): void {
  const { name, assisted, wins, entry, turns, lastTurnAt } = seat;
  if (!absenteeOf(party, seat.device.id))
    remember(party, { device: seat.device.id, player: null, name, assisted, wins: 0, entry: BLANK_ENTRY });
  if (party.captain === seat.id) party.captain = null;
  changeDevice(party, seat, device);
  Object.assign(seat, { wins, entry, turns, lastTurnAt });
}

function changeDevice({ now }: Party, seat: Seat, device: Device): void {
  const { id, name, team, ownTeam, isPlaying, assisted } = seat;
  Object.assign(seat, blankSeat(id, device, name, team, now), { ownTeam, isPlaying, assisted });
}

/** For a player who leaves in mid-match, so that their team is not left short. */
export function leaveToBot(party: Party, seat: Seat): void {
  handOver(party, seat, { kind: "bot", id: `bot ${seat.id}` });
  // A name may be the very reason for a kick.
  seat.name = cheerfulName(party);
}

/** Adds or removes bots until there are `count`, or as many as the people leave room for. */
export function keepBots(party: Party, count: number): void {
  const wanted = Math.min(count, roomForBots(party));
  for (const bot of botsOldestFirst(party).slice(wanted)) vacate(party, bot);
  while (botsIn(party).length < wanted)
    addSeat(party, { kind: "bot", id: `bot ${party.seatsMade + 1}` }, smallestTeam(party));
}

function seeOff(party: Party, seat: Seat): void {
  const { id: player, device, name, assisted, wins, entry } = seat;
  if (!isBot(seat)) remember(party, { device: device.id, player, name, assisted, wins, entry });
  if (party.captain === seat.id) party.captain = null;
}

/** Gives a guest back what they had. A newcomer is no worse off than last place, and is owed no more turns than most. */
function welcome(party: Party, seat: Seat): void {
  const absentee = absenteeOf(party, seat.device.id);
  if (absentee) {
    party.absentees = party.absentees.filter((other) => other !== absentee);
    rename(party, seat, absentee.name);
    Object.assign(seat, { assisted: absentee.assisted, wins: absentee.wins, entry: absentee.entry });
  }
  const others = party.seats.filter((other) => other !== seat);
  if (others.length === 0) return;
  const lastPlace = Math.min(...others.map(({ entry }) => entry.points));
  seat.entry = { ...seat.entry, points: Math.max(seat.entry.points, lastPlace) };
  const turns = others
    .filter((other) => !isBot(other))
    .map((other) => other.turns)
    .sort((one, other) => one - other);
  seat.turns = turns[Math.floor(turns.length / 2)] ?? 0;
}

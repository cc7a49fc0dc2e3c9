// Which phones, keyboards, gamepads and screens may come in.

import { limits } from "../protocol/limits.ts";
import type { HostsRefusal } from "../protocol/messages.ts";
import type { DoorPanel } from "../protocol/notices.ts";
import type { PlayerId } from "../sim/ids.ts";
import { neutralFeed } from "./command-feed.ts";
import type { Device, Knock, Party, Seat, Waiter } from "./party.ts";
import {
  absenteeOf,
  BLANK_ENTRY,
  carryOn,
  cheerfulName,
  isConnected,
  isRemote,
  peopleIn,
  remember,
  seatOfDevice,
  vacate,
} from "./seats.ts";
import { seatNewcomer } from "./turns.ts";

/** The oldest are forgotten past this, or one phone with ever new secrets could fill the memory. */
const DEVICES_KEPT = 200;
/** The kicked can come back as strangers in a new tab, so for this long strangers need a yes. */
const WARY_MS = 600_000;
/** One person can keep only one tab busy, so a phone that has been played this lately is somebody's own. */
const IDLE_MS = 10_000;
const MOST_KNOCKING = 8;
/** The captain's status has room for no more. Earlier ones show as these are let back in. */
const KICKED_SHOWN = 12;

/** The players whose phones have dropped, which another phone may ask for. */
export const deadSeatsIn = ({ seats }: Party): Seat[] =>
  seats.filter((seat) => seat.device.kind === "phone" && seat.isPlaying && !isConnected(seat));

const deadSeat = (party: Party, player: PlayerId | null): Seat | undefined =>
  deadSeatsIn(party).find(({ id }) => id === player);

export const knockOf = ({ door }: Party, id: string): Knock | undefined =>
  door.knocks.find(({ device }) => device.id === id);

/** Everyone who is seated or knocking. */
export const everyoneAt = (party: Party): Waiter[] => [...peopleIn(party), ...party.door.knocks];

export const isOpenToStrangers = ({ door, now }: Party): boolean => !door.isLocked && now >= door.waryUntil;

/** Whether a device would be let in with no question. */
export function isOpenTo(party: Party, id: string): boolean {
  const { admitted, barred } = party.door;
  const isKnown = seatOfDevice(party, id) !== undefined || admitted.includes(id);
  return !barred.includes(id) && (isKnown || isOpenToStrangers(party));
}

/** Why a device that arrived now would be turned away, if it would. `wants` is a seat whose phone has died. */
export function refusalFor(party: Party, id: string, wants: PlayerId | null): HostsRefusal | null {
  if (party.door.barred.includes(id)) return "kicked";
  if (deadSeat(party, wants) || everyoneAt(party).some(({ device }) => device.id === id)) return null;
  if (!isOpenTo(party, id)) return party.door.isLocked ? "locked" : null;
  return isFull(party) ? "room-full" : null;
}

/** The phones that nobody is playing, whether seated or knocking. */
export function idlersIn(party: Party): Device[] {
  const playing = party.seats.filter(({ id, playedAt }) => id === party.captain || party.now - playedAt <= IDLE_MS);
  return everyoneAt(party)
    .map(({ device }) => device)
    .filter((device) => isRemote(device) && !playing.some((seat) => seat.device.id === device.id));
}

export function doorPanelOf(party: Party): DoorPanel {
  const { isLocked, knocks, barred } = party.door;
  return {
    isLocked,
    knocking: knocks.map(({ device, name, wants }) => ({
      device: device.id,
      name,
      seat: deadSeat(party, wants)?.name ?? null,
    })),
    kicked: barred.slice(-KICKED_SHOWN).map((device) => ({ device, name: absenteeOf(party, device)?.name ?? null })),
    screens: party.watchers.flatMap(({ id, name }) => (name === null ? [] : { device: id, name })),
    idle: idlersIn(party).length,
  };
}

/** Seats a device or has it knock, unless it is refused. */
export function arrive(party: Party, device: Device, wants: PlayerId | null): void {
  if (refusalFor(party, device.id, wants)) return;
  if (isOpenTo(party, device.id)) enter(party, device, wants);
  else addKnock(party, device, wants);
}

export function addKnock(party: Party, device: Device, wants: PlayerId | null): void {
  const { door } = party;
  const known = knockOf(party, device.id);
  const knock = { device, name: known?.name ?? cheerfulName(party), wants, droppedAt: null };
  // The newest stay, so that a flood of tabs cannot keep a guest from asking.
  door.knocks = known
    ? door.knocks.map((other) => (other === known ? knock : other))
    : [...door.knocks, knock].slice(-MOST_KNOCKING);
}

/** It has gone away, as of `since`. Its place is held for a while. */
export function drop(party: Party, id: string, since: number): void {
  for (const waiter of everyoneAt(party)) if (waiter.device.id === id) waiter.droppedAt ??= since;
  const seat = seatOfDevice(party, id);
  if (seat) seat.feed = neutralFeed();
  party.watchers = party.watchers.filter((watcher) => watcher.id !== id);
}

/** Says yes to a knock, or pardons one who was kicked. */
export function letIn(party: Party, id: string): void {
  const { door } = party;
  const knock = knockOf(party, id);
  if (!knock && !door.barred.includes(id)) return;
  door.barred = door.barred.filter((other) => other !== id);
  noteAdmitted(party, id);
  stopWaiting(party, id);
  // A screen comes in with its next report.
  if (!knock || knock.device.kind === "screen") return;
  enter(party, knock.device, knock.wants);
  if (knock.droppedAt !== null) drop(party, id, knock.droppedAt);
}

/** Says no to a knock, or removes a screen. */
export function keepOut(party: Party, id: string): void {
  const name = (knockOf(party, id) ?? party.watchers.find((watcher) => watcher.id === id))?.name;
  if (!name) return;
  drop(party, id, party.now);
  remember(party, {
    player: null,
    assisted: false,
    wins: 0,
    entry: BLANK_ENTRY,
    ...absenteeOf(party, id),
    device: id,
    name,
  });
  bar(party, id);
}

export function bar(party: Party, id: string): void {
  forget(party, id);
  party.door.barred = [...party.door.barred, id].slice(-DEVICES_KEPT);
  party.door.waryUntil = party.now + WARY_MS;
}

/** Everyone else is a stranger, so that tabs which are asleep now cannot wake and walk in. */
export function admitOnlyThoseSeated(party: Party): void {
  const isHere = (id: string): unknown => seatOfDevice(party, id) ?? party.watchers.find((other) => other.id === id);
  party.door.admitted = party.door.admitted.filter(isHere);
  party.door.waryUntil = party.now + WARY_MS;
}

/** It is a stranger from now on. */
export function forget(party: Party, id: string): void {
  const { door } = party;
  stopWaiting(party, id);
  door.admitted = door.admitted.filter((other) => other !== id);
  // The guests whom it was locked for have all gone, and no phone could get in to unlock it.
  if (door.admitted.length === 0) door.isLocked = false;
}

export function stopWaiting(party: Party, id: string): void {
  party.door.knocks = party.door.knocks.filter(({ device }) => device.id !== id);
}

export const isFull = (party: Party): boolean => peopleIn(party).length >= limits.guests;

function enter(party: Party, device: Device, wants: PlayerId | null): void {
  if (knockOf(party, device.id)) stopWaiting(party, device.id);
  const own = seatOfDevice(party, device.id);
  // A phone that was put in the crowd may come back with a ticket for a seat that is playing.
  const dead = !own?.isPlaying && deadSeat(party, wants);
  if (dead) {
    if (own) vacate(party, own);
    carryOn(party, dead, device);
  } else if (own) Object.assign(own, { droppedAt: null, feed: neutralFeed() });
  else if (!isFull(party)) seatNewcomer(party, device);
  noteAdmitted(party, device.id);
}

export function noteAdmitted({ door }: Party, id: string): void {
  door.admitted = [...door.admitted.filter((other) => other !== id), id].slice(-DEVICES_KEPT);
}

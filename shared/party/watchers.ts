// The screens elsewhere that show this party: which may, and how late they make their players.

import { limits } from "../protocol/limits.ts";
import type { HostsRefusal } from "../protocol/messages.ts";
import { phoneBehind, screenIdOf, tagOf } from "../protocol/watching.ts";
import { addKnock, isOpenTo, noteAdmitted, stopWaiting } from "./door.ts";
import type { Party, Seat, Watcher } from "./party.ts";
import { cheerfulName, seatOfDevice } from "./seats.ts";

export const watcherOf = ({ watchers }: Party, id: string): Watcher | undefined =>
  watchers.find((watcher) => watcher.id === id);

const isGuestsOwn = (party: Party, id: string): boolean => seatOfDevice(party, phoneBehind(id)) !== undefined;

/** Why a screen that reported now would be turned away, if it would. */
export function refusalForScreen(party: Party, id: string): HostsRefusal | null {
  const { door, watchers } = party;
  if (door.barred.includes(id) || door.barred.includes(phoneBehind(id))) return "kicked";
  if (isGuestsOwn(party, id) || watcherOf(party, id)) return null;
  if (door.isLocked && !isOpenTo(party, id)) return "locked";
  return watchers.filter(({ name }) => name !== null).length >= limits.screens ? "room-full" : null;
}

/** Lets a screen watch or has it knock, unless it is refused. */
export function watch(party: Party, id: string, delayTicks: number): void {
  if (refusalForScreen(party, id)) return;
  const known = watcherOf(party, id);
  if (known) known.delayTicks = delayTicks;
  else if (isGuestsOwn(party, id)) party.watchers.push({ id, name: null, delayTicks });
  else if (!isOpenTo(party, id)) addKnock(party, { kind: "screen", id }, null);
  else {
    stopWaiting(party, id);
    noteAdmitted(party, id);
    party.watchers.push({ id, name: cheerfulName(party), delayTicks });
  }
}

/** A phone's picture goes with its seat. */
export function reviewWatchers(party: Party): void {
  party.watchers = party.watchers.filter(({ id, name }) => name !== null || isGuestsOwn(party, id));
}

/** It is 0 for whoever looks at the host's own screen. */
export function delayTicksOf(party: Party, { device, tv }: Seat): number {
  const watcher = watcherOf(party, screenIdOf(device.id)) ?? party.watchers.find(({ id }) => tagOf(id) === tv);
  return watcher?.delayTicks ?? 0;
}

// The only ways to make a party and to change one.

import { createRandom } from "../math/random.ts";
import type { ModeId } from "../modes/modes.ts";
import { type Command, isHeld } from "../protocol/command.ts";
import type { Request } from "../protocol/messages.ts";
import { isTilted } from "../sim/creatures/stick.ts";
import type { PlayerId } from "../sim/ids.ts";
import { type Message, msg } from "../words/message.ts";
import { bringWebs } from "./brought-webs.ts";
import { acceptCommand, neutralFeed } from "./command-feed.ts";
import { arrive, drop, everyoneAt } from "./door.ts";
import { type Device, LONG_AGO, type Party, type Settings } from "./party.ts";
import { handleRequest } from "./requests.ts";
import { remove, reviewRoster } from "./roster.ts";
import { announce, createLobby, openLobby, resume, reviewPause } from "./screens.ts";
import { isConnected, isRemote, seatOfDevice, seatOfPlayer } from "./seats.ts";
import { type Played, tick } from "./tick.ts";
import { reviewWatchers, watch } from "./watchers.ts";

export type Action =
  | { readonly type: "tick" }
  /** `wants` is a seat whose phone has died, for a device that has shown that seat's ticket. */
  | { readonly type: "arrive"; readonly device: Device; readonly wants?: PlayerId | null }
  /** A screen elsewhere has reported. */
  | { readonly type: "watch"; readonly screen: string; readonly delayTicks: number }
  /** It has not been heard from for `silentMs`. */
  | { readonly type: "drop"; readonly device: string; readonly silentMs?: number }
  /** With no device, it comes from the big screen. */
  | { readonly type: "request"; readonly device: string | null; readonly request: Request }
  /** With no command, the player's stick goes neutral and their aim is called off. */
  | { readonly type: "command"; readonly player: PlayerId; readonly command: Command | null }
  | { readonly type: "set-hidden"; readonly isHidden: boolean }
  /** While the relay cannot be reached, every phone and screen is away. */
  | { readonly type: "set-online"; readonly isOnline: boolean }
  /** The text is a file's, or has a link in it. */
  | { readonly type: "bring-webs"; readonly text: string }
  | { readonly type: "set-cheerful-names"; readonly names: readonly string[] }
  | { readonly type: "set-record"; readonly mode: ModeId; readonly record: unknown }
  /** Shows passing news, or with no message takes it down. Grave news stays up either way. */
  | { readonly type: "announce"; readonly message: Message | null }
  /** The host page has been loaded again, so no device is here until it says so. */
  | { readonly type: "reload" }
  /** Something threw, so the world is beyond trust. */
  | { readonly type: "crash" };

export interface Opening {
  readonly settings: Settings;
  /** Of the first match. */
  readonly seed: number;
  readonly cheerfulNames: readonly string[];
}

export const createParty = ({ settings, seed, cheerfulNames }: Opening): Party => ({
  now: 0,
  random: createRandom(seed),
  cheerfulNames,
  settings,
  nextSeed: seed,
  webs: [],
  webPieces: [],
  seats: [],
  seatsMade: 0,
  captain: null,
  absentees: [],
  door: { isLocked: false, waryUntil: LONG_AGO, barred: [], admitted: [], knocks: [] },
  watchers: [],
  ...createLobby(seed, settings),
  cup: null,
  cupGames: [],
  news: null,
  matchesPlayed: {},
  records: {},
  learnt: [],
  guestsMayPauseAt: LONG_AGO,
  isHidden: false,
  isOnline: true,
  outOfLobbyAt: LONG_AGO,
  outageAt: LONG_AGO,
});

/** Changes the party in place. The same actions at the same times always give the same party. */
export function apply(party: Party, action: Action, now: number): Played | null {
  party.now = now;
  // Commands come by the thousand, and change nothing that a review looks at.
  if (action.type === "command") {
    obey(party, action.player, action.command);
    return null;
  }
  if (action.type !== "tick") change(party, action);
  if (party.news && now >= party.news.until) party.news = null;
  reviewRoster(party);
  reviewWatchers(party);
  if (party.screen.kind === "match") reviewPause(party, party.screen);
  return action.type === "tick" ? tick(party) : null;
}

function obey(party: Party, player: PlayerId, command: Command | null): void {
  const seat = seatOfPlayer(party, player);
  if (!seat) return;
  if (command) acceptCommand(seat.feed, command);
  else seat.feed = neutralFeed();
  // A bot that minds a dropped phone's spider does not count as its player.
  if (command && isConnected(seat) && (isTilted(command) || isHeld(command))) seat.playedAt = party.now;
}

function change(party: Party, action: Exclude<Action, { type: "tick" | "command" }>): void {
  switch (action.type) {
    case "arrive":
      arrive(party, action.device, action.wants ?? null);
      return;
    case "watch":
      watch(party, action.screen, action.delayTicks);
      return;
    case "drop":
      drop(party, action.device, party.now - (action.silentMs ?? 0));
      return;
    case "request": {
      const { device, request } = action;
      const asker = device === null ? "host" : seatOfDevice(party, device);
      if (asker && asker !== "host" && request.serial !== undefined) {
        if (request.serial === asker.lastSerial) return;
        asker.lastSerial = request.serial;
      }
      // A phone that is only knocking may leave too.
      if (device !== null && request.type === "leave") remove(party, device);
      else if (asker) handleRequest(party, asker, request);
      return;
    }
    case "set-cheerful-names":
      party.cheerfulNames = action.names;
      return;
    case "set-hidden":
      party.isHidden = action.isHidden;
      return;
    case "set-online":
      party.isOnline = action.isOnline;
      if (!action.isOnline) dropEvery(party, isRemote);
      return;
    case "bring-webs":
      bringWebs(party, action.text);
      return;
    case "set-record":
      party.records[action.mode] = action.record;
      return;
    case "announce":
      if (party.news?.isGrave) return;
      if (action.message) announce(party, action.message);
      else party.news = null;
      return;
    case "reload":
      party.isOnline = false;
      dropEvery(party, () => true);
      // Nobody is ready to play at the moment that the picture comes back.
      if (party.screen.kind === "match" && !party.screen.pause) resume(party, party.screen);
      return;
    case "crash":
      openLobby(party);
      announce(party, msg("news.crash"), true);
      return;
  }
}

function dropEvery(party: Party, isGone: (device: Device) => boolean): void {
  party.watchers = [];
  for (const { device } of everyoneAt(party)) if (isGone(device)) drop(party, device.id, party.now);
}

// Who may ask for what, and what comes of it.

import { MODE_IDS } from "../modes/modes.ts";
import { timing } from "../protocol/limits.ts";
import type { Request } from "../protocol/messages.ts";
import { tidyName } from "../protocol/names.ts";
import { admitOnlyThoseSeated, bar, idlersIn, keepOut, letIn } from "./door.ts";
import type { Party, Pause, ResultsScreen, Seat } from "./party.ts";
import { isLatecomer, mayCaptain, remove } from "./roster.ts";
import { endsByItself, openLobby, pause, resume, startMatch } from "./screens.ts";
import { isBot, isConnected, peopleIn, rename, seatOfPlayer } from "./seats.ts";
import { choose } from "./settings.ts";

/** A seated player, or whoever has the host page's keyboard and mouse. */
export type Asker = Seat | "host";

/** How long a spider is pointed out to a player who has asked where it is. */
const LOCATE_MS = 2000;

const isInCharge = (party: Party, asker: Asker): boolean => asker === "host" || asker.id === party.captain;

/** Whoever is in charge may also pause during a guest's pause, which then lasts. */
export function mayPause(party: Party, asker: Asker): boolean {
  const { screen } = party;
  if (screen.kind !== "match") return false;
  if (asker === "host" || isInCharge(party, asker)) return !screen.pause || screen.pause.by === "guest";
  return !screen.pause && party.now >= party.guestsMayPauseAt && !isLatecomer(party, asker);
}

export function mayResume(party: Party, asker: Asker): boolean {
  const current = party.screen.kind === "match" && party.screen.pause;
  if (!current || endsByItself(current)) return false;
  return isInCharge(party, asker) || (asker !== "host" && current.by === "guest" && current.player === asker.id);
}

export const mayBeMadeCaptain = (party: Party, seat: Seat): boolean => mayCaptain(seat) && seat.id !== party.captain;

export const mayKick = (asker: Asker, seat: Seat): boolean => seat !== asker && !isBot(seat);

/** Does what was asked, if the asker may ask it now. Anything else is ignored. */
export function handleRequest(party: Party, asker: Asker, request: Request): void {
  const { screen } = party;
  if (screen.kind === "match" && request.type === "pause" && mayPause(party, asker))
    pause(party, screen, pauseBy(party, asker));
  if (screen.kind === "match" && request.type === "resume" && mayResume(party, asker)) resume(party, screen);
  if (asker !== "host") handleOwnRequest(party, asker, request);
  if (isInCharge(party, asker)) handleCaptainsRequest(party, asker, request);
}

function pauseBy(party: Party, asker: Asker): Pause {
  if (asker === "host") return { by: "host" };
  const { id, name } = asker;
  return id === party.captain ? { by: "captain", name } : { by: "guest", name, player: id, since: party.now };
}

function handleOwnRequest(party: Party, seat: Seat, request: Request): void {
  if (request.type === "ping") seat.roundTripMs = request.roundTripMs;
  if (request.type === "rename") rename(party, seat, tidyName(request.name) ?? seat.name);
  if (request.type === "locate" && party.now > seat.soughtUntil) seat.soughtUntil = party.now + LOCATE_MS;
  if (request.type === "set-assist" && request.player === seat.id) seat.assisted = request.assisted;
  if (request.type === "pick-team" && party.screen.kind === "lobby") seat.team = request.team;
}

function handleCaptainsRequest(party: Party, asker: Asker, request: Request): void {
  const { screen } = party;
  const isLobby = screen.kind === "lobby";
  const seat = "player" in request ? seatOfPlayer(party, request.player) : undefined;
  const mayMoveOn = screen.kind !== "results" || party.now >= screen.since + timing.resultsWakeMs;
  if (request.type === (screen.kind === "match" ? "restart" : "start") && mayMoveOn) startMatch(party);
  if (request.type === "play" && screen.kind === "results" && mayMoveOn) playNext(party, screen, request.game);
  if (request.type === "to-lobby" && mayMoveOn && !isLobby) openLobby(party);
  if (request.type === "choose" && isLobby) choose(party, request.offer, request.choice);
  if (request.type === "set-assist" && seat) seat.assisted = request.assisted;
  if (request.type === "make-captain" && seat && mayBeMadeCaptain(party, seat)) party.captain = seat.id;
  if (request.type === "set-lock") party.door.isLocked = request.locked;
  if (request.type === "let-in") letIn(party, request.device);
  if (request.type === "keep-out") keepOut(party, request.device);
  if (request.type === "kick" && seat && mayKick(asker, seat)) {
    bar(party, seat.device.id);
    remove(party, seat.device.id);
  }
  if (request.type === "clear") {
    for (const { id } of idlersIn(party)) remove(party, id);
    admitOnlyThoseSeated(party);
  }
}

/** It does not go through the lobby, which would leave out whoever's phone has locked at the results. */
function playNext(party: Party, screen: ResultsScreen, game: string): void {
  const mode = MODE_IDS.find((id) => id === game);
  if (!mode || !peopleIn(party).some(isConnected)) return;
  // What the last mode would have played next means nothing to another.
  if (mode !== party.settings.mode) party.screen = { ...screen, result: { ...screen.result, next: {} } };
  party.settings.mode = mode;
  startMatch(party);
}

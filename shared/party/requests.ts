// Who may ask for what, and what comes of it.

import { timing } from "../protocol/limits.ts";
import type { Request } from "../protocol/messages.ts";
import { tidyName } from "../protocol/names.ts";
import { receiveWebPiece } from "./brought-webs.ts";
import { back, cheer, throwTreat } from "./crowd.ts";
import { leaveStandings, showPodium, skipRound, startGame } from "./cup.ts";
import { admitOnlyThoseSeated, bar, idlersIn, keepOut, letIn } from "./door.ts";
import { GAME_IDS } from "./games.ts";
import { isAfterMatch, type Party, type Pause, type Seat } from "./party.ts";
import { isLatecomer, mayCaptain, remove } from "./roster.ts";
import { endsByItself, openLobby, pause, resume } from "./screens.ts";
import { isBot, isConnected, peopleIn, rename, seatOfPlayer } from "./seats.ts";
import { choose } from "./settings.ts";

/** A seated player, or whoever has the host page's keyboard and mouse. */
export type Asker = Seat | "host";

/** How long a spider is pointed out to a player who has asked where it is. */
const LOCATE_MS = 2000;
/** A guest who has no spider to move shows by these that they are not idle. */
const SIGNS_OF_LIFE: readonly Request["type"][] = ["vote", "back", "treat", "cheer"];

const isInCharge = (party: Party, asker: Asker): boolean => asker === "host" || asker.id === party.captain;

/** Whoever is in charge may also pause during a guest's pause, which then lasts. */
export function mayPause(party: Party, asker: Asker): boolean {
  const { screen } = party;
  if (screen.kind === "standings") return isInCharge(party, asker) && !screen.isHeld;
  if (screen.kind !== "match") return false;
  if (asker === "host" || isInCharge(party, asker)) return !screen.pause || screen.pause.by === "guest";
  return !screen.pause && party.now >= party.guestsMayPauseAt && asker.isPlaying && !isLatecomer(party, asker);
}

export function mayResume(party: Party, asker: Asker): boolean {
  if (party.screen.kind === "standings") return isInCharge(party, asker) && party.screen.isHeld;
  const current = party.screen.kind === "match" && party.screen.pause;
  if (!current || endsByItself(current)) return false;
  return isInCharge(party, asker) || (asker !== "host" && current.by === "guest" && current.player === asker.id);
}

export const mayBeMadeCaptain = (party: Party, seat: Seat): boolean => mayCaptain(seat) && seat.id !== party.captain;

export const mayKick = (asker: Asker, seat: Seat): boolean => seat !== asker && !isBot(seat);

/** Does what was asked, if the asker may ask it now. Anything else is ignored. */
export function handleRequest(party: Party, asker: Asker, request: Request): void {
  const { screen } = party;
  if (request.type === "pause" && mayPause(party, asker)) {
    if (screen.kind === "match") pause(party, screen, pauseBy(party, asker));
    if (screen.kind === "standings") screen.isHeld = true;
  }
  if (request.type === "resume" && mayResume(party, asker)) {
    if (screen.kind === "match") resume(party, screen);
    if (screen.kind === "standings") screen.isHeld = false;
  }
  if (asker !== "host") handleOwnRequest(party, asker, request);
  if (isInCharge(party, asker)) handleCaptainsRequest(party, asker, request);
}

function pauseBy(party: Party, asker: Asker): Pause {
  if (asker === "host") return { by: "host" };
  const { id, name } = asker;
  return id === party.captain ? { by: "captain", name } : { by: "guest", name, player: id, since: party.now };
}

function handleOwnRequest(party: Party, seat: Seat, request: Request): void {
  const { screen } = party;
  if (request.type === "ping") Object.assign(seat, { roundTripMs: request.roundTripMs, tv: request.tv ?? null });
  if (request.type === "rename") rename(party, seat, tidyName(request.name) ?? seat.name);
  if (request.type === "locate" && party.now > seat.soughtUntil) seat.soughtUntil = party.now + LOCATE_MS;
  if (request.type === "set-assist" && request.player === seat.id) seat.assisted = request.assisted;
  if (request.type === "pick-team" && screen.kind === "lobby") seat.team = request.team;
  if (request.type === "vote" && screen.kind === "standings") {
    const game = screen.ballot.find((id) => id === request.game);
    if (game) screen.votes[seat.id] = game;
  }
  if (SIGNS_OF_LIFE.includes(request.type)) seat.playedAt = party.now;
  if (seat.isPlaying) return;
  if (request.type === "back" && screen.kind === "match") back(party, seat, request.player);
  if (request.type === "treat" && screen.kind === "match") throwTreat(party, screen, seat);
  if (request.type === "cheer") cheer(party, seat);
}

function handleCaptainsRequest(party: Party, asker: Asker, request: Request): void {
  const { screen } = party;
  const isLobby = screen.kind === "lobby";
  const seat = "player" in request ? seatOfPlayer(party, request.player) : undefined;
  changeScreen(party, request);
  if (request.type === "choose" && isLobby) choose(party, request.offer, request.choice);
  if (request.type === "set-assist" && seat) seat.assisted = request.assisted;
  if (request.type === "make-captain" && seat && mayBeMadeCaptain(party, seat)) party.captain = seat.id;
  if (request.type === "send-web") receiveWebPiece(party, request);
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
function playNext(party: Party, wanted: string): void {
  const game = GAME_IDS.find((id) => id === wanted);
  if (!game || !peopleIn(party).some(isConnected)) return;
  party.settings.mode = game;
  startGame(party);
}

/** The requests that take the party from one screen to another. */
function changeScreen(party: Party, request: Request): void {
  const { screen, cup } = party;
  const { type } = request;
  if (isAfterMatch(screen) && party.now < screen.since + timing.resultsWakeMs) return;
  if (cup && (screen.kind === "match" || screen.kind === "standings")) {
    if (screen.kind === "standings" && (type === "start" || type === "skip")) leaveStandings(party, cup, screen);
    if (screen.kind === "match" && type === "skip") skipRound(party, cup, screen.match);
    // A Cup that is ended early still has a champion, if anyone has a point.
    if (type === "to-lobby" && party.seats.some(({ entry }) => entry.points > 0)) showPodium(party, screen.match);
    else if (type === "to-lobby") openLobby(party);
    return;
  }
  if (type === (screen.kind === "match" ? "restart" : "start")) startGame(party);
  if (type === "play" && isAfterMatch(screen)) playNext(party, request.game);
  if (type === "to-lobby" && screen.kind !== "lobby") openLobby(party);
}

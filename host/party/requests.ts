import { timing } from "../../shared/protocol/limits.ts";
import type { Request } from "../../shared/protocol/messages.ts";
import { tidyName } from "./names.ts";
import type { Party } from "./party.ts";
import { isConnected, type Seat } from "./seats.ts";

/** A seated player, or whoever has the host page's keyboard and mouse. */
export type Asker = Seat | "host";

const GUEST_PAUSE_EVERY_MS = 60_000;

const isInCharge = (party: Party, asker: Asker): boolean => asker === "host" || asker === party.seats.captain;

export const mayPause = (party: Party, asker: Asker): boolean =>
  party.stage.screen === "match" &&
  (asker === "host" || isInCharge(party, asker) || party.surroundings.now() >= asker.mayPauseAt);

export function mayResume(party: Party, asker: Asker): boolean {
  const { stage } = party;
  if (stage.screen !== "paused" || stage.cause === "hidden" || stage.cause === "deserted") return false;
  return isInCharge(party, asker) || asker === stage.cause;
}

export const mayCaptain = (party: Party, seat: Seat): boolean =>
  seat.device.kind === "phone" && isConnected(seat) && seat !== party.seats.captain;

/** Does what was asked, if the asker may ask it now. Anything else is ignored. */
export function handleRequest(party: Party, asker: Asker, request: Request): void {
  if (request.type === "pause" && mayPause(party, asker)) {
    if (asker !== "host") asker.mayPauseAt = party.surroundings.now() + GUEST_PAUSE_EVERY_MS;
    party.pause(asker);
  }
  if (request.type === "resume" && mayResume(party, asker)) party.resume();
  if (asker !== "host") handleOwnRequest(party, asker, request);
  if (isInCharge(party, asker)) handleCaptainsRequest(party, request);
}

function handleOwnRequest(party: Party, seat: Seat, request: Request): void {
  const isLobby = party.stage.screen === "lobby";
  if (request.type === "ping") seat.roundTripMs = request.roundTripMs;
  if (request.type === "rename") seat.name = tidyName(request.name) ?? seat.name;
  if (request.type === "pick-team" && isLobby) seat.team = request.team;
  if (request.type === "leave" && isLobby) party.seats.vacate(seat);
}

function handleCaptainsRequest(party: Party, request: Request): void {
  const { stage, seats, settings } = party;
  if (stage.screen === "results" && party.surroundings.now() < stage.since + timing.resultsWakeMs) return;
  const seat = "player" in request ? seats.withId(request.player) : undefined;
  if (request.type === "start") party.start();
  if (request.type === "to-lobby") party.toLobby();
  if (request.type === "make-captain" && seat && mayCaptain(party, seat)) seats.captain = seat;
  if (stage.screen !== "lobby") return;
  if (request.type === "set-help" && seat) seat.helped = request.helped;
  if (request.type === "set-bots") settings.bots = request.count;
  if (request.type === "set-bot-skill") settings.botSkill = request.skill;
  if (request.type === "set-casting") settings.casting = request.casting;
  if (request.type === "set-length") {
    settings.length = request.length;
    settings.target = null;
  }
}

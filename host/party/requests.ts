import { timing } from "../../shared/protocol/limits.ts";
import type { Request } from "../../shared/protocol/messages.ts";
import { tidyName } from "../../shared/protocol/names.ts";
import type { Party } from "./party.ts";
import { endsByItself } from "./pause.ts";
import { mayCaptain } from "./roster.ts";
import { isBot, type Seat } from "./seats.ts";

/** A seated player, or whoever has the host page's keyboard and mouse. */
export type Asker = Seat | "host";

/** How long a spider pulses for a player who has asked where it is. */
const LOCATE_MS = 1200;

const isInCharge = (party: Party, asker: Asker): boolean => asker === "host" || asker === party.seats.captain;

/** Whoever is in charge may also pause during a guest's pause, which then lasts. */
export function mayPause(party: Party, asker: Asker): boolean {
  const { stage, moment } = party;
  if (asker === "host" || isInCharge(party, asker))
    return stage.screen === "match" || (stage.screen === "paused" && stage.limit !== null);
  return stage.screen === "match" && moment.now >= party.guestsMayPauseAt && !party.roster.isLatecomer(asker, moment);
}

export function mayResume(party: Party, asker: Asker): boolean {
  const { stage } = party;
  if (stage.screen !== "paused" || endsByItself(stage.cause)) return false;
  return isInCharge(party, asker) || asker === stage.cause;
}

export const mayBeMadeCaptain = (party: Party, seat: Seat): boolean => mayCaptain(seat) && seat !== party.seats.captain;

export const mayKick = (asker: Asker, seat: Seat): boolean => seat !== asker && !isBot(seat);

/** Does what was asked, if the asker may ask it now. Anything else is ignored. */
export function handleRequest(party: Party, asker: Asker, request: Request): void {
  if (request.type === "pause" && mayPause(party, asker)) party.pause(asker);
  if (request.type === "resume" && mayResume(party, asker)) party.resume();
  if (asker !== "host") handleOwnRequest(party, asker, request);
  if (isInCharge(party, asker)) handleCaptainsRequest(party, asker, request);
}

function handleOwnRequest(party: Party, seat: Seat, request: Request): void {
  const now = party.surroundings.now();
  if (request.type === "ping") seat.roundTripMs = request.roundTripMs;
  if (request.type === "rename") party.seats.rename(seat, tidyName(request.name) ?? seat.name);
  if (request.type === "locate" && now > seat.soughtUntil) seat.soughtUntil = now + LOCATE_MS;
  if (request.type === "pick-team" && party.stage.screen === "lobby") seat.team = request.team;
  if (request.type === "leave") party.remove(seat.device.id);
}

function handleCaptainsRequest(party: Party, asker: Asker, request: Request): void {
  const { stage, seats, door } = party;
  const seat = "player" in request ? seats.withId(request.player) : undefined;
  const mayMoveOn = stage.screen !== "results" || party.surroundings.now() >= stage.since + timing.resultsWakeMs;
  if (request.type === (party.isMatchOn ? "restart" : "start") && mayMoveOn) party.start();
  if (request.type === "to-lobby" && mayMoveOn) party.toLobby();
  if (request.type === "make-captain" && seat && mayBeMadeCaptain(party, seat)) seats.captain = seat;
  if (request.type === "set-help" && seat && stage.screen === "lobby") seat.helped = request.helped;
  if (request.type === "set-lock") door.isLocked = request.locked;
  if (request.type === "let-in") door.letIn(request.device);
  if (request.type === "keep-out") door.keepOut(request.device);
  if (request.type === "kick" && seat && mayKick(asker, seat)) {
    door.bar(seat.device.id);
    party.remove(seat.device.id);
  }
  if (request.type === "clear") {
    for (const { id } of door.idlers) party.remove(id);
    door.admitOnlyThoseSeated();
  }
  party.configure(request);
}

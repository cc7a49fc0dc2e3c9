import { timing } from "../../shared/protocol/limits.ts";
import type { Request } from "../../shared/protocol/messages.ts";
import { tidyName } from "./names.ts";
import type { Party } from "./party.ts";
import { endsByItself } from "./pause.ts";
import { isBot, isConnected, type Seat } from "./seats.ts";

/** A seated player, or whoever has the host page's keyboard and mouse. */
export type Asker = Seat | "host";

/** How long a spider pulses for a player who has asked where it is. */
const LOCATE_MS = 1200;
const GUEST_PAUSE_EVERY_MS = 60_000;

const isInCharge = (party: Party, asker: Asker): boolean => asker === "host" || asker === party.seats.captain;

export const mayPause = (party: Party, asker: Asker): boolean =>
  party.stage.screen === "match" &&
  (asker === "host" || isInCharge(party, asker) || party.surroundings.now() >= asker.mayPauseAt);

export function mayResume(party: Party, asker: Asker): boolean {
  const { stage } = party;
  if (stage.screen !== "paused" || endsByItself(stage.cause)) return false;
  return isInCharge(party, asker) || asker === stage.cause;
}

export const mayCaptain = (party: Party, seat: Seat): boolean =>
  seat.device.kind === "phone" && isConnected(seat) && seat !== party.seats.captain;

export const mayKick = (asker: Asker, seat: Seat): boolean => seat !== asker && !isBot(seat);

/** Does what was asked, if the asker may ask it now. Anything else is ignored. */
export function handleRequest(party: Party, asker: Asker, request: Request): void {
  if (request.type === "pause" && mayPause(party, asker)) {
    if (asker !== "host") asker.mayPauseAt = party.surroundings.now() + GUEST_PAUSE_EVERY_MS;
    party.pause(asker);
  }
  if (request.type === "resume" && mayResume(party, asker)) party.resume();
  if (asker !== "host") handleOwnRequest(party, asker, request);
  if (isInCharge(party, asker)) handleCaptainsRequest(party, asker, request);
}

function handleOwnRequest(party: Party, seat: Seat, request: Request): void {
  const now = party.surroundings.now();
  if (request.type === "ping") seat.roundTripMs = request.roundTripMs;
  if (request.type === "rename") seat.name = tidyName(request.name) ?? seat.name;
  if (request.type === "locate" && now > seat.soughtUntil) seat.soughtUntil = now + LOCATE_MS;
  if (request.type === "pick-team" && party.stage.screen === "lobby") seat.team = request.team;
  if (request.type === "leave") party.unseat(seat);
}

function handleCaptainsRequest(party: Party, asker: Asker, request: Request): void {
  const { stage, seats } = party;
  if (stage.screen === "results" && party.surroundings.now() < stage.since + timing.resultsWakeMs) return;
  const seat = "player" in request ? seats.withId(request.player) : undefined;
  if (request.type === (party.isMatchOn ? "restart" : "start")) party.start();
  if (request.type === "to-lobby") party.toLobby();
  if (request.type === "make-captain" && seat && mayCaptain(party, seat)) seats.captain = seat;
  if (request.type === "set-help" && seat && stage.screen === "lobby") seat.helped = request.helped;
  if (request.type === "set-lock") party.door.isLocked = request.locked;
  if (request.type === "pardon") party.door.barred = [];
  if (request.type === "kick" && seat && mayKick(asker, seat)) {
    if (seat.device.kind === "phone") party.door.bar(seat.device.id);
    party.unseat(seat);
  }
  party.configure(request);
}

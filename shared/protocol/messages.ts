// What the relay and the host check. A phone takes only types from here, so that it loads no schema library.

import * as v from "valibot";
import { limits, STICK_STEPS, TAG_LENGTH } from "./limits.ts";
import { TYPED_NAME_UNITS } from "./names.ts";
import { type Dismissal, HOSTS_REFUSALS, type Notice } from "./notices.ts";
import { isRoomCode } from "./room-code.ts";
import { isSecret } from "./secret.ts";
import { TEAM_NAMES } from "./teams.ts";

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const axis = v.pipe(v.number(), v.integer(), v.minValue(-STICK_STEPS), v.maxValue(STICK_STEPS));
const text = (maxLength: number) => v.pipe(v.string(), v.maxLength(maxLength));
const team = v.picklist(TEAM_NAMES);
export const RoomCode = v.pipe(v.string(), v.check(isRoomCode));

export const Secret = v.custom<string>(isSecret);
export const PhoneId = v.pipe(v.string(), v.length(16));

/** Sent with the connection, so that a socket belongs to one room and one role for its whole life. */
export const Handshake = v.variant("role", [
  v.object({ role: v.literal("host"), secret: Secret, code: v.nullable(RoomCode) }),
  v.object({ role: v.picklist(["phone", "screen"]), secret: Secret, code: RoomCode }),
]);
export type Handshake = v.InferOutput<typeof Handshake>;

export const HostsRefusal = v.picklist(HOSTS_REFUSALS);
export type HostsRefusal = v.InferOutput<typeof HostsRefusal>;

/** A command as it travels: a small JSON array is one frame, where binary is two. It ends with the phone's clock. */
export const PackedCommand = v.strictTuple([axis, axis, Count, Count, Count, Count]);
export type PackedCommand = v.InferOutput<typeof PackedCommand>;

export const BOT_SKILLS = ["easy", "normal", "hard"] as const;
export type BotSkill = (typeof BOT_SKILLS)[number];

/** As a choice, it stands for whatever a tap on the offer's knot would choose. */
export const NEXT_CHOICE = "next";

/** A request with a serial is answered with a `handled` notice, and is done once however often it is repeated. */
const asking = <const Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject({ ...entries, serial: v.optional(Count) });

/** What a phone may ask of the host, which decides whether it may. */
export const Request = v.variant("type", [
  asking({
    type: v.picklist([
      "start",
      "restart",
      "pause",
      "resume",
      "to-lobby",
      "leave",
      "locate",
      "clear",
      "skip",
      "cheer",
      "treat",
    ]),
  }),
  // The host offers the settings and their choices, so a new one changes nothing here.
  asking({ type: v.literal("choose"), offer: text(40), choice: text(40) }),
  // From the results, it chooses a game and starts it.
  asking({ type: v.literal("play"), game: text(40) }),
  asking({ type: v.literal("vote"), game: text(40) }),
  asking({ type: v.literal("rename"), name: text(TYPED_NAME_UNITS) }),
  asking({ type: v.literal("pick-team"), team }),
  asking({ type: v.literal("set-assist"), player: Count, assisted: v.boolean() }),
  asking({ type: v.picklist(["make-captain", "kick", "back"]), player: Count }),
  asking({ type: v.picklist(["let-in", "keep-out"]), device: text(80) }),
  asking({ type: v.literal("send-web"), index: Count, count: Count, text: text(limits.sentWeb.pieceLength) }),
  asking({ type: v.literal("set-lock"), locked: v.boolean() }),
  // It is also how a phone asks for a seat. A ticket asks for the seat of a phone that has died.
  asking({
    type: v.literal("ping"),
    sentAt: Count,
    roundTripMs: Count,
    ticket: v.optional(Secret),
    // The tag of the watching screen that its player looks at, and whether it is a keyboard or gamepad there.
    tv: v.optional(text(TAG_LENGTH)),
    isPad: v.optional(v.boolean()),
  }),
]);

export type Request = v.InferOutput<typeof Request>;

/** One address at which phones may reach a room. */
const Invitation = v.object({
  url: v.string(),
  network: v.string(),
  /** Why no phone is likely to reach it, if that is so. */
  doubt: v.optional(v.picklist(["self-assigned", "ipv6-only", "wsl"])),
});
export type Invitation = v.InferOutput<typeof Invitation>;

export const RoomDetails = v.object({
  code: RoomCode,
  /** Likeliest first. */
  invitations: v.array(Invitation),
});
export type RoomDetails = v.InferOutput<typeof RoomDetails>;

export interface PhoneToRelay {
  command(command: PackedCommand): void;
  request(request: Request): void;
}

export interface RelayToPhone {
  notice(notice: Notice): void;
  dismissed(reason: Dismissal): void;
}

/** The same events as they arrive: nothing is known of their arguments until a schema has passed them. */
export type Unchecked<Events> = { [Name in keyof Events]: (...args: unknown[]) => void };

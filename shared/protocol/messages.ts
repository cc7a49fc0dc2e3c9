import * as v from "valibot";
import type { Message } from "../words/message.ts";
import type { Command } from "./command.ts";
import { TYPED_NAME_UNITS } from "./names.ts";
import { isRoomCode } from "./room-code.ts";
import { TEAM_NAMES } from "./teams.ts";

const STICK_STEPS = 100;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const axis = v.pipe(v.number(), v.integer(), v.minValue(-STICK_STEPS), v.maxValue(STICK_STEPS));
const text = (maxLength: number) => v.pipe(v.string(), v.maxLength(maxLength));
const team = v.picklist(TEAM_NAMES);
export const RoomCode = v.pipe(v.string(), v.check(isRoomCode));

export const Secret = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
export const PhoneId = v.pipe(v.string(), v.length(16));

/** Sent with the connection, so that a socket belongs to one room and one role for its whole life. */
export const Handshake = v.variant("role", [
  v.object({ role: v.literal("host"), secret: Secret, code: v.nullable(RoomCode) }),
  v.object({ role: v.literal("phone"), secret: Secret, code: RoomCode }),
]);
export type Handshake = v.InferOutput<typeof Handshake>;

/** Why a host page has no place for a phone. */
export const HostsRefusal = v.picklist(["kicked", "locked", "room-full", "cleared", "left"]);
export type HostsRefusal = v.InferOutput<typeof HostsRefusal>;

/** Why the relay turned a connection away, or ended it. */
export const Dismissal = v.picklist([
  ...HostsRefusal.options,
  "malformed",
  "outdated",
  "no-room",
  "relay-full",
  "too-many-codes",
  "too-many-rooms",
  "too-large",
  "flooding",
  "unavailable",
  "stopped",
  "replaced",
  "ended",
]);
export type Dismissal = v.InferOutput<typeof Dismissal>;

/** A command as it travels: a small JSON array is one frame, where binary is two. It ends with the phone's clock. */
export const PackedCommand = v.strictTuple([axis, axis, Count, Count, Count, Count]);
export type PackedCommand = v.InferOutput<typeof PackedCommand>;

export const packCommand = ({ x, y, presses, releases, cancels }: Command, sentAt: number): PackedCommand => [
  Math.round(x * STICK_STEPS),
  Math.round(y * STICK_STEPS),
  presses,
  releases,
  cancels,
  sentAt,
];

export const unpackCommand = ([x, y, presses, releases, cancels]: PackedCommand): Command => ({
  x: x / STICK_STEPS,
  y: y / STICK_STEPS,
  presses,
  releases,
  cancels,
});

export const BOT_SKILLS = ["easy", "normal", "hard"] as const;
export type BotSkill = (typeof BOT_SKILLS)[number];

/** As a choice, it stands for whatever a tap on the offer's knot would choose. */
export const NEXT_CHOICE = "next";

/** A request with a serial is answered with a `handled` notice, and is done once however often it is repeated. */
const asking = <const Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject({ ...entries, serial: v.optional(Count) });

/** What a phone may ask of the host, which decides whether it may. */
export const Request = v.variant("type", [
  asking({ type: v.picklist(["start", "restart", "pause", "resume", "to-lobby", "leave", "locate", "clear"]) }),
  // The host offers the settings and their choices, so a new one changes nothing here.
  asking({ type: v.literal("choose"), offer: text(40), choice: text(40) }),
  asking({ type: v.literal("rename"), name: text(TYPED_NAME_UNITS) }),
  asking({ type: v.literal("pick-team"), team }),
  asking({ type: v.literal("set-assist"), player: Count, assisted: v.boolean() }),
  asking({ type: v.picklist(["make-captain", "kick"]), player: Count }),
  asking({ type: v.picklist(["let-in", "keep-out"]), device: text(80) }),
  asking({ type: v.literal("set-lock"), locked: v.boolean() }),
  // It is also how a phone asks for a seat. A ticket asks for the seat of a phone that has died.
  asking({ type: v.literal("ping"), sentAt: Count, roundTripMs: Count, ticket: v.optional(Secret) }),
]);
export type Request = v.InferOutput<typeof Request>;

/** Only its outline is checked here. A phone finds out whether it has the words by saying it. */
const Words = v.custom<Message>((value) => v.is(v.object({ key: v.string() }), value));

const ShownOffer = v.object({
  id: v.string(),
  title: Words,
  /** `isChosen` is null for a button that is not a switch. */
  choices: v.array(
    v.object({ id: v.string(), label: v.union([v.string(), Words]), isChosen: v.nullable(v.boolean()) }),
  ),
});

/** Who is outside the room, and what can be done about them. */
const DoorPanel = v.object({
  isLocked: v.boolean(),
  /** `seat` is the name of the player whose seat they ask for, if they do. */
  knocking: v.array(v.object({ device: v.string(), name: v.string(), seat: v.nullable(v.string()) })),
  /** A name is null if it has been forgotten. */
  kicked: v.array(v.object({ device: v.string(), name: v.nullable(v.string()) })),
  /** How many phones `clear` would send away. */
  idle: Count,
});
export type DoorPanel = v.InferOutput<typeof DoorPanel>;

const CaptainsPanel = v.object({
  offers: v.array(ShownOffer),
  players: v.array(
    v.object({
      id: Count,
      name: v.string(),
      team,
      assisted: v.boolean(),
      mayCaptain: v.boolean(),
      mayKick: v.boolean(),
    }),
  ),
  door: DoorPanel,
});
export type CaptainsPanel = v.InferOutput<typeof CaptainsPanel>;

/** The count goes up whenever something happens that the hand should feel. */
const Buzz = v.object({ count: Count, kind: v.picklist(["tick", "no", "good", "bad"]) });
export type Buzz = v.InferOutput<typeof Buzz>;

const Status = v.object({
  type: v.literal("status"),
  screen: v.picklist(["lobby", "countdown", "match", "paused", "results"]),
  player: Count,
  name: v.string(),
  team,
  assisted: v.boolean(),
  points: v.number(),
  score: v.nullable(Words),
  power: v.nullable(Words),
  /** One line about what is going on, or what to do. */
  message: v.nullable(Words),
  /** What it does now, how, and what it does with a neutral stick. */
  button: v.object({
    label: Words,
    how: Words,
    tap: v.nullable(Words),
    look: v.picklist(["plain", "special", "idle"]),
  }),
  buzz: Buzz,
  /** On the button that starts the next match. */
  again: v.nullable(Words),
  mayPause: v.boolean(),
  mayResume: v.boolean(),
  /** Only the captain has one. */
  panel: v.nullable(CaptainsPanel),
});
export type Status = v.InferOutput<typeof Status>;

/** What the host tells one phone. No text in it has a limit of its own, so none can make a notice invalid. */
export const Notice = v.variant("type", [
  Status,
  v.object({ type: v.literal("waiting"), position: Count }),
  v.object({ type: v.literal("knocking"), name: v.string() }),
  v.object({ type: v.literal("pong"), sentAt: Count }),
  v.object({ type: v.literal("handled"), serial: Count }),
]);
export type Notice = v.InferOutput<typeof Notice>;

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

export interface HostToRelay {
  notice(phone: string, notice: Notice): void;
  turnAway(phone: string, reason: HostsRefusal): void;
}

export interface RelayToHost {
  room(details: RoomDetails): void;
  dropped(phone: string): void;
  command(phone: string, command: PackedCommand): void;
  request(phone: string, request: Request): void;
  dismissed(reason: Dismissal): void;
}

/** The same events as they arrive: nothing is known of their arguments until a schema has passed them. */
export type Unchecked<Events> = { [Name in keyof Events]: (...args: unknown[]) => void };

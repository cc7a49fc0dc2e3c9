import * as v from "valibot";
import type { Message } from "../words/message.ts";
import type { Command } from "./command.ts";
import {
  either,
  type Guard,
  type Guarded,
  isBoolean,
  isCount,
  isNumber,
  isString,
  listOf,
  objectWith,
  oneOf,
  optional,
  orNull,
} from "./guards.ts";
import { limits } from "./limits.ts";
import { TYPED_NAME_UNITS } from "./names.ts";
import { isRoomCode } from "./room-code.ts";
import { isSecret } from "./secret.ts";
import { TEAM_NAMES } from "./teams.ts";

const STICK_STEPS = 100;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const axis = v.pipe(v.number(), v.integer(), v.minValue(-STICK_STEPS), v.maxValue(STICK_STEPS));
const text = (maxLength: number) => v.pipe(v.string(), v.maxLength(maxLength));
const team = v.picklist(TEAM_NAMES);
export const RoomCode = v.pipe(v.string(), v.check(isRoomCode));

export const Secret = v.custom<string>(isSecret);
/** So much of a screen's id goes into its QR code. */
export const TAG_LENGTH = 4;
export const PhoneId = v.pipe(v.string(), v.length(16));

/** Sent with the connection, so that a socket belongs to one room and one role for its whole life. */
export const Handshake = v.variant("role", [
  v.object({ role: v.literal("host"), secret: Secret, code: v.nullable(RoomCode) }),
  v.object({ role: v.picklist(["phone", "screen"]), secret: Secret, code: RoomCode }),
]);
export type Handshake = v.InferOutput<typeof Handshake>;

/** Why a host page has no place for a phone or a screen. */
const HOSTS_REFUSALS = ["kicked", "locked", "room-full", "cleared", "left", "silent"] as const;
export const HostsRefusal = v.picklist(HOSTS_REFUSALS);
export type HostsRefusal = v.InferOutput<typeof HostsRefusal>;

/** Why the relay turned a connection away, or ended it. */
export const isDismissal = oneOf(
  ...HOSTS_REFUSALS,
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
);
export type Dismissal = Guarded<typeof isDismissal>;

/** A command as it travels: a small JSON array is one frame, where binary is two. It ends with the phone's clock. */
export const PackedCommand = v.strictTuple([axis, axis, Count, Count, Count, Count]);
export type PackedCommand = v.InferOutput<typeof PackedCommand>;

/** It never gives -0, which JSON cannot carry. */
const toSteps = (tilt: number): number => Math.round(tilt * STICK_STEPS) + 0;

export const packCommand = ({ x, y, presses, releases, cancels }: Command, sentAt: number): PackedCommand => [
  toSteps(x),
  toSteps(y),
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

const requestSchema = () =>
  v.variant("type", [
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

/** What a phone may ask of the host, which decides whether it may. The mark keeps it out of the phone's own page. */
export const Request = /* @__PURE__ */ requestSchema();
export type Request = v.InferOutput<typeof Request>;

/** Only its outline is checked here. A phone finds out whether it has the words by saying it. */
const isMessage = objectWith({ key: isString }) as Guard<Message>;

const isTeam = oneOf(...TEAM_NAMES);

const isWords = either(isString, isMessage);

const isShownOffer = objectWith({
  id: isString,
  title: isMessage,
  /** It is among the cards. The rest are behind them, with the players. */
  isUsual: isBoolean,
  choices: listOf(
    objectWith({
      id: isString,
      label: isWords,
      /** An address on the relay. */
      picture: optional(isString),
      /** Null for a button that is not a switch. */
      isChosen: orNull(isBoolean),
    }),
  ),
});

/** Who is outside the room, and what can be done about them. */
const isDoorPanel = objectWith({
  isLocked: isBoolean,
  /** `seat` is the name of the player whose seat they ask for, if they do. */
  knocking: listOf(objectWith({ device: isString, name: isString, seat: orNull(isString) })),
  /** A name is null if it has been forgotten. */
  kicked: listOf(objectWith({ device: isString, name: orNull(isString) })),
  /** The screens that watch. `keep-out` removes one. */
  screens: listOf(objectWith({ device: isString, name: isString })),
  /** How many phones `clear` would send away. */
  idle: isCount,
});
export type DoorPanel = Guarded<typeof isDoorPanel>;

const isCaptainsPanel = objectWith({
  /** The games come first. At the results they are all that is offered. */
  offers: listOf(isShownOffer),
  players: listOf(
    objectWith({
      id: isCount,
      name: isString,
      team: isTeam,
      member: isCount,
      assisted: isBoolean,
      mayCaptain: isBoolean,
      mayKick: isBoolean,
    }),
  ),
  door: isDoorPanel,
  /** How many screens and phones show the game elsewhere. */
  watching: isCount,
});
export type CaptainsPanel = Guarded<typeof isCaptainsPanel>;

/** The count goes up whenever something happens that the hand should feel. */
const isBuzz = objectWith({ count: isCount, kind: oneOf("tick", "no", "good", "bad") });
export type Buzz = Guarded<typeof isBuzz>;

/** How one player did. */
const isOwnResult = objectWith({
  /** Null where all play together. */
  place: orNull(isCount),
  hasWon: isBoolean,
  award: isMessage,
  figure: isNumber,
  unit: orNull(isMessage),
  /** Its wins over the whole party, or its points in the Cup. */
  total: isCount,
  totalName: isMessage,
});
export type OwnResult = Guarded<typeof isOwnResult>;

/** What a guest can do while others play. */
const isCrowdPanel = objectWith({
  /** Those who can be backed. It is empty once bets have closed. */
  runners: listOf(objectWith({ id: isCount, name: isString, team: isTeam, member: isCount })),
  backs: orNull(isCount),
  mayTreat: isBoolean,
});
export type CrowdPanel = Guarded<typeof isCrowdPanel>;

const isStatus = objectWith({
  type: oneOf("status"),
  screen: oneOf("lobby", "countdown", "match", "paused", "results"),
  player: isCount,
  name: isString,
  team: isTeam,
  /** Its place among its team, which decides its hat. */
  member: isCount,
  assisted: isBoolean,
  /** The number that its spider wears in a match, or 0 for none. */
  points: isNumber,
  /** What they are called. It is null where they mean nothing. */
  pointsName: orNull(isMessage),
  score: orNull(isMessage),
  power: orNull(isMessage),
  /** One line about what is going on, or what to do. */
  message: orNull(isMessage),
  /** What it does now, how, and what it does with a neutral stick. */
  button: objectWith({
    label: isMessage,
    how: isMessage,
    tap: orNull(isMessage),
    look: oneOf("plain", "special", "idle"),
  }),
  buzz: isBuzz,
  /** Who has each colour, while colours can be changed. */
  colours: listOf(objectWith({ team: isTeam, names: listOf(isWords) })),
  /** At the results, for whoever played. */
  result: orNull(isOwnResult),
  /** It takes the pads' place. */
  crowd: orNull(isCrowdPanel),
  /** The games that the Cup's next round could be. */
  ballot: orNull(isShownOffer),
  isInCup: isBoolean,
  /** On the button that starts the next match. */
  again: orNull(isMessage),
  mayPause: isBoolean,
  mayResume: isBoolean,
  /** Only the captain has one. */
  panel: orNull(isCaptainsPanel),
});
export type Status = Guarded<typeof isStatus>;

/** What the host tells one phone. No text in it has a limit of its own, so none can make a notice invalid. */
export const isNotice = either(
  isStatus,
  objectWith({ type: oneOf("knocking"), name: isString }),
  objectWith({ type: oneOf("pong"), sentAt: isCount }),
  objectWith({ type: oneOf("handled"), serial: isCount }),
);
export type Notice = Guarded<typeof isNotice>;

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

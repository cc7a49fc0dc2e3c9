// What a phone is told. It checks these with plain guards, which are a fraction of a schema library's size.

import type { Message } from "../words/message.ts";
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
import { TEAM_NAMES } from "./teams.ts";

/** Why a host page has no place for a phone or a screen. */
export const HOSTS_REFUSALS = ["kicked", "locked", "room-full", "cleared", "left", "silent"] as const;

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

/** A second line, of what to beware of or try meanwhile. */
const isAside = objectWith({ line: isMessage, tone: oneOf("danger", "safe", "tip") });
export type Aside = Guarded<typeof isAside>;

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
  /** One line about what is going on, or what to do. */
  message: orNull(isMessage),
  aside: orNull(isAside),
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

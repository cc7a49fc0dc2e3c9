// One evening, as plain data. Only `apply` in actions.ts changes it. Times are milliseconds on the party's own clock.

import type { Costume } from "../art/spider.ts";
import type { Random } from "../math/random.ts";
import type { Vec } from "../math/vec.ts";
import type { MenuKnot } from "../modes/lobby/lobby.ts";
import type { MatchStart } from "../modes/match-start.ts";
import type { ModeId } from "../modes/modes.ts";
import type { Deeds, Result } from "../modes/results.ts";
import type { BotSkill } from "../protocol/messages.ts";
import type { Buzz } from "../protocol/notices.ts";
import type { TeamName } from "../protocol/teams.ts";
import type { PlayerId } from "../sim/ids.ts";
import type { World } from "../sim/world.ts";
import type { PlayableWeb } from "../webs/document.ts";
import type { Message } from "../words/message.ts";
import type { CommandFeed } from "./command-feed.ts";
import type { GameId } from "./games.ts";

/** A time before any other. JSON has no infinity. */
export const LONG_AGO = -1e12;

export interface Party {
  now: number;
  readonly random: Random;
  /** The names that it gives to those who have chosen none. */
  cheerfulNames: readonly string[];
  readonly settings: Settings;
  nextSeed: number;
  /** Those that have been brought, and the pieces so far of one that the captain is sending. */
  webs: PlayableWeb[];
  webPieces: string[];

  /** Every guest has one, and so does every bot. */
  seats: Seat[];
  seatsMade: number;
  captain: PlayerId | null;
  absentees: Absentee[];
  readonly door: Door;
  watchers: Watcher[];

  screen: Screen;
  /** From its first round to its podium. */
  cup: Cup | null;
  /** Those that the Cup has drawn since it last ran out. */
  cupGames: ModeId[];
  /** The lobby's, or the match's. */
  world: World;
  news: News | null;

  readonly matchesPlayed: Partial<Record<GameId, number>>;
  /** Each mode's, as the host page found it or as matches have left it. */
  readonly records: Partial<Record<GameId, unknown>>;
  /** The cards and demonstrations that it has been shown. */
  readonly learnt: string[];
  /** Guests share this, because one guest can be many phones. */
  guestsMayPauseAt: number;

  isHidden: boolean;
  isOnline: boolean;
  /** The last moments at which it was out of the lobby, and at which nobody could be heard. */
  outOfLobbyAt: number;
  outageAt: number;
}

/** What has been chosen. Nothing that happens in a match changes it. */
export interface Settings {
  mode: GameId;
  /** Each game's own options, as far as they have been chosen. */
  readonly options: Partial<Record<GameId, object>>;
  /** Null until somebody chooses. A lone player then gets some for each match. */
  bots: number | null;
  botSkill: BotSkill;
  casting: boolean;
  /** It goes up with every choice, so that the sound can tell. */
  choicesMade: number;
}

export interface Device {
  /** A remote pad is a keyboard or gamepad at a screen that watches. Such a screen may knock, but has no seat. */
  readonly kind: "phone" | "remote-pad" | "screen" | "keyboard" | "gamepad" | "bot";
  /** The relay's id for the first three, or the host's own for the others. */
  readonly id: string;
}

export interface Waiter {
  readonly device: Device;
  /** When it went away; null while it is here. */
  droppedAt: number | null;
}

export interface Seat {
  readonly id: PlayerId;
  device: Device;
  droppedAt: number | null;
  feed: CommandFeed;
  name: string;
  team: TeamName;
  /** Its own colour, while a game has dealt it into another. */
  ownTeam: TeamName | null;
  /** It has a place on the field. Any other seat is in the crowd. */
  isPlaying: boolean;
  /** Whoever has had fewest goes in next. A newcomer is credited with the room's median. */
  turns: number;
  lastTurnAt: number;
  entry: Entry;
  /** These three are its doings in the crowd. */
  backs: PlayerId | null;
  cheeredAt: number;
  mayTreatAt: number;
  assisted: boolean;
  wins: number;
  /** When its device took it. */
  takenAt: number;
  /** When its stick or button was last used, or it last voted, cheered or the like. */
  playedAt: number;
  /** Its spider is pointed out until then. */
  soughtUntil: number;
  roundTripMs: number;
  /**
   * Of its last request, which its phone repeats through any drop or reload of the host until it has a receipt.
   * Only that very serial is a repeat, because a reloaded phone counts from somewhere else.
   */
  lastSerial: number | null;
  /** The tag of the watching screen that it joined from. */
  tv: string | null;
  buzz: Buzz;
}

/** A screen elsewhere that is being sent the game. */
export interface Watcher {
  readonly id: string;
  /** One of ours, which that screen shows, so that the captain can tell which it is. A guest's own phone has none. */
  readonly name: string | null;
  /** From a tick being played here, to word coming back that it has been shown there. */
  delayTicks: number;
}

/** How one seat is doing in the Cup. */
export interface Entry {
  readonly points: number;
  /** In the last round. */
  readonly gained: number;
  readonly played: number;
  readonly treats: number;
  /** In how many rounds running it has come among the last. */
  readonly slump: number;
  /** From its best round. */
  readonly best: { readonly gained: number; readonly award: Message } | null;
}

export interface Cup {
  readonly startedAt: number;
  /** The last is the final. It grows until everyone has played twice. */
  rounds: number;
  /** From 1. A play-off counts as the final. */
  round: number;
  playOffs: number;
  /** The party had played no Cup before. */
  readonly isFirst: boolean;
  /** It keeps the bots that it began with. */
  readonly bots: number;
  hasHadCoOp: boolean;
}

/** What a guest with no seat gets back on returning. */
export interface Absentee extends Pick<Seat, "name" | "assisted" | "wins" | "entry"> {
  readonly device: string;
  readonly player: PlayerId | null;
}

export interface Door {
  isLocked: boolean;
  /** Until then strangers have to knock. */
  waryUntil: number;
  /** The devices that have been kicked. */
  barred: string[];
  /** The devices that have been let in and have not left. A lock is for strangers, not for a guest whose phone slept. */
  admitted: string[];
  knocks: Knock[];
}

/** A device that is waiting for a yes. Its name is one of ours, so that the captain can ask the room who that is. */
export interface Knock extends Waiter {
  readonly name: string;
  /** The seat whose phone has died, if it asks for one. */
  readonly wants: PlayerId | null;
}

export type Screen = LobbyScreen | MatchScreen | ResultsScreen | StandingsScreen | PodiumScreen;

export const isAfterMatch = (screen: Screen): screen is ResultsScreen | StandingsScreen | PodiumScreen =>
  screen.kind !== "lobby" && screen.kind !== "match";

export interface LobbyScreen {
  readonly kind: "lobby";
  votes: Partial<Record<MenuKnot, PlayerId[]>>;
  /** It runs while most of the people are on the island. */
  countdownTicks: number | null;
}

export interface MatchScreen {
  readonly kind: "match";
  readonly match: Match;
  /** The demonstration, which comes before the countdown at a party's first go. */
  intro: { ticksLeft: number; readonly ready: PlayerId[] } | null;
  countdownTicks: number;
  pause: Pause | null;
  /** The cards to show, the first of them now. */
  readonly cards: Card[];
  cardTicks: number;
  /** They are not in the world, so the crowd cannot change how it plays out. */
  treats: Treat[];
  nextTreatAt: number;
}

export interface Treat {
  readonly at: Vec;
  /** The name of whoever threw it. */
  readonly from: string;
  /** These two are ticks of the world. */
  readonly thrownAt: number;
  eatenAt: number | null;
}

export interface ResultsScreen {
  readonly kind: "results";
  readonly match: Match;
  readonly since: number;
  readonly result: Result;
  /** As they were at the finish, whoever has come or gone since. */
  readonly players: readonly Finisher[];
}

/** Between two rounds of the Cup. */
export interface StandingsScreen {
  readonly kind: "standings";
  readonly match: Match;
  readonly since: number;
  /** Null if the round was skipped. */
  readonly result: Result | null;
  ticksLeft: number;
  isHeld: boolean;
  /** One game, or two to vote between. */
  readonly ballot: readonly [ModeId, ...ModeId[]];
  readonly votes: Record<PlayerId, ModeId>;
}

export interface PodiumScreen {
  readonly kind: "podium";
  readonly match: Match;
  readonly since: number;
  /** As it was at the finish, whoever has come or gone since. */
  readonly table: readonly CupRow[];
}

export interface CupRow extends Finisher, Pick<Entry, "points" | "gained" | "played"> {
  /** From 1. Those who tie share a place. */
  readonly place: number;
  readonly award: Message;
}

export interface Match {
  readonly start: MatchStart;
  readonly startedAt: number;
  /** The seats as they were then. */
  readonly starters: readonly { readonly player: PlayerId; readonly device: string }[];
  /** It is a list, because numbers as keys slow down the whole save. */
  readonly doers: { readonly player: PlayerId; deeds: Deeds }[];
}

export interface Finisher extends Pick<Seat, "id" | "name" | "wins"> {
  readonly costume: Costume;
}

export type Pause =
  /** These two end when their cause does. */
  | { readonly by: "hidden" | "deserted" }
  | { readonly by: "host" }
  | { readonly by: "captain"; readonly name: string }
  /** It ends by itself, unless somebody in charge takes it over. */
  | { readonly by: "guest"; readonly name: string; readonly player: PlayerId; readonly since: number };

export interface Card {
  readonly kind: "lesson" | "arena";
  readonly id: string;
}

/** A line for the big screen. Grave news stays longer, and goes to the phones too. */
export interface News {
  readonly message: Message;
  readonly isGrave: boolean;
  readonly until: number;
}

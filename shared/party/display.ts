// What the big screen shows and sounds. Its panels, its field and its music get this, and nothing else of the party.

import type { Costume } from "../art/spider.ts";
import { clamp } from "../math/scalar.ts";
import type { LobbyGame, MenuKnot } from "../modes/lobby/lobby.ts";
import type { MatchStart } from "../modes/match-start.ts";
import type { Runner } from "../modes/mode.ts";
import { type ModeId, modeOf } from "../modes/modes.ts";
import type { Offer } from "../modes/offers.ts";
import type { Result } from "../modes/results.ts";
import { timing } from "../protocol/limits.ts";
import type { BotSkill } from "../protocol/messages.ts";
import type { CaptainsPanel } from "../protocol/notices.ts";
import { TEAM_NAMES } from "../protocol/teams.ts";
import type { Game } from "../sim/game.ts";
import type { PlayerId, TeamId } from "../sim/ids.ts";
import { secondsLeft } from "../sim/lookup.ts";
import { TICK_SECONDS } from "../sim/tuning.ts";
import type { World } from "../sim/world.ts";
import type { Message } from "../words/message.ts";
import { cheeringIn } from "./crowd.ts";
import { votesFor } from "./cup.ts";
import { tableOf } from "./cup-points.ts";
import { deadSeatsIn, isOpenToStrangers } from "./door.ts";
import { FINAL, type GameId, listingOf } from "./games.ts";
import { islandOf, knotsInUse } from "./lobby-menu.ts";
import {
  type Card,
  type Cup,
  type CupRow,
  type Device,
  type Finisher,
  isAfterMatch,
  type LobbyScreen,
  type MatchScreen,
  type News,
  type Party,
  type Seat,
  type Treat,
} from "./party.ts";
import { mayPause, mayResume } from "./requests.ts";
import { finisherOf, gameOf, isRunning, lobbyGameOf } from "./screens.ts";
import { costumeOf, isBot, isConnected, playersIn } from "./seats.ts";
import { occasionOf, offersOf, optionsOf, type Sign, signsOf } from "./settings.ts";
import { panelFor, reasonFor, upNextOn } from "./status.ts";

const FINAL_COUNTDOWN_SECONDS = 10;
const LAG_STEP_MS = 50;
const LOST_MS = { from: 3500, until: 15_000 };

export type Display = LobbyDisplay | IntroDisplay | MatchDisplay | ResultsDisplay | StandingsDisplay | PodiumDisplay;

interface Common {
  readonly now: number;
  /** What is being played, or was last. In the lobby it is what has been chosen, or the Cup's final. */
  readonly mode: ModeId;
  readonly chosen: GameId;
  /** That mode's own, which say where it is played. */
  readonly options: object;
  /** Those on the field. */
  readonly seats: readonly ShownSeat[];
  readonly crowdSize: number;
  readonly cheering: readonly Finisher[];
  /** Null outside a Cup. */
  readonly cup: ShownCup | null;
  readonly isLocked: boolean;
  /** How many screens and phones show the game elsewhere. */
  readonly watching: number;
  /** Null on a screen that only watches. */
  readonly panel: CaptainsPanel | null;
  readonly news: News | null;
  /** The number that is counting down on the screen, if any is. */
  readonly count: number | null;
  readonly choicesMade: number;
}

interface ShownCup extends Pick<Cup, "round" | "rounds" | "playOffs" | "startedAt"> {
  readonly standings: readonly Pick<CupRow, "name" | "points" | "played">[];
}

export interface ShownSeat extends Pick<Seat, "id" | "name" | "team" | "assisted"> {
  /** It is rough, and is 0 unless it is bad, so that it seldom changes. */
  readonly roundTripMs: number;
  readonly costume: Costume;
  /** Its player has asked where it is, or has not moved for a while. */
  readonly isSought: boolean;
  readonly kind: Device["kind"];
  readonly isAway: boolean;
  readonly isCaptain: boolean;
}

export { TREAT } from "./crowd.ts";
export { TROPHY } from "./games.ts";
export type { Card, CupRow, Finisher, Treat };

type Voter = Pick<Seat, "id" | "team">;

export interface LobbyDisplay extends Common {
  readonly screen: "lobby";
  readonly game: LobbyGame;
  readonly blurb: Message;
  /** Whether the mode's own options can be chosen here. */
  readonly hasPicker: boolean;
  /** The webs or levels that the chosen game can be played on. */
  readonly webs: Offer<object> | null;
  readonly knots: readonly MenuKnot[];
  readonly signs: readonly Sign[];
  readonly votes: Readonly<Partial<Record<MenuKnot, readonly Voter[]>>>;
  readonly island: { readonly on: number; readonly needed: number };
  readonly botSkill: BotSkill;
  /** No device has ever got in, so something may be wrong with the network. */
  readonly isUntouched: boolean;
  /** Nobody is locked out, knocking or kicked. */
  readonly isDoorOpen: boolean;
  /** What bots play in the lobby's place while nobody is here. */
  readonly warmUp: MatchStart | null;
}

export interface IntroDisplay extends Common {
  readonly screen: "intro";
  readonly game: Game;
  /** It tells one match from another. */
  readonly startedAt: number;
  /** Those who have pressed their button. */
  readonly ready: readonly PlayerId[];
}

export interface MatchDisplay extends Common {
  readonly screen: "match" | "paused";
  readonly game: Game;
  readonly isRunning: boolean;
  readonly runners: readonly Runner[];
  /** From 0 to 1. */
  readonly urgency: number;
  readonly card: Card | null;
  readonly treats: readonly Treat[];
  readonly pause: { readonly reason: Message; readonly mayResume: boolean; readonly mayHold: boolean } | null;
  /** Each with the time at which its phone dropped, since a ticket lasts for one absence. */
  readonly deadSeats: readonly Pick<Seat, "id" | "name" | "team" | "droppedAt">[];
}

/** What follows a match. */
export interface Aftermath extends Common {
  readonly game: Game;
  /** It tells one match from another. */
  readonly startedAt: number;
  /** From 0 to 1 while the field lingers on the last moment. The results come up at 1. */
  readonly lingered: number;
  /** Null where everyone plays every time. */
  readonly upNext: readonly Finisher[] | null;
}

export interface ResultsDisplay extends Aftermath {
  readonly screen: "results";
  readonly result: Result;
  readonly players: readonly Finisher[];
}

export interface StandingsDisplay extends Aftermath {
  readonly screen: "standings";
  /** Null if the round was skipped. */
  readonly headline: Message | null;
  readonly table: readonly CupRow[];
  readonly ballot: readonly { readonly game: ModeId; readonly votes: number }[];
  readonly isHeld: boolean;
  readonly secondsLeft: number;
}

export interface PodiumDisplay extends Aftermath {
  readonly screen: "podium";
  readonly table: readonly CupRow[];
  readonly shownMs: number;
}

export function describe(party: Party): Display {
  const { screen, settings } = party;
  const mode = screen.kind !== "lobby" ? screen.match.start.mode : settings.mode === "cup" ? FINAL : settings.mode;
  const common = {
    now: party.now,
    mode,
    chosen: settings.mode,
    options: screen.kind === "lobby" ? optionsOf(party, mode) : screen.match.start.options,
    seats: playersIn(party).map((seat) => shownSeat(party, seat)),
    crowdSize: party.seats.length - playersIn(party).length,
    cheering: cheeringIn(party).map((seat) => finisherOf(party, seat)),
    cup: party.cup && shownCup(party, party.cup),
    isLocked: party.door.isLocked,
    watching: party.watchers.length,
    panel: panelFor(party, "host"),
    news: party.news,
    count: countOf(party),
    choicesMade: settings.choicesMade,
  };
  if (screen.kind === "lobby") return { ...common, ...describeLobby(party, screen, mode) };
  if (screen.kind === "match" && screen.intro && !screen.pause)
    return {
      ...common,
      screen: "intro",
      game: gameOf(party),
      startedAt: screen.match.startedAt,
      ready: screen.intro.ready,
    };
  if (screen.kind === "match") return { ...common, ...describeMatch(party, screen) };
  const shownMs = party.now - screen.since;
  const after = {
    ...common,
    game: gameOf(party),
    startedAt: screen.match.startedAt,
    // A match that was skipped or ended has no last moment to linger on.
    lingered: party.world.outcome ? Math.min(1, shownMs / timing.resultsWakeMs) : 1,
    upNext: upNextOn(party)?.map((seat) => finisherOf(party, seat)) ?? null,
  };
  if (screen.kind === "results") return { ...after, screen: "results", result: screen.result, players: screen.players };
  if (screen.kind === "podium") return { ...after, screen: "podium", table: screen.table, shownMs };
  return {
    ...after,
    screen: "standings",
    headline: screen.result?.headline ?? null,
    table: tableOf(party),
    ballot: screen.ballot.map((game) => ({ game, votes: votesFor(screen, game) })),
    isHeld: screen.isHeld,
    secondsLeft: Math.ceil(screen.ticksLeft * TICK_SECONDS),
  };
}

function shownCup(party: Party, { round, rounds, playOffs, startedAt }: Cup): ShownCup {
  const table = party.screen.kind === "podium" ? party.screen.table : tableOf(party);
  const standings = table.map(({ name, points, played }) => ({ name, points, played }));
  return { round, rounds, playOffs, startedAt, standings };
}

function shownSeat(party: Party, seat: Seat): ShownSeat {
  const { id, name, team, assisted, roundTripMs, device } = seat;
  const standing = { kind: device.kind, isAway: !isConnected(seat), isCaptain: id === party.captain };
  return {
    id,
    name,
    team,
    assisted,
    roundTripMs: roundTripMs > timing.badRoundTripMs ? Math.ceil(roundTripMs / LAG_STEP_MS) * LAG_STEP_MS : 0,
    costume: costumeOf(party, seat),
    isSought: isSought(party, seat),
    ...standing,
  };
}

/** Somebody who has stopped has often lost their spider. One who stays stopped has put the phone down. */
function isSought(party: Party, seat: Seat): boolean {
  const { now, screen, world } = party;
  if (now < seat.soughtUntil) return true;
  if (screen.kind !== "match" || isBot(seat) || !isConnected(seat) || !isRunning(party)) return false;
  const stillMs = Math.min(now - seat.playedAt, world.tick * TICK_SECONDS * 1000);
  return stillMs > LOST_MS.from && stillMs < LOST_MS.until;
}

function countOf({ screen, world }: Party): number | null {
  if (isAfterMatch(screen) || (screen.kind === "match" && (screen.pause || screen.intro))) return null;
  if (screen.countdownTicks) return Math.ceil(screen.countdownTicks * TICK_SECONDS);
  return secondsLeft(world) <= FINAL_COUNTDOWN_SECONDS ? secondsLeft(world) : null;
}

const WARM_UP_PLAYERS = TEAM_NAMES.slice(0, 4).map((team, seat) => ({
  id: (-1 - seat) as PlayerId,
  team: team as TeamId,
  assisted: false,
}));

function describeLobby(party: Party, screen: LobbyScreen, mode: ModeId): Omit<LobbyDisplay, keyof Common> {
  const { settings, seats, door } = party;
  const shown = (voters: readonly PlayerId[]): Voter[] =>
    seats.filter(({ id }) => voters.includes(id)).map(({ id, team }) => ({ id, team }));
  // It is the game as it usually is, and not a party's first go at it.
  const usualOptions = (): object =>
    modeOf(mode).options.settle(settings.options[mode] ?? {}, { ...occasionOf(party, mode), matchesPlayed: 1 });
  return {
    screen: "lobby",
    game: lobbyGameOf(party),
    blurb: listingOf(settings.mode).blurb,
    hasPicker: settings.mode === mode,
    webs: offersOf(party).find(({ choices }) => choices.some(({ drawing }) => drawing)) ?? null,
    knots: knotsInUse(party),
    signs: signsOf(party),
    votes: Object.fromEntries(Object.entries(screen.votes).map(([knot, voters]) => [knot, shown(voters)])),
    island: islandOf(party),
    botSkill: settings.botSkill,
    isUntouched: door.admitted.length === 0 && party.absentees.length === 0,
    isDoorOpen: isOpenToStrangers(party) && door.barred.length === 0 && door.knocks.length === 0,
    warmUp:
      seats.length > 0
        ? null
        : { mode, options: usualOptions(), seed: party.nextSeed + 1, casting: false, players: WARM_UP_PLAYERS },
  };
}

/** What follows from the world alone. A screen that watches works it out for itself. */
export const tensionIn = (mode: ModeId, world: World): Pick<MatchDisplay, "runners" | "urgency"> => ({
  runners: modeOf(mode).race?.(world) ?? [],
  urgency: clamp(modeOf(mode).urgency?.(world) ?? 0, 0, 1),
});

function describeMatch(
  party: Party,
  { match, pause, cards, cardTicks, treats }: MatchScreen,
): Omit<MatchDisplay, keyof Common> {
  return {
    screen: pause ? "paused" : "match",
    game: gameOf(party),
    isRunning: isRunning(party),
    ...tensionIn(match.start.mode, party.world),
    card: (cardTicks > 0 && cards[0]) || null,
    treats,
    pause: pause && {
      reason: reasonFor(party, pause),
      mayResume: mayResume(party, "host"),
      mayHold: mayPause(party, "host"),
    },
    deadSeats: deadSeatsIn(party).map(({ id, name, team, droppedAt }) => ({ id, name, team, droppedAt })),
  };
}

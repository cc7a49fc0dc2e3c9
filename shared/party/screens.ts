// The way from lobby to match to results, and the pause.

import { contentFor } from "../content/catalogue.ts";
import { type LobbyGame, lobbyRules } from "../modes/lobby/lobby.ts";
import { contentOf, createMatch } from "../modes/match-start.ts";
import { type ModeId, modeOf } from "../modes/modes.ts";
import { type Result, shownName } from "../modes/results.ts";
import { createGame } from "../sim/create.ts";
import type { Game } from "../sim/game.ts";
import type { PlayerId } from "../sim/ids.ts";
import { findSpider } from "../sim/lookup.ts";
import { ticks } from "../sim/tuning.ts";
import type { Outcome, World } from "../sim/world.ts";
import { type Message, msg, type Words } from "../words/message.ts";
import { entrantOf } from "./clover.ts";
import { listingOf } from "./games.ts";
import type { Finisher, Match, MatchScreen, Party, Pause, Seat, Settings } from "./party.ts";
import {
  awayMs,
  costumeOf,
  isBot,
  isConnected,
  keepBots,
  peopleIn,
  playerOf,
  playersIn,
  seatOfPlayer,
} from "./seats.ts";
import { botsFor, occasionOf, optionsOf } from "./settings.ts";
import { introFor } from "./teaching.ts";
import { callUp, dealInto, hasCrowd, undeal, whoseTurn } from "./turns.ts";

/** Before a match, and after a pause. */
const COUNTDOWN_SECONDS = 3;
/** A phone that is away for less than this is only reloading. */
const RELOAD_MS = 1500;
export const GUEST_PAUSE_MS = 10_000;
/** Guests wait nine times as long as they stopped the match, so that it runs nine tenths of the time. */
const GUESTS_WAIT = { leastMs: 60_000, timesTheStop: 9 };
const NEWS_MS = { passing: 6000, grave: 20_000 };

/** A game is a world and its content. The content is code, so it is kept beside the party and not in it. */
const games = new WeakMap<World, Game>();

export function gameOf({ world, screen }: Party): Game {
  const known = games.get(world);
  if (known) return known;
  const game = {
    world,
    content: screen.kind === "lobby" ? contentFor(lobbyRules) : contentOf(screen.match.start),
    events: [],
  };
  games.set(world, game);
  return game;
}

/** Only for a party that is in its lobby. */
export const lobbyGameOf = (party: Party): LobbyGame => gameOf(party) as LobbyGame;

export const createLobby = (seed: number, { casting }: Settings): Pick<Party, "screen" | "world"> => ({
  screen: { kind: "lobby", votes: {}, countdownTicks: null },
  world: createGame(contentFor(lobbyRules), { seed, casting }, [], {}).world,
});

export function openLobby(party: Party): void {
  chargeForPause(party);
  undeal(party);
  party.cup = null;
  Object.assign(party, createLobby(party.nextSeed, party.settings));
}

/** Whether a match is on, and not paused. */
export const isInPlay = ({ screen }: Party): boolean => screen.kind === "match" && !screen.pause;

/** Whether its world moves. */
export const isRunning = ({ screen }: Party): boolean =>
  screen.kind === "lobby" || (screen.kind === "match" && screen.countdownTicks === 0 && !screen.pause);

export function announce(party: Party, message: Message, isGrave = false): void {
  party.news = { message, isGrave, until: party.now + NEWS_MS[isGrave ? "grave" : "passing"] };
}

/** The player whom the others play against, now or in the next match. */
export function leadIn(party: Party): PlayerId | null {
  const { screen, settings } = party;
  if (screen.kind === "match") return modeOf(screen.match.start.mode).lead?.(screen.match.start.options) ?? null;
  return listingOf(settings.mode).lead?.(optionsOf(party)) ?? null;
}

/** Who would play the next match, outside a Cup. */
export const nextPlayersIn = (party: Party): Seat[] => whoseTurn(party, seatOfPlayer(party, leadIn(party)));

/** Begins a match of one mode, whatever is going on. After its results, that is what they said would come next. */
export function startMatch(party: Party, mode: ModeId): void {
  const { screen } = party;
  const isSameMode = screen.kind !== "lobby" && screen.match.start.mode === mode && !party.cup;
  const next =
    screen.kind === "results" ? screen.result.next : screen.kind === "match" ? screen.match.start.options : {};
  const options = optionsOf(party, mode, isSameMode ? next : {});
  const lead = seatOfPlayer(party, modeOf(mode).lead?.(options) ?? null);
  keepBots(party, botsFor(party, peopleIn(party).filter((seat) => isExpected(party, seat) || seat === lead).length));
  if (!party.seats.some(isConnected)) return;
  party.cup = null;
  beginMatch(party, mode, options, whoseTurn(party, lead));
}

/** Phones lock at the results, so whoever played the last match is expected back. */
function isExpected({ screen, world }: Party, seat: Seat): boolean {
  const wasPlaying = screen.kind !== "lobby" && findSpider(world, seat.id) !== undefined;
  return seat.droppedAt === null || (wasPlaying && seat.droppedAt > screen.match.startedAt);
}

export function beginMatch(party: Party, mode: ModeId, options: object, called: readonly Seat[]): void {
  const { lead: leadOf, sides } = modeOf(mode);
  const lead = seatOfPlayer(party, leadOf?.(options) ?? null);
  undeal(party);
  callUp(party, called);
  if (sides) dealInto(party, sides);
  const players = playersIn(party).filter((seat) => isExpected(party, seat) || seat === lead);
  const start = {
    mode,
    options,
    seed: party.nextSeed++,
    casting: party.settings.casting,
    players: players.map((seat) => entrantOf(party, seat, mode)),
  };
  const starters = party.seats.map(({ id, device }) => ({ player: id, device: device.id }));
  const game = createMatch(start);
  chargeForPause(party);
  games.set(game.world, game);
  party.world = game.world;
  party.screen = {
    kind: "match",
    match: { start, startedAt: party.now, starters, doers: [] },
    intro: introFor(party, mode),
    countdownTicks: ticks(COUNTDOWN_SECONDS),
    pause: null,
    cards: [],
    cardTicks: 0,
    treats: [],
    nextTreatAt: 0,
  };
  for (const seat of party.seats) seat.backs = null;
  party.news = null;
  if (lead && !isConnected(lead)) announce(party, msg("tv.news.lead-asleep", { name: lead.name }));
}

export const seatsWithSpiders = (party: Party): Seat[] =>
  party.world.spiders.flatMap(({ player }) => seatOfPlayer(party, player) ?? []);

/** Counts a finished match, and the turn of everyone in it. */
export function conclude(party: Party, match: Match, outcome: Outcome): Result {
  const id = match.start.mode;
  const { record, matchesPlayed } = occasionOf(party, id);
  party.matchesPlayed[id] = matchesPlayed + 1;
  for (const seat of seatsWithSpiders(party)) Object.assign(seat, { turns: seat.turns + 1, lastTurnAt: party.now });
  return modeOf(id).result({
    world: party.world,
    outcome,
    record,
    deedsOf: ({ player, tally }) => ({ ...match.doers.find((doer) => doer.player === player)?.deeds, ...tally }),
    nameOf: (player) => nameIn(party, player),
  });
}

export function showResults(party: Party, match: Match, outcome: Outcome): void {
  const id = match.start.mode;
  const seats = seatsWithSpiders(party);
  for (const seat of seats) seat.wins += Number(outcome.winners.includes(playerOf(seat).team));
  const result = conclude(party, match, outcome);
  const { record } = modeOf(id);
  if (record) party.records[id] = record.after(occasionOf(party, id).record, party.world);
  party.screen = {
    kind: "results",
    match,
    since: party.now,
    result,
    players: seats.map((seat) => finisherOf(party, seat)),
  };
  buzzThoseUpNext(party, nextPlayersIn(party));
}

export const finisherOf = (party: Party, seat: Seat): Finisher => ({
  id: seat.id,
  name: seat.name,
  wins: seat.wins,
  costume: costumeOf(party, seat),
});

/** Whoever is in the crowd may not be watching. */
export function buzzThoseUpNext(party: Party, next: readonly Seat[]): void {
  if (hasCrowd(party)) for (const seat of next) seat.buzz = { count: seat.buzz.count + 1, kind: "good" };
}

function nameIn(party: Party, player: PlayerId): Words {
  const seat = seatOfPlayer(party, player);
  return seat ? shownName(seat.name, isBot(seat)) : "";
}

/** Stops a match, or takes over a guest's pause. */
export function pause(party: Party, screen: MatchScreen, cause: Pause): void {
  chargeForPause(party);
  screen.pause = cause;
}

export function resume(party: Party, screen: MatchScreen): void {
  chargeForPause(party);
  screen.pause = null;
  screen.countdownTicks = ticks(COUNTDOWN_SECONDS);
}

export const endsByItself = ({ by }: Pause): boolean => by === "hidden" || by === "deserted";

/** Why nobody can play, if nobody can. */
export function reasonToWait(party: Party): "hidden" | "deserted" | null {
  const { now } = party;
  const people = peopleIn(party);
  const isDeserted = people.length > 0 && people.every(({ droppedAt }) => now - (droppedAt ?? now) >= RELOAD_MS);
  return party.isHidden ? "hidden" : isDeserted ? "deserted" : null;
}

/** Pauses while nobody can play, and ends a pause whose time is up. */
export function reviewPause(party: Party, screen: MatchScreen): void {
  const { now } = party;
  const by = reasonToWait(party);
  const current = screen.pause;
  if (!current || endsByItself(current)) {
    if (by) screen.pause = { by };
    else if (current) resume(party, screen);
  } else if (current.by === "guest") {
    const guest = seatOfPlayer(party, current.player);
    const isGone = !guest || isBot(guest) || awayMs(party, guest) >= RELOAD_MS;
    if (isGone || now >= current.since + GUEST_PAUSE_MS) resume(party, screen);
  }
}

function chargeForPause(party: Party): void {
  const { screen, now } = party;
  if (screen.kind !== "match" || screen.pause?.by !== "guest") return;
  const playsAt = now + COUNTDOWN_SECONDS * 1000;
  party.guestsMayPauseAt =
    playsAt + Math.max(GUESTS_WAIT.leastMs, GUESTS_WAIT.timesTheStop * (playsAt - screen.pause.since));
}

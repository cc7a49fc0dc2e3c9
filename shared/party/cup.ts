// A Cup from its first round to its podium. It moves on by itself.

import { highest, tiedForHighest } from "../math/scalar.ts";
import { optionsForWeb } from "../modes/feast/options.ts";
import { type ModeId, modeOf } from "../modes/modes.ts";
import type { Result } from "../modes/results.ts";
import { limits } from "../protocol/limits.ts";
import { ticks } from "../sim/tuning.ts";
import type { Outcome } from "../sim/world.ts";
import { payRound, tableOf } from "./cup-points.ts";
import { ballotFor, lengthen, PLAY_OFF } from "./cup-programme.ts";
import { cupOptions, FINAL } from "./games.ts";
import type { Cup, Match, Party, Seat, StandingsScreen } from "./party.ts";
import { beginMatch, buzzThoseUpNext, conclude, reasonToWait, startMatch } from "./screens.ts";
import { BLANK_ENTRY, isConnected, keepBots, peopleIn } from "./seats.ts";
import { botsFor, occasionOf, optionsOf } from "./settings.ts";
import { undeal, whoseTurn } from "./turns.ts";

/** The field lingers for the first of these seconds. */
const STANDINGS_TICKS = ticks(11);
/** Those who are still level after this many share the Cup. */
const MOST_PLAY_OFFS = 2;

/** Starts the chosen game, whatever is going on. */
export function startGame(party: Party): void {
  const game = party.settings.mode;
  if (game === "cup") startCup(party);
  else startMatch(party, game);
}

const chosenForCup = (party: Party) => cupOptions.settle(party.settings.options.cup ?? {}, occasionOf(party, "cup"));

function startCup(party: Party): void {
  const bots = botsFor(party);
  keepBots(party, bots);
  if (!party.seats.some(isConnected)) return;
  for (const seat of party.seats) Object.assign(seat, { entry: BLANK_ENTRY, turns: 0 });
  party.absentees = party.absentees.map((absentee) => ({ ...absentee, entry: BLANK_ENTRY }));
  const { rounds } = chosenForCup(party);
  const cup = {
    startedAt: party.now,
    rounds,
    round: 0,
    playOffs: 0,
    isFirst: party.cupGames.length === 0,
    bots,
    hasHadCoOp: false,
  };
  party.cup = cup;
  lengthen(party, cup, 0);
  playRound(party, cup, ballotFor(party, cup, 1)[0]);
}

const leadersIn = ({ seats }: Party): Seat[] => tiedForHighest(seats, ({ entry }) => entry.points);

/** Who plays the round after `cup.round`. */
export function upNextIn(party: Party, cup: Cup): Seat[] {
  if (cup.round === cup.rounds) return leadersIn(party).slice(0, limits.players);
  if (cup.round + 1 < cup.rounds) return whoseTurn(party, undefined);
  return [...party.seats]
    .sort(
      (one, other) => other.entry.points - one.entry.points || Number(isConnected(other)) - Number(isConnected(one)),
    )
    .slice(0, limits.players);
}

function playRound(party: Party, cup: Cup, mode: ModeId): void {
  const isPlayOff = cup.round === cup.rounds;
  if (!isPlayOff) keepBots(party, Math.max(cup.bots, botsFor(party, peopleIn(party).length)));
  const called = upNextIn(party, cup);
  if (isPlayOff) cup.playOffs++;
  else {
    cup.round++;
    party.cupGames = [...party.cupGames.filter((id) => id !== mode), mode];
  }
  const { short, isCooperative } = modeOf(mode);
  cup.hasHadCoOp ||= isCooperative;
  const web = mode === FINAL ? optionsForWeb(chosenForCup(party).finalWeb) : {};
  beginMatch(party, mode, { ...optionsOf(party, mode), ...short, ...web }, called);
}

export function finishRound(party: Party, cup: Cup, match: Match, outcome: Outcome): void {
  const result = conclude(party, match, outcome);
  payRound(party, cup, match, result);
  closeRound(party, cup, match, result);
}

/** It pays nobody, and costs nobody a turn. */
export function skipRound(party: Party, cup: Cup, match: Match): void {
  for (const seat of party.seats) seat.entry = { ...seat.entry, gained: 0 };
  closeRound(party, cup, match, null);
}

function closeRound(party: Party, cup: Cup, match: Match, result: Result | null): void {
  undeal(party);
  const isOver = cup.round === cup.rounds;
  // Teammates share a place, so they have nothing to play off.
  const isTied = new Set(leadersIn(party).map(({ team }) => team)).size > 1;
  if (isOver && !(result && isTied && cup.playOffs < MOST_PLAY_OFFS)) {
    showPodium(party, match);
    return;
  }
  if (!isOver) lengthen(party, cup, cup.round);
  const ballot: StandingsScreen["ballot"] = isOver ? [PLAY_OFF] : ballotFor(party, cup, cup.round + 1);
  party.screen = {
    kind: "standings",
    match,
    since: party.now,
    result,
    ticksLeft: STANDINGS_TICKS,
    isHeld: false,
    ballot,
    votes: {},
  };
  buzzThoseUpNext(party, upNextIn(party, cup));
}

export function showPodium(party: Party, match: Match): void {
  undeal(party);
  for (const seat of leadersIn(party)) seat.wins += Number(seat.entry.points > 0);
  party.screen = { kind: "podium", match, since: party.now, table: tableOf(party) };
}

export const votesFor = ({ votes }: StandingsScreen, game: ModeId): number =>
  Object.values(votes).filter((vote) => vote === game).length;

export function leaveStandings(party: Party, cup: Cup, screen: StandingsScreen): void {
  playRound(party, cup, highest(screen.ballot, (game) => votesFor(screen, game)) ?? screen.ballot[0]);
}

/** Call once a tick. */
export function followStandings(party: Party, cup: Cup, screen: StandingsScreen): void {
  if (!screen.isHeld && !reasonToWait(party) && --screen.ticksLeft <= 0) leaveStandings(party, cup, screen);
}

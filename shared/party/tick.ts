// One sixtieth of a second: gathers the inputs, steps the world, and takes in what happened.

import { modeOf } from "../modes/modes.ts";
import type { CommonDeed } from "../modes/results.ts";
import { type Command, isSameCommand } from "../protocol/command.ts";
import type { Buzz } from "../protocol/notices.ts";
import type { GameEvent, Happening } from "../sim/events.ts";
import type { Game } from "../sim/game.ts";
import type { PlayerId } from "../sim/ids.ts";
import { findSpider } from "../sim/lookup.ts";
import { type Change, type Inputs, step } from "../sim/step.ts";
import { MOST_DELAY_TICKS } from "../sim/tuning.ts";
import type { Spider, World } from "../sim/world.ts";
import { entrantOf } from "./clover.ts";
import { forgetTaps, nextCommand } from "./command-feed.ts";
import { tendTreats } from "./crowd.ts";
import { finishRound, followStandings } from "./cup.ts";
import { followLobby } from "./lobby-menu.ts";
import type { Match, Party } from "./party.ts";
import { gameOf, isRunning, lobbyGameOf, showResults } from "./screens.ts";
import { isConnected, playerOf, playersIn, seatOfPlayer } from "./seats.ts";
import { followIntro, teach } from "./teaching.ts";
import { delayTicksOf } from "./watchers.ts";

const BUZZES: Partial<Record<GameEvent["type"], Buzz["kind"]>> = {
  landed: "tick",
  refused: "no",
  powered: "good",
  bumped: "no",
  died: "bad",
};

/** A tick in which a world moved. */
export interface Played {
  readonly game: Game;
  /** Null in the lobby. */
  readonly match: Match | null;
  readonly inputs: Inputs;
  readonly events: readonly GameEvent[];
}

export function tick(party: Party): Played | null {
  const { screen, world } = party;
  if ((screen.kind !== "lobby" && screen.kind !== "match") || !isRunning(party)) {
    if (screen.kind === "standings" && party.cup) followStandings(party, party.cup, screen);
    if (screen.kind === "match" && !screen.pause) {
      if (screen.intro) followIntro(party, screen, screen.intro);
      else screen.countdownTicks--;
    }
    for (const { feed } of party.seats) forgetTaps(feed);
    return null;
  }
  const inputs = { changes: changesFor(party), commands: commandsFor(party) };
  if (screen.kind === "lobby") {
    const game = lobbyGameOf(party);
    const events = step(game, inputs);
    buzz(party, events, () => undefined);
    followLobby(party, screen, events);
    return { game, match: null, inputs, events };
  }
  const { match } = screen;
  const game = gameOf(party);
  const events = step(game, inputs);
  buzz(party, events, ({ what }) => modeOf(match.start.mode).reactions[what]?.buzz);
  for (const event of events) countDeeds(match, world, event);
  teach(party, screen, game);
  tendTreats(party, screen);
  if (world.outcome && party.cup) finishRound(party, party.cup, match, world.outcome);
  else if (world.outcome) showResults(party, match, world.outcome);
  return { game, match, inputs, events };
}

/** What brings the world in line with the seats and the settings. */
function changesFor(party: Party): Change[] {
  const { world, screen, settings } = party;
  const changes: Change[] = [];
  const players = playersIn(party);
  for (const { player, team, assisted, delayTicks } of world.spiders) {
    const seat = players.find(({ id }) => id === player);
    if (seat && seat.assisted !== assisted) changes.push({ type: "set-assist", player, assisted: seat.assisted });
    const ticks = seat ? Math.min(delayTicksOf(party, seat), MOST_DELAY_TICKS) : delayTicks;
    if (ticks !== delayTicks) changes.push({ type: "set-delay", player, ticks });
    if (seat && seat.team === team) continue;
    // Only in the lobby is a team no more than a colour.
    if (seat && screen.kind === "lobby") changes.push({ type: "recolour", player, team: playerOf(seat).team });
    else changes.push({ type: "leave", player });
  }
  for (const seat of players) {
    if (!isConnected(seat) || findSpider(world, seat.id)) continue;
    const player = screen.kind === "match" ? entrantOf(party, seat, screen.match.start.mode) : playerOf(seat);
    changes.push({ type: "join", player });
  }
  if (world.setup.casting !== settings.casting) changes.push({ type: "set-casting", casting: settings.casting });
  return changes;
}

/** Only those that have changed, since a spider with no command repeats its last. */
const commandsFor = (party: Party): [PlayerId, Command][] =>
  party.world.spiders.flatMap(({ player, command: last }) => {
    const seat = seatOfPlayer(party, player);
    const command = seat ? nextCommand(seat.feed, last) : last;
    return isSameCommand(command, last) ? [] : [[player, command]];
  });

/** Has each seat's phone buzz for what its hand should feel. */
function buzz(
  party: Party,
  events: readonly GameEvent[],
  buzzFor: (event: Happening) => Buzz["kind"] | undefined,
): void {
  for (const event of events) {
    const kind = event.type === "happened" ? buzzFor(event) : BUZZES[event.type];
    if (!kind || !("player" in event)) continue;
    for (const seat of playersIn(party))
      if (event.player === null || event.player === seat.id) seat.buzz = { count: seat.buzz.count + 1, kind };
  }
}

function countDeeds({ doers }: Match, { spiders }: World, event: GameEvent): void {
  const count = (deed: CommonDeed | Happening["what"], isDoer: (spider: Spider) => boolean): void => {
    for (const { player } of spiders.filter(isDoer)) {
      const doer = doers.find((other) => other.player === player);
      if (doer) doer.deeds = { ...doer.deeds, [deed]: (doer.deeds[deed] ?? 0) + 1 };
      else doers.push({ player, deeds: { [deed]: 1 } });
    }
  };
  if (event.type === "happened") count(event.what, ({ player }) => player === event.player);
  if (event.type === "stuck") count("catches", ({ team }) => team === event.team);
  if (event.type === "powered") count("powers", ({ player }) => player === event.player);
  if (event.type === "points" && event.cause === "close-call") count("closeCalls", ({ id }) => id === event.creature);
  if (event.type === "ate" && spiders.some(({ id }) => id === event.prey))
    count("rivals", ({ id }) => id === event.eater);
}

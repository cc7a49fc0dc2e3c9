import { FeastBot } from "../../shared/bots/feast/feast-bot.ts";
import { PERSONAS } from "../../shared/bots/feast/personas.ts";
import { lagging } from "../../shared/bots/pilot.ts";
import { catalogue, contentFor } from "../../shared/content/catalogue.ts";
import { createRandom } from "../../shared/math/random.ts";
import { TEAM_NAMES } from "../../shared/protocol/teams.ts";
import { createGame } from "../../shared/sim/create.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import { findTeam, lookUp } from "../../shared/sim/lookup.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import type { Commands } from "../../shared/sim/step.ts";
import { step } from "../../shared/sim/step.ts";
import { TICK_SECONDS, ticks } from "../../shared/sim/tuning.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { playersFor } from "../support/players.ts";
import { trialOf } from "./modes.ts";
import { pilotFor } from "./pilots.ts";

export interface MatchOptions {
  readonly mode: string;
  readonly arena: string;
  /** Without one, a mode's levels take turns. */
  readonly level?: number;
  readonly cast?: readonly string[];
  readonly players: number;
  /** These three are for each seat, repeating. */
  readonly skill: readonly string[];
  readonly lag?: readonly number[];
  readonly persona?: readonly string[];
}

export interface PlayerResult {
  readonly skill: string;
  readonly persona: string | null;
  readonly lag: number;
  readonly won: boolean;
  /** Its team's, or in a co-operative mode its own share of the work. */
  readonly score: number;
  readonly jumps: number;
  readonly deaths: number;
  readonly longestDrySeconds: number;
}

export interface MatchResult {
  readonly seed: number;
  readonly seconds: number;
  readonly outcome: "won" | "lost" | "timeout" | "violation";
  readonly level: number;
  /** In the mode's own words. */
  readonly reason: string | null;
  readonly figures: Record<string, number>;
  readonly hash: string;
  readonly species: string[];
  readonly players: PlayerResult[];
  /** Each names the seed and the tick. */
  readonly violations: string[];
}

export type Watcher = (game: Game, commands: Commands, events: readonly GameEvent[]) => void;

const forSeat = <T>(values: readonly T[] | undefined, seat: number): T | undefined => values?.[seat % values.length];
const secondsIn = (count: number): number => Number((count * TICK_SECONDS).toFixed(2));

export function createMatch(options: MatchOptions, seed: number): Game {
  const content = contentFor(
    lookUp(catalogue.modes, options.mode, "mode"),
    lookUp(catalogue.arenas, options.arena, "arena"),
  );
  const level = options.level ?? 1 + ((seed + (content.mode.levels ?? 1) - 1) % (content.mode.levels ?? 1));
  const setup = {
    seed,
    level,
    casting: options.lag !== undefined,
    ...trialOf(options.mode).setup?.(seed, options.cast),
  };
  return createGame(content, setup, playersFor(options.players));
}

function takeSeat(options: MatchOptions, game: Game, spider: Spider, seat: number) {
  const skill = forSeat(options.skill, seat) ?? "normal";
  const lag = forSeat(options.lag, seat) ?? 0;
  // Personas move round the seats from match to match, so that a seat's wins say nothing of its persona.
  const { seed } = game.world.setup;
  const chosen = PERSONAS.findIndex(({ id }) => id === forSeat(options.persona, seat));
  const turn = chosen >= 0 ? chosen : seed + seat + Math.floor(seat / TEAM_NAMES.length);
  const pilot = pilotFor(game, skill, spider.player, createRandom(seed * 97 + seat + 1), turn);
  return {
    spider,
    skill,
    lag,
    persona: pilot instanceof FeastBot ? pilot.persona.id : null,
    pilot: lagging(pilot, ticks(lag / 1000)),
    dryTicks: 0,
    longestDryTicks: 0,
  };
}

/** Plays a whole match, or up to the first tick that breaks an invariant. */
export function playMatch(options: MatchOptions, seed: number, watch?: Watcher): MatchResult {
  const game = createMatch(options, seed);
  const { world } = game;
  const seats = world.spiders.map((spider, seat) => takeSeat(options, game, spider, seat));
  const observer = trialOf(options.mode).watch?.();
  const species = new Set<string>();
  let checkedRevision = -1;
  let violations: string[] = [];

  while (!world.outcome && violations.length === 0) {
    const commands = new Map(seats.map(({ spider, pilot }) => [spider.player, pilot.command(game)]));
    const events = step(game, commands);
    watch?.(game, commands, events);
    observer?.tick?.(world);
    for (const arrival of world.arrivals) species.add(arrival.species);
    for (const seat of seats) {
      const hasGained = events.some(
        (event) => event.type === "points" && event.creature === seat.spider.id && event.change > 0,
      );
      seat.dryTicks = hasGained ? 0 : seat.dryTicks + Number(isAlive(seat.spider));
      seat.longestDryTicks = Math.max(seat.longestDryTicks, seat.dryTicks);
    }
    if (world.web.revision !== checkedRevision) violations = findViolations(world);
    checkedRevision = world.web.revision;
  }

  const { outcome } = world;
  return {
    seed,
    seconds: secondsIn(world.tick),
    outcome: !outcome
      ? "violation"
      : outcome.reason === "time"
        ? "timeout"
        : outcome.winners.length > 0
          ? "won"
          : "lost",
    level: world.setup.level,
    reason: outcome?.reason ?? null,
    figures: observer?.figures(world) ?? {},
    hash: hashWorld(world),
    species: [...species].sort(),
    players: seats.map(({ spider, skill, persona, lag, longestDryTicks }) => ({
      skill,
      persona,
      lag,
      won: outcome?.winners.includes(spider.team) ?? false,
      score: findTeam(world, spider.team)?.banked ?? Math.round(spider.tally.merit),
      jumps: spider.tally.jumps,
      deaths: spider.tally.deaths,
      longestDrySeconds: secondsIn(longestDryTicks),
    })),
    violations: violations.map((violation) => `seed ${seed}, tick ${world.tick}: ${violation}`),
  };
}

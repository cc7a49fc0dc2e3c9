import { PERSONAS, personaFor } from "../../shared/bots/feast/personas.ts";
import { lagging } from "../../shared/bots/pilot.ts";
import { drawCast } from "../../shared/content/casts.ts";
import { catalogue, contentFor } from "../../shared/content/catalogue.ts";
import { feastTuning } from "../../shared/content/modes/feast/tuning.ts";
import { createRandom } from "../../shared/math/random.ts";
import { TEAM_NAMES } from "../../shared/protocol/teams.ts";
import { createGame } from "../../shared/sim/create.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { PlayerId, TeamId } from "../../shared/sim/ids.ts";
import { findTeam, lookUp } from "../../shared/sim/lookup.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import { type Commands, step } from "../../shared/sim/step.ts";
import { TICK_SECONDS, ticks } from "../../shared/sim/tuning.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import type { Player, Spider } from "../../shared/sim/world.ts";
import { PILOTS } from "./pilots.ts";

export interface MatchOptions {
  readonly mode: string;
  readonly arena: string;
  readonly cast?: readonly string[];
  readonly players: number;
  /** These three are for each seat, repeating. */
  readonly skill: readonly string[];
  readonly lag?: readonly number[];
  readonly persona?: readonly string[];
}

export interface PlayerResult {
  readonly skill: string;
  readonly persona: string;
  readonly lag: number;
  readonly won: boolean;
  /** Its team's. */
  readonly score: number;
  readonly jumps: number;
  readonly deaths: number;
  readonly longestDrySeconds: number;
}

export interface MatchResult {
  readonly seed: number;
  readonly seconds: number;
  readonly outcome: "won" | "lost" | "timeout" | "violation";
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
  const players = Array.from(
    { length: options.players },
    (_, seat): Player => ({ id: seat as PlayerId, team: forSeat(TEAM_NAMES, seat) as TeamId, helped: false }),
  );
  const content = contentFor(
    lookUp(catalogue.modes, options.mode, "mode"),
    lookUp(catalogue.arenas, options.arena, "arena"),
  );
  const cast = options.cast ?? drawCast(createRandom(~seed));
  return createGame(
    content,
    { seed, cast, casting: options.lag !== undefined, ...feastTuning.lengths.normal },
    players,
  );
}

function takeSeat(options: MatchOptions, seed: number, spider: Spider, seat: number) {
  const skill = forSeat(options.skill, seat) ?? "normal";
  const lag = forSeat(options.lag, seat) ?? 0;
  // Personas move round the seats from match to match, so that a seat's wins say nothing of its persona.
  const persona =
    PERSONAS.find(({ id }) => id === forSeat(options.persona, seat)) ??
    personaFor(seed + seat + Math.floor(seat / TEAM_NAMES.length));
  const pilot = lookUp(PILOTS, skill, "skill")(spider.player, persona, createRandom(seed * 97 + seat + 1));
  return {
    spider,
    skill,
    lag,
    persona: persona.id,
    pilot: lagging(pilot, ticks(lag / 1000)),
    dryTicks: 0,
    longestDryTicks: 0,
  };
}

/** Plays a whole match, or up to the first tick that breaks an invariant. */
export function playMatch(options: MatchOptions, seed: number, watch?: Watcher): MatchResult {
  const game = createMatch(options, seed);
  const { world } = game;
  const seats = world.spiders.map((spider, seat) => takeSeat(options, seed, spider, seat));
  const species = new Set<string>();
  let checkedRevision = -1;
  let violations: string[] = [];

  while (!world.outcome && violations.length === 0) {
    const commands = new Map(seats.map(({ spider, pilot }) => [spider.player, pilot.command(game)]));
    const events = step(game, commands);
    watch?.(game, commands, events);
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
    hash: hashWorld(world),
    species: [...species].sort(),
    players: seats.map(({ spider, skill, persona, lag, longestDryTicks }) => ({
      skill,
      persona,
      lag,
      won: outcome?.winners.includes(spider.team) ?? false,
      score: findTeam(world, spider.team)?.banked ?? 0,
      jumps: spider.tally.jumps,
      deaths: spider.tally.deaths,
      longestDrySeconds: secondsIn(longestDryTicks),
    })),
    violations: violations.map((violation) => `seed ${seed}, tick ${world.tick}: ${violation}`),
  };
}

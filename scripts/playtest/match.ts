import { backdropOf } from "../../shared/modes/blight/level-file.ts";
import { createMatch as createMatchFrom, type MatchStart } from "../../shared/modes/match-start.ts";
import type { Mode } from "../../shared/modes/mode.ts";
import { plainOccasion } from "../../shared/modes/mode.ts";
import { type ModeId, modeOf } from "../../shared/modes/modes.ts";
import type { Result } from "../../shared/modes/results.ts";
import type { Command } from "../../shared/protocol/command.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { PlayerId, TeamId } from "../../shared/sim/ids.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import { type Change, step } from "../../shared/sim/step.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import type { World } from "../../shared/sim/world.ts";
import { optionsToPlay, type PlayableWeb } from "../../shared/webs/document.ts";
import { playersFor } from "../support/players.ts";
import { DramaMeter, type MatchDrama, type PlayerDrama } from "./drama.ts";
import { delayTicksOf, forSeat, type SeatOptions, seatedPilot } from "./pilots.ts";
import { secondsIn } from "./rounding.ts";

export interface MatchOptions extends SeatOptions {
  readonly mode: ModeId;
  readonly arena: string;
  /** Without one, a mode's levels take turns. */
  readonly level?: number;
  readonly web?: PlayableWeb;
  /** The line-up of species, named as its flag is. */
  readonly cast?: readonly string[];
}

export interface PlayerResult extends PlayerDrama {
  readonly skill: string;
  readonly persona: string | null;
  readonly lag: number;
  readonly assist: boolean;
  readonly won: boolean;
  /** Its team's, or in a co-operative mode its own share of the work. */
  readonly score: number;
  readonly jumps: number;
  readonly deaths: number;
  readonly longestDrySeconds: number;
}

export interface MatchResult extends MatchDrama {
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

export type Watcher = (game: Game, commands: ReadonlyMap<PlayerId, Command>, events: readonly GameEvent[]) => void;

function levelOf({ mode, level, web }: MatchOptions, seed: number): number {
  if (web) return web.mode === "blight" ? backdropOf(web) : 1;
  const levels = modeOf(mode).playtest?.levels ?? 1;
  return level ?? 1 + ((seed + levels - 1) % levels);
}

/** It is a party's second match of its mode, because a first match may be made gentler. */
export function startOf(options: MatchOptions, seed: number): MatchStart {
  const mode = modeOf(options.mode);
  const chosen = mode.playtest?.chosen?.({
    level: levelOf(options, seed),
    arena: options.arena,
    species: options.cast,
  });
  const occasion = plainOccasion(mode, options.players);
  return {
    mode: options.mode,
    options: mode.options.settle({ ...(options.web && optionsToPlay(options.web)), ...chosen }, occasion),
    seed,
    casting: options.lag !== undefined,
    players: playersFor(options.players).map((player, seat) => ({
      ...player,
      team: (forSeat(mode.sides, seat) ?? player.team) as TeamId,
      assisted: forSeat(options.assist, seat) ?? false,
    })),
  };
}

export const createMatch = (options: MatchOptions, seed: number): Game => createMatchFrom(startOf(options, seed));

/** The playtest reads neither names nor awards, so it counts no deeds beyond a spider's own tally. */
const resultOf = (mode: Mode, world: World): Result | null =>
  world.outcome &&
  mode.result({
    world,
    outcome: world.outcome,
    record: mode.record?.empty,
    deedsOf: ({ tally }) => tally,
    nameOf: String,
  });

/** Plays a whole match, or up to the first tick that breaks an invariant. */
export function playMatch(options: MatchOptions, seed: number, watch?: Watcher): MatchResult {
  const game = createMatch(options, seed);
  const { world } = game;
  const seats = world.spiders.map((spider, seat) => ({
    spider,
    ...seatedPilot(options, options.mode, world, spider, seat),
    dryTicks: 0,
    longestDryTicks: 0,
  }));
  const mode = modeOf(options.mode);
  const observer = mode.playtest?.watch?.();
  const drama = new DramaMeter(mode, game);
  const species = new Set<string>();
  let checkedRevision = -1;
  let violations: string[] = [];

  const delays = seats.map(
    ({ spider }, seat): Change => ({ type: "set-delay", player: spider.player, ticks: delayTicksOf(options, seat) }),
  );

  while (!world.outcome && violations.length === 0) {
    const commands = new Map(seats.map(({ spider, pilot }) => [spider.player, pilot.command(game)]));
    const events = step(game, { commands, changes: delays.splice(0) });
    watch?.(game, commands, events);
    observer?.tick?.(world);
    drama.follow(events);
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
  const result = resultOf(mode, world);
  const scores = result?.standings.flatMap(({ players }) => players) ?? [];
  return {
    seed,
    seconds: secondsIn(world.tick),
    outcome: !outcome
      ? "violation"
      : result?.ending === "time"
        ? "timeout"
        : outcome.winners.length > 0
          ? "won"
          : "lost",
    level: levelOf(options, seed),
    reason: result?.ending ?? null,
    ...drama.ofMatch(),
    figures: observer?.figures(world) ?? {},
    hash: hashWorld(world),
    species: [...species].sort(),
    players: seats.map(({ spider, skill, persona, lag, longestDryTicks }) => ({
      skill,
      persona,
      lag,
      assist: spider.assisted,
      won: outcome?.winners.includes(spider.team) ?? false,
      score: scores.find(({ id }) => id === spider.player)?.score ?? 0,
      jumps: spider.tally.jumps,
      deaths: spider.tally.deaths,
      longestDrySeconds: secondsIn(longestDryTicks),
      ...drama.ofPlayer(spider),
    })),
    violations: violations.map((violation) => `seed ${seed}, tick ${world.tick}: ${violation}`),
  };
}

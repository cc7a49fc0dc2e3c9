import { chance, nextRandom } from "../../math/random.ts";
import type { Vec } from "../../math/vec.ts";
import { distance } from "../../math/vec.ts";
import { report } from "../../sim/events.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import { strandsWithin } from "../../sim/web/nearby.ts";
import type { MouldCell } from "./mould-cells.ts";
import { MOULD_CELLS, mouldCellAt } from "./mould-cells.ts";
import { harmNest } from "./nest.ts";
import type { BlightGame, BlightState, BlightWorld, Source } from "./state.ts";
import { awakeSources, partyScaleOf, vigourAt } from "./state.ts";
import { blightTuning } from "./tuning.ts";

const { source: sourceTuning, mould: mouldTuning } = blightTuning;
/** Gnawing and withering look at every cell, so they are done only this often. */
const SWEEP_SECONDS = 0.5;
const MOST_WANDERING_STEPS = 600;

export const isMouldy = ({ mould }: BlightState, point: Vec): boolean => mould[mouldCellAt(point).index] === 1;

export const livingMould = ({ mould }: BlightState): MouldCell[] =>
  MOULD_CELLS.filter(({ index }) => mould[index] === 1);

export function setMould(state: BlightState, { index }: MouldCell, isAlive: boolean): void {
  state.mould[index] = Number(isAlive);
  state.mouldRevision++;
}

export function growMould(game: BlightGame): void {
  const { world } = game;
  for (const source of awakeSources(world)) {
    if (world.tick === source.wakesAt) {
      source.growth = sourceTuning.burstCells;
      report(game, "erupted", source);
    }
    source.growth += sourceTuning.cellsPerSecond * vigourAt(world, 0) * Math.sqrt(partyScaleOf(world)) * TICK_SECONDS;
    if (source.growth < 1) continue;
    source.growth--;
    sprout(world, source);
  }
  if (world.tick % ticks(SWEEP_SECONDS) !== 0) return;
  wither(world);
  gnaw(game);
}

/** New mould wanders from the source to the first bare cell, which keeps the patch round and fills its wounds first. */
function sprout({ mode, random }: BlightWorld, source: Source): void {
  let cell = mouldCellAt(source);
  for (let steps = 0; mode.mould[cell.index] === 1; steps++) {
    const next = cell.links[Math.floor(nextRandom(random) * cell.links.length)];
    if (!next || steps > MOST_WANDERING_STEPS) return;
    cell = next;
  }
  setMould(mode, cell, true);
}

/** What no longer links to a living source dies off. */
function wither(world: BlightWorld): void {
  const { mode, random } = world;
  const fed = new Set(awakeSources(world).map(mouldCellAt));
  for (const cell of fed) for (const other of cell.links) if (mode.mould[other.index] === 1) fed.add(other);
  for (const cell of livingMould(mode)) {
    if (!fed.has(cell) && chance(random, mouldTuning.witherChance * SWEEP_SECONDS)) setMould(mode, cell, false);
  }
}

function gnaw(game: BlightGame): void {
  const { web, mode } = game.world;
  const living = livingMould(mode);
  const reached = new Set(living.flatMap((cell) => strandsWithin(web, cell, cell.radius)));
  for (const strand of reached) {
    if (strand.claim || !strand.isFramework) strand.wear += mouldTuning.bite * SWEEP_SECONDS;
  }
  if (living.some((cell) => distance(cell, mode.nest) <= blightTuning.nest.radius))
    harmNest(game, mouldTuning.harm * SWEEP_SECONDS);
}

export function shootSource(game: BlightGame, source: Source, by: PlayerId | null): void {
  const { world } = game;
  drainSource(game, source, 1 / (sourceTuning.toughness * vigourAt(world, 0) * partyScaleOf(world)), by);
}

export function drainSource(game: BlightGame, source: Source, share: number, by: PlayerId | null): void {
  source.hurtAt = game.world.tick;
  source.health = Math.max(0, source.health - share);
  if (source.health === 0) report(game, "sourceDied", source, { by });
}

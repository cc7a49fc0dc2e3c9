import { cachedBy } from "../../math/cached.ts";
import { CollisionGrid } from "../../math/collision-grid.ts";
import { nextRandom } from "../../math/random.ts";
import type { Vec } from "../../math/vec.ts";
import { advance, distance, mix, towards } from "../../math/vec.ts";
import { report } from "../../sim/events.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import { SHARED_LAYOUT } from "../together/field.ts";
import { credit } from "../together/teamwork.ts";
import { isMouldy, livingMould, setMould, shootSource } from "./mould.ts";
import { type MouldCell, mouldCellAt } from "./mould-cells.ts";
import { dodge, flies, hurtPest, isOut, WIDEST_PEST } from "./pests.ts";
import { flightOf } from "./shells.ts";
import type { BlightGame, BlightState, BlightWorld, Pest, Shell, Shot, Source, Structure } from "./state.ts";
import { isAwake } from "./state.ts";
import { blightTuning } from "./tuning.ts";

const { towers, shot: SHOT, pests: PESTS } = blightTuning;
const STRIDE = SHOT.speed * TICK_SECONDS;
/** Shots fly this much past their range, for a target that was walking away. */
const OVERSHOOT = 1.25;
/** A tower picks among targets within about this much of the nearest, so that a row of them does not all shoot one. */
const TARGET_SPREAD = 120;

/** This indexes what towers and feet can hit by where it is. Each tower subscribes to the kinds that it can hit. */
class Targets {
  readonly crawlers = new CollisionGrid<Pest, Structure>(SHARED_LAYOUT.field);
  readonly flyers = new CollisionGrid<Pest | Shell, Structure>(SHARED_LAYOUT.field);
  readonly mould = new CollisionGrid<MouldCell, Structure>(SHARED_LAYOUT.field);
  private subscribed: readonly Structure[] | null = null;
  private mouldRevision = -1;

  /** It is filled at once, because a restored world is stomped on before anything in it has moved. */
  constructor(private readonly state: BlightState) {
    this.refresh();
  }

  /** Call once things have moved. Returns the towers that may have something to shoot. */
  refresh(): Set<Structure> {
    const { crawlers, flyers, mould, state } = this;
    const out = state.pests.filter(isOut);
    crawlers.refill(out.filter((pest) => !flies(pest)));
    flyers.refill([...out.filter(flies), ...state.shells]);
    if (this.mouldRevision !== state.mouldRevision) mould.refill(livingMould(state));
    this.mouldRevision = state.mouldRevision;
    if (this.subscribed !== state.structures) this.subscribe(state.structures);
    return new Set([...crawlers.alerted(), ...flyers.alerted(), ...mould.alerted()]);
  }

  private subscribe(structures: readonly Structure[]): void {
    const { crawlers, flyers, mould } = this;
    this.subscribed = structures;
    for (const grid of [crawlers, flyers, mould]) grid.unsubscribeAll();
    for (const structure of structures) {
      if (structure.kind === "wall") continue;
      const range = blightTuning.towers[structure.kind].range * structure.rangeShare;
      for (const grid of structure.kind === "sky" ? [flyers] : [crawlers, mould])
        grid.subscribe(structure, structure, range);
    }
  }
}

export const targetsOf = cachedBy((state: BlightState) => new Targets(state));

export function fireTowers(game: BlightGame): void {
  const { mode, tick } = game.world;
  for (const tower of targetsOf(mode).refresh()) {
    if (tower.kind === "wall" || tick < tower.firedAt + ticks(towers[tower.kind].reloadSeconds)) continue;
    const range = towers[tower.kind].range * tower.rangeShare;
    const aim = tower.kind === "sky" ? aimSkySpitter(game, tower, range) : aimSpitter(game, tower, range);
    if (!aim) continue;
    const { x, y, builder } = tower;
    tower.firedAt = tick;
    tower.facing = distance(tower, aim.at) > 0 ? towards(tower, aim.at) : tower.facing;
    const until = tick + Math.ceil((range * OVERSHOOT) / STRIDE);
    mode.shots.push({ x, y, direction: tower.facing, seeks: aim.seeks, until, builder });
    report(game, "spat", tower);
  }
}

interface Aim {
  readonly at: Vec;
  readonly seeks: Shot["seeks"];
}

const roughlyNearest =
  ({ world }: BlightGame) =>
  (_target: unknown, gap: number): number =>
    gap + TARGET_SPREAD * nextRandom(world.random);

/** A tower aims where the pest will be when the shot gets there. */
const leading = (tower: Vec, pest: Pest): Vec =>
  advance(pest, pest.facing, (pest.stride * distance(tower, pest)) / STRIDE);

function aimSkySpitter(game: BlightGame, tower: Structure, range: number): Aim | null {
  const { mode, tick } = game.world;
  const target = targetsOf(mode).flyers.best(tower, range, roughlyNearest(game));
  if (!target) return null;
  const at =
    "kind" in target
      ? leading(tower, target)
      : mix(target.from, target.to, flightOf(target, tick + distance(tower, target) / STRIDE));
  return { at, seeks: "flyers" };
}

const sourceWithin = (world: BlightWorld, point: Vec, range: number): Source | undefined =>
  world.mode.sources.find(
    (source) => isAwake(world, source) && distance(source, point) <= range + blightTuning.source.radius,
  );

/** A spitter shoots crawlers first, then mould that is about to eat it, then a source, then any mould. */
function aimSpitter(game: BlightGame, tower: Structure, range: number): Aim | null {
  const { world } = game;
  const { crawlers, mould } = targetsOf(world.mode);
  const crawler = crawlers.best(tower, range, roughlyNearest(game));
  if (crawler) {
    dodge(game, crawler);
    return { at: leading(tower, crawler), seeks: "crawlers" };
  }
  const cell = mould.best(tower, range);
  const source = sourceWithin(world, tower, range);
  const at = cell && distance(cell, tower) <= blightTuning.selfDefenceRange ? cell : (source ?? cell);
  return at ? { at, seeks: "mould" } : null;
}

export function moveShots(game: BlightGame): void {
  const { mode, tick } = game.world;
  const flying: Shot[] = [];
  for (const shot of mode.shots) {
    shot.x += shot.direction.x * STRIDE;
    shot.y += shot.direction.y * STRIDE;
    const hasHit = shot.seeks === "mould" ? hitsMould(game, shot) : hitsPest(game, shot, shot.seeks);
    if (!hasHit && tick < shot.until) flying.push(shot);
  }
  mode.shots = flying;
}

const hitGap = (target: Pest | Shell, gap: number): number => {
  const radius = "kind" in target ? PESTS[target.kind].radius : blightTuning.shell.radius;
  return target.health > 0 && gap <= radius + SHOT.radius ? gap : Infinity;
};

function hitsPest(game: BlightGame, shot: Shot, seeks: "crawlers" | "flyers"): boolean {
  const target = targetsOf(game.world.mode)[seeks].best(shot, WIDEST_PEST + SHOT.radius, hitGap);
  if (!target) return false;
  credit(game.world, shot.builder, 1);
  if ("kind" in target) hurtPest(game, target, shot.builder);
  else if (--target.health <= 0) report(game, "intercepted", target, { by: shot.builder });
  return true;
}

function hitsMould(game: BlightGame, shot: Shot): boolean {
  const { world } = game;
  const source = sourceWithin(world, shot, 0);
  if (source) shootSource(game, source, shot.builder);
  else if (isMouldy(world.mode, shot)) setMould(world.mode, mouldCellAt(shot), false);
  else return false;
  credit(world, shot.builder, 1);
  return true;
}

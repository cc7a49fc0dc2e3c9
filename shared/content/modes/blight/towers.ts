import { nextRandom } from "../../../math/random.ts";
import type { Vec } from "../../../math/vec.ts";
import { advance, distance, mix, towards } from "../../../math/vec.ts";
import { TICK_SECONDS, ticks } from "../../../sim/tuning.ts";
import type { World } from "../../../sim/world.ts";
import { credit } from "../together/teamwork.ts";
import { harmSource, isMouldy, setMould } from "./mould.ts";
import { mouldCellAt } from "./mould-cells.ts";
import { dodge } from "./pests.ts";
import { flightOf } from "./shells.ts";
import type { BlightGame, BlightState, Pest, Shell, Shot, Source, Structure } from "./state.ts";
import { announce, isAwake } from "./state.ts";
import { targetsOf } from "./targets.ts";
import { blightTuning } from "./tuning.ts";

const { towers, shot: SHOT, pests: PESTS } = blightTuning;
const STRIDE = SHOT.speed * TICK_SECONDS;
const WIDEST_PEST = Math.max(...Object.values(PESTS).map(({ radius }) => radius));
/** Shots fly this much past their range, for a target that was walking away. */
const OVERSHOOT = 1.25;
/** A tower picks among targets within about this much of the nearest, so that a row of them does not all shoot one. */
const FICKLENESS = 120;

export function fireTowers(game: BlightGame): void {
  const { mode, tick } = game.world;
  for (const tower of targetsOf(mode).refresh()) {
    if (tower.kind === "wall" || tick < tower.firedAt + ticks(towers[tower.kind].reloadSeconds)) continue;
    const range = towers[tower.kind].range * tower.reach;
    const aim = tower.kind === "sky" ? aimHigh(game, tower, range) : aimLow(game, tower, range);
    if (!aim) continue;
    const { x, y, builder } = tower;
    tower.firedAt = tick;
    tower.facing = distance(tower, aim.at) > 0 ? towards(tower, aim.at) : tower.facing;
    const until = tick + Math.ceil((range * OVERSHOOT) / STRIDE);
    mode.shots.push({ x, y, direction: tower.facing, seeks: aim.seeks, until, builder, isSpent: false });
    announce(game, "spat", tower);
  }
}

interface Aim {
  readonly at: Vec;
  readonly seeks: Shot["seeks"];
}

const fickle =
  ({ world }: BlightGame) =>
  (_target: unknown, gap: number): number =>
    gap + FICKLENESS * nextRandom(world.random);

/** Where a pest will be when a shot gets there. */
const leading = (tower: Vec, pest: Pest): Vec =>
  advance(pest, pest.facing, (pest.stride * distance(tower, pest)) / STRIDE);

function aimHigh(game: BlightGame, tower: Structure, range: number): Aim | null {
  const { mode, tick } = game.world;
  const target = targetsOf(mode).flyers.best(tower, range, fickle(game));
  if (!target) return null;
  const at =
    "kind" in target
      ? leading(tower, target)
      : mix(target.from, target.to, flightOf(target, tick + distance(tower, target) / STRIDE));
  return { at, seeks: "flyers" };
}

const sourceWithin = (world: World<BlightState>, point: Vec, range: number): Source | undefined =>
  world.mode.sources.find(
    (source) => isAwake(world, source) && distance(source, point) <= range + blightTuning.source.radius,
  );

/** Crawlers first, then mould that is about to eat it, then a source, then any mould. */
function aimLow(game: BlightGame, tower: Structure, range: number): Aim | null {
  const { world } = game;
  const { crawlers, mould } = targetsOf(world.mode);
  const crawler = crawlers.best(tower, range, fickle(game));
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
  for (const shot of mode.shots) {
    shot.x += shot.direction.x * STRIDE;
    shot.y += shot.direction.y * STRIDE;
    shot.isSpent = shot.seeks === "mould" ? hitsMould(game, shot) : hitsPest(game, shot, shot.seeks);
  }
  mode.shots = mode.shots.filter(({ isSpent, until }) => !isSpent && tick < until);
}

const hitGap = (target: Pest | Shell, gap: number): number => {
  const radius = "kind" in target ? PESTS[target.kind].radius : blightTuning.shell.radius;
  return target.health > 0 && gap <= radius + SHOT.radius ? gap : Infinity;
};

function hitsPest(game: BlightGame, shot: Shot, seeks: "crawlers" | "flyers"): boolean {
  const target = targetsOf(game.world.mode)[seeks].best(shot, WIDEST_PEST + SHOT.radius, hitGap);
  if (!target) return false;
  credit(game.world, shot.builder, 1);
  if (--target.health <= 0) announce(game, "kind" in target ? "splat" : "intercepted", target, { by: shot.builder });
  return true;
}

function hitsMould(game: BlightGame, shot: Shot): boolean {
  const { world } = game;
  const source = sourceWithin(world, shot, 0);
  if (source) harmSource(game, source, shot.builder);
  else if (isMouldy(world.mode, shot)) setMould(world.mode, mouldCellAt(shot), false);
  else return false;
  credit(world, shot.builder, 1);
  return true;
}

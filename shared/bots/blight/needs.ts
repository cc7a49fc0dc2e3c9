// What the defence lacks, as anyone looking at the screen could judge it.

import { isInSight } from "../../content/modes/blight/fog.ts";
import { livingMould } from "../../content/modes/blight/mould.ts";
import { isGroundTower, reachOf } from "../../content/modes/blight/patterns.ts";
import { gatesOf, routesOf } from "../../content/modes/blight/routes.ts";
import type { BlightState, PestKind, Source, Structure } from "../../content/modes/blight/state.ts";
import { awakeSources, isAwake, scaleOf } from "../../content/modes/blight/state.ts";
import { swarmingSources } from "../../content/modes/blight/swarms.ts";
import { targetsOf } from "../../content/modes/blight/targets.ts";
import { blightTuning } from "../../content/modes/blight/tuning.ts";
import { cachedBy } from "../../math/cached.ts";
import { edgesOf } from "../../math/polygon.ts";
import { lowest, sumOf } from "../../math/scalar.ts";
import { crossingShare, pointsAlong } from "../../math/segment.ts";
import type { Vec } from "../../math/vec.ts";
import { distance } from "../../math/vec.ts";
import { ticks } from "../../sim/tuning.ts";
import type { World } from "../../sim/world.ts";
import type { Spot } from "../terrain.ts";
import { spotNear, terrainOf } from "../terrain.ts";
import type { Site } from "./sites.ts";
import { sitesOf } from "./sites.ts";

interface Need extends Vec {
  readonly weight: number;
  /** It can be hit from this much farther. */
  readonly radius?: number;
}

export interface Appraisal {
  readonly site: Site;
  readonly spot: Spot;
  readonly worth: number;
  /** With amber, where that differs. */
  readonly skyWorth: number;
}

const { spitter, sky } = blightTuning.towers;
const LOOK_EVERY_TICKS = ticks(1);
const TRAIL_STEP = 130;
const WEIGHTS = { trail: 1, byNest: 2.2, quarry: 14, source: 5, mould: 0.7, mortar: 3, wall: 1.6 };
/** A sleeping source is worth preparing for when it has this long to go. */
const SOON_TICKS = ticks(35);
/** Nearer than these, a tower would be eaten before it had paid for itself. */
const CLEARANCE = { mould: 95, source: 215 };

export const appraise = cachedBy(
  (world: World<BlightState>) => {
    const { mode, web } = world;
    const terrain = terrainOf(web);
    const { mould } = targetsOf(mode);
    const towers = mode.structures.filter(({ kind }) => isGroundTower(kind));
    const skies = mode.structures.filter(({ kind }) => kind === "sky");
    const lessCover = (needs: Need[], covers: readonly Vec[], range: number, satiety: number): Need[] =>
      needs.map(({ x, y, weight, radius }) => {
        const cover = covers.filter((other) => distance(other, { x, y }) <= range).length / (satiety * scaleOf(world));
        return { x, y, radius, weight: weight / (1 + cover * cover) };
      });
    const ground = [
      ...lessCover([...trails(world, () => true), ...mortars(world)], towers, spitter.range, 1),
      ...lessCover(sources(world), towers, spitter.range + 60, 4),
      ...frontier(world),
    ];
    const air = lessCover(
      trails(world, (pest) => pest === "midge" || pest === "mortar"),
      skies,
      sky.range,
      0.4,
    );
    const sites = sitesOf(web).flatMap((site): Appraisal | [] => {
      const isDoomed =
        mould.best(site, CLEARANCE.mould) ||
        mode.sources.some((source) => source.health > 0 && distance(source, site) < CLEARANCE.source);
      const spot = !isDoomed && spotNear(terrain, site.from);
      if (!spot) return [];
      if (site.shape === "wall") {
        const worth = wallWorth(world, site, towers);
        return worth > 0 ? { site, spot, worth, skyWorth: worth } : [];
      }
      const range = spitter.range * reachOf(site.corners);
      return { site, spot, worth: sum(ground, site, range), skyWorth: 1 + 3 * sum(air, site, sky.range) };
    });
    return {
      sites,
      skyNeed: sumOf(air, ({ weight }) => weight),
    };
  },
  ({ tick, web, mode }) => `${Math.floor(tick / LOOK_EVERY_TICKS)} ${web.revision} ${mode.silkSignature}`,
);

function sum(needs: readonly Need[], point: Vec, range: number): number {
  let total = 0;
  for (const need of needs) if (distance(need, point) <= range + (need.radius ?? 0)) total += need.weight;
  return total;
}

/** Points along the routes that are in use and in sight. Those by the nest matter most. */
function trails(world: World<BlightState>, carries: (pest: PestKind) => boolean): Need[] {
  const { mode } = world;
  const swarming = swarmingSources(world);
  return routesOf(mode).flatMap(({ legs }, index) => {
    const source = mode.sources[index];
    if (!source || !swarming.includes(source) || !mode.level.sources[index]?.swarms.some(({ pest }) => carries(pest)))
      return [];
    return legs
      .flatMap(({ from, to }) => pointsAlong(from, to, TRAIL_STEP))
      .filter((point) => isInSight(world, point))
      .map(({ x, y }) => ({ x, y, weight: distance({ x, y }, mode.nest) < 450 ? WEIGHTS.byNest : WEIGHTS.trail }));
  });
}

/** One at a time: the weakest, or else the oldest. */
const quarryOf = (world: World<BlightState>): Source | undefined =>
  lowest(awakeSources(world), (source) => source.health * 2000 + source.wakesAt / 20);

const sources = (world: World<BlightState>): Need[] =>
  world.mode.sources
    .filter(({ health, wakesAt }) => health > 0 && world.tick >= wakesAt - SOON_TICKS)
    .map((source) => ({
      x: source.x,
      y: source.y,
      radius: blightTuning.source.radius,
      weight: source === quarryOf(world) ? WEIGHTS.quarry : WEIGHTS.source,
    }));

const mortars = (world: World<BlightState>): Need[] =>
  world.mode.pests
    .filter((pest) => pest.shellsLeft > 0 && pest.stride === 0 && isInSight(world, pest))
    .map(({ x, y }) => ({ x, y, weight: WEIGHTS.mortar }));

/** Mould matters as it stands between the team and its quarry. One cell in four stands for the rest. */
function frontier(world: World<BlightState>): Need[] {
  const quarry = quarryOf(world);
  return livingMould(world.mode)
    .filter(({ index }) => index % 4 === 0)
    .map(({ x, y }) => {
      const nearness = quarry ? Math.max(0, 1 - distance(quarry, { x, y }) / 600) : 0;
      return { x, y, weight: WEIGHTS.mould * (0.1 + nearness) };
    });
}

/** A wall is worth having across a route that has none, where towers cover the queue. */
function wallWorth(world: World<BlightState>, site: Site, towers: readonly Structure[]): number {
  const gates = gatesOf(world);
  const isAcrossARoute = routesOf(world.mode).some(({ legs }, index) => {
    const source = world.mode.sources[index];
    const isOpen = source && isAwake(world, source) && !gates[index]?.some(({ isWall }) => isWall);
    return (
      isOpen &&
      legs.some(({ from, to }) => edgesOf(site.corners).some(([a, b]) => crossingShare(from, to, a, b) !== null))
    );
  });
  return isAcrossARoute
    ? WEIGHTS.wall * towers.filter((tower) => distance(tower, site) < spitter.range - 60).length
    : 0;
}

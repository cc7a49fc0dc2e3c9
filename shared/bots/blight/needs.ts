// What the defence lacks, as anyone looking at the screen could judge it.

import { isInSight } from "../../content/modes/blight/fog.ts";
import { livingMould } from "../../content/modes/blight/mould.ts";
import { isGroundTower, patternsOf, shareASide } from "../../content/modes/blight/patterns.ts";
import { gatesOf, routesOf } from "../../content/modes/blight/routes.ts";
import type { BlightState, PestKind, Structure } from "../../content/modes/blight/state.ts";
import { isAwake, scaleOf } from "../../content/modes/blight/state.ts";
import { targetsOf } from "../../content/modes/blight/targets.ts";
import { blightTuning } from "../../content/modes/blight/tuning.ts";
import { cachedBy } from "../../math/cached.ts";
import { edgesOf } from "../../math/polygon.ts";
import { sumOf } from "../../math/scalar.ts";
import { crossingShare } from "../../math/segment.ts";
import type { Vec } from "../../math/vec.ts";
import { distance, mix } from "../../math/vec.ts";
import { ticks } from "../../sim/tuning.ts";
import type { World } from "../../sim/world.ts";
import type { Spot } from "../terrain.ts";
import { spotNear, terrainOf } from "../terrain.ts";
import type { Site } from "./sites.ts";
import { sitesOf } from "./sites.ts";

interface Need extends Vec {
  readonly weight: number;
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
const WEIGHTS = { trail: 1, byNest: 2.2, source: 9, sleeper: 1.5, mould: 0.05, mortar: 3, wall: 1.6, rapid: 1.25 };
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
      needs.map(({ x, y, weight }) => {
        const cover = covers.filter((other) => distance(other, { x, y }) <= range).length / (satiety * scaleOf(world));
        return { x, y, weight: weight / (1 + cover * cover) };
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
      0.6,
    );
    const sum = (needs: readonly Need[], point: Vec, range: number): number =>
      sumOf(needs, (need) => (distance(need, point) <= range ? need.weight : 0));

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
      const isPaired = towers.some((tower) => distance(tower, site) < 130 && shareASide(tower.corners, site.corners));
      return {
        site,
        spot,
        worth: sum(ground, site, spitter.range + 20) * (isPaired ? WEIGHTS.rapid : 1),
        skyWorth: 1 + 3 * sum(air, site, sky.range),
      };
    });
    return {
      sites,
      skyNeed: sumOf(air, ({ weight }) => weight),
      unfinished: patternsOf(web).filter(({ unclaimed }) => unclaimed.length > 0),
    };
  },
  ({ tick, web, mode }) => `${Math.floor(tick / LOOK_EVERY_TICKS)} ${web.revision} ${mode.silkSignature}`,
);

/** Points along the routes that are in use and in sight. Those by the nest matter most. */
function trails(world: World<BlightState>, carries: (pest: PestKind) => boolean): Need[] {
  const { mode } = world;
  return routesOf(mode).flatMap(({ legs }, index) => {
    const source = mode.sources[index];
    if (!source || !isAwake(world, source) || !mode.level.sources[index]?.swarms.some(({ pest }) => carries(pest)))
      return [];
    return legs
      .flatMap(({ from, to }) => {
        const pieces = Math.ceil(distance(from, to) / TRAIL_STEP);
        return Array.from({ length: pieces }, (_, piece) => mix(from, to, piece / pieces));
      })
      .filter((point) => isInSight(world, point))
      .map(({ x, y }) => ({ x, y, weight: distance({ x, y }, mode.nest) < 450 ? WEIGHTS.byNest : WEIGHTS.trail }));
  });
}

const sources = (world: World<BlightState>): Need[] =>
  world.mode.sources
    .filter(({ health, wakesAt }) => health > 0 && world.tick >= wakesAt - SOON_TICKS)
    .map((source) => ({ x: source.x, y: source.y, weight: isAwake(world, source) ? WEIGHTS.source : WEIGHTS.sleeper }));

const mortars = (world: World<BlightState>): Need[] =>
  world.mode.pests
    .filter((pest) => pest.shellsLeft > 0 && pest.stride === 0 && isInSight(world, pest))
    .map(({ x, y }) => ({ x, y, weight: WEIGHTS.mortar }));

/** One cell in four stands for the rest. */
const frontier = ({ mode }: World<BlightState>): Need[] =>
  livingMould(mode)
    .filter(({ index }) => index % 4 === 0)
    .map(({ x, y }) => ({ x, y, weight: 4 * WEIGHTS.mould }));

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

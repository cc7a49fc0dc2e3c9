// A bot judges what the defence lacks from no more than anyone could see on the screen.

import type { Spot } from "../../bots/terrain.ts";
import { spotNear, terrainOf } from "../../bots/terrain.ts";
import { cachedBy } from "../../math/cached.ts";
import { edgesOf } from "../../math/polygon.ts";
import { lowest, sumOf } from "../../math/scalar.ts";
import { crossingShare, pointsAlong } from "../../math/segment.ts";
import type { Vec } from "../../math/vec.ts";
import { distance } from "../../math/vec.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Site } from "./bot-sites.ts";
import { sitesOf } from "./bot-sites.ts";
import { isInSight } from "./fog.ts";
import { livingMould } from "./mould.ts";
import { isGroundTower, rangeShareOf } from "./patterns.ts";
import { crossingsOf, routesOf } from "./routes.ts";
import type { BlightWorld, PestKind, Source, Structure } from "./state.ts";
import { awakeSources, isAwake, partyScaleOf } from "./state.ts";
import { targetsOf } from "./towers.ts";
import { blightTuning } from "./tuning.ts";

interface Need extends Vec {
  readonly weight: number;
  /** It can be hit from this much farther. */
  readonly radius?: number;
}

export interface Appraisal {
  readonly site: Site;
  readonly spot: Spot;
  readonly worth: number;
  /** The site is worth this much to a spider that carries amber. */
  readonly skyWorth: number;
}

const { spitter, sky } = blightTuning.towers;
const LOOK_EVERY_TICKS = ticks(1);
const TRAIL_STEP = 130;
const WEIGHTS = { trail: 1, byNest: 2.2, focus: 14, source: 5, mould: 1.3, mortar: 3, wall: 1.6 };
/** A sleeping source is worth preparing for when it has this long to go. */
const SOON_TICKS = ticks(15);
/** Nearer than these, a tower would be eaten before it had paid for itself. */
const CLEARANCE = { mould: 95, source: 215 };
const EDGE_CLEARANCE = 40;

export const appraise = cachedBy(
  (world: BlightWorld) => {
    const { mode, web } = world;
    const terrain = terrainOf(web);
    const { mould } = targetsOf(mode);
    const towers = mode.structures.filter(({ kind }) => isGroundTower(kind));
    const skies = mode.structures.filter(({ kind }) => kind === "sky");
    const discountCovered = (needs: Need[], covers: readonly Vec[], range: number, coversWanted: number): Need[] =>
      needs.map(({ x, y, weight, radius }) => {
        const cover =
          covers.filter((other) => distance(other, { x, y }) <= range).length / (coversWanted * partyScaleOf(world));
        return { x, y, radius, weight: weight / (1 + cover * cover) };
      });
    const ground = [
      ...discountCovered([...trails(world, () => true), ...mortars(world)], towers, spitter.range, 1),
      ...discountCovered(sources(world), towers, spitter.range + 60, 4),
      ...frontier(world),
    ];
    const air = discountCovered(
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
      const range = spitter.range * rangeShareOf(site.corners);
      return {
        site,
        spot,
        worth: weightWithin(ground, site, range),
        skyWorth: 1 + 3 * weightWithin(air, site, sky.range),
      };
    });
    return {
      sites,
      /** From these, mould can be stomped by a spider that is not standing in it. */
      mouldsEdge: terrain.spots.filter(
        (spot) => mould.best(spot, blightTuning.stomp.reach - 10) && !mould.best(spot, EDGE_CLEARANCE),
      ),
      skyNeed: sumOf(air, ({ weight }) => weight),
    };
  },
  ({ tick, web, mode }) => `${Math.floor(tick / LOOK_EVERY_TICKS)} ${web.revision} ${mode.webSignature}`,
);

function weightWithin(needs: readonly Need[], point: Vec, range: number): number {
  let total = 0;
  for (const need of needs) if (distance(need, point) <= range + (need.radius ?? 0)) total += need.weight;
  return total;
}

/** The routes that are in use and in sight need cover, most of all by the nest. */
function trails(world: BlightWorld, carries: (pest: PestKind) => boolean): Need[] {
  const { mode } = world;
  return routesOf(mode).flatMap(({ legs }, index) => {
    const source = mode.sources[index];
    if (!source || !isAwake(world, source) || !mode.level.sources[index]?.swarms.some(({ pest }) => carries(pest)))
      return [];
    return legs
      .flatMap(({ from, to }) => pointsAlong(from, to, TRAIL_STEP))
      .filter((point) => isInSight(world, point))
      .map(({ x, y }) => ({ x, y, weight: distance({ x, y }, mode.nest) < 450 ? WEIGHTS.byNest : WEIGHTS.trail }));
  });
}

/** The team attacks one source at a time: the weakest, or else the oldest. */
const focusOf = (world: BlightWorld): Source | undefined =>
  lowest(awakeSources(world), (source) => source.health * 2000 + source.wakesAt / 20);

const sources = (world: BlightWorld): Need[] =>
  world.mode.sources
    .filter(({ health, wakesAt }) => health > 0 && world.tick >= wakesAt - SOON_TICKS)
    .map((source) => ({
      x: source.x,
      y: source.y,
      radius: blightTuning.source.radius,
      weight: source === focusOf(world) ? WEIGHTS.focus : WEIGHTS.source,
    }));

const mortars = (world: BlightWorld): Need[] =>
  world.mode.pests
    .filter((pest) => pest.shellsLeft > 0 && pest.stride === 0 && isInSight(world, pest))
    .map(({ x, y }) => ({ x, y, weight: WEIGHTS.mortar }));

/** Mould matters as it stands between the team and the source that it is attacking. One cell in four stands for the rest. */
function frontier(world: BlightWorld): Need[] {
  const focus = focusOf(world);
  return livingMould(world.mode)
    .filter(({ index }) => index % 4 === 0)
    .map(({ x, y }) => {
      const nearness = focus ? Math.max(0, 1 - distance(focus, { x, y }) / 800) : 0;
      return { x, y, weight: WEIGHTS.mould * (0.1 + nearness) };
    });
}

/** A wall is worth having across a route that has none, where towers cover the queue. */
function wallWorth(world: BlightWorld, site: Site, towers: readonly Structure[]): number {
  const crossings = crossingsOf(world);
  const isAcrossARoute = routesOf(world.mode).some(({ legs }, index) => {
    const source = world.mode.sources[index];
    const isOpen = source && isAwake(world, source) && !crossings[index]?.some(({ isWall }) => isWall);
    return (
      isOpen &&
      legs.some(({ from, to }) => edgesOf(site.corners).some(([a, b]) => crossingShare(from, to, a, b) !== null))
    );
  });
  return isAcrossARoute
    ? WEIGHTS.wall * towers.filter((tower) => distance(tower, site) < spitter.range - 60).length
    : 0;
}

import FlatQueue from "flatqueue";
import { cachedBy } from "../../math/cached.ts";
import { edgesOf } from "../../math/polygon.ts";
import { between, chance, pick, type Random } from "../../math/random.ts";
import { lowest } from "../../math/scalar.ts";
import { subtract } from "../../math/vec.ts";
import { middleOfTile, neighboursOf, TILES, type Tile } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

export const GOODS = ["jam", "cheese", "honey", "berries"] as const;
export type Good = (typeof GOODS)[number];

export interface FloorPlan {
  /** For each tile, the tiles that its aisle leads to. Any other tile has none. */
  readonly aisles: readonly (readonly Tile[])[];
  /** `from` is the aisle tile from which a shelf is reached. */
  readonly shelves: readonly { readonly tile: Tile; readonly from: Tile; readonly good: Good }[];
  /** The door and the checkout are in the bottom row. */
  readonly door: Tile;
  readonly checkout: Tile;
  /** A belt is a straight run of tiles, in the order in which it carries. */
  readonly belts: readonly (readonly Tile[])[];
}

const { columns, rows, tileSize, cost, turnCost, crowdingCost, fullShare, shelfChance } = shopTuning.layout;
const MOST_AISLES = 30;
const DOOR_COLUMN = 2;

export function layOutShop(random: Random): FloorPlan {
  const costs = TILES.map(() => between(random, cost));
  const aisles = TILES.map((): Tile[] => []);
  const isAisle = (tile: Tile): boolean => (aisles[tile]?.length ?? 0) > 0;
  const linesAnAisle = (tile: Tile): boolean => !isAisle(tile) && neighboursOf(tile).some(isAisle);
  const costOf = (from: Tile, tile: Tile): number =>
    (costs[tile] ?? 0) +
    (isAisle(tile) || neighboursOf(tile).some((other) => other !== from && isAisle(other)) ? crowdingCost : 0);
  const lay = (path: readonly Tile[]): void => {
    for (const [one, other] of edgesOf(path).slice(0, -1)) {
      if (aisles[one]?.includes(other)) continue;
      aisles[one]?.push(other);
      aisles[other]?.push(one);
    }
  };

  // The teaching cards cover the middle of the bottom edge.
  const door = (rows - 1) * columns + DOOR_COLUMN;
  const checkout = rows * columns - 2 - DOOR_COLUMN;
  const hub = Math.floor(TILES.length / 2) - columns;
  lay(cheapestPath(door, hub, costOf));
  lay(cheapestPath(hub, checkout, costOf));
  for (let added = 0; added < MOST_AISLES; added++) {
    const bare = TILES.filter((tile) => !isAisle(tile) && !linesAnAisle(tile));
    if (bare.length <= TILES.length * (1 - fullShare)) break;
    // A walker goes out to a bare spot, and back by another way, so that there are few dead ends.
    const goal = pick(random, bare);
    const known = TILES.filter(isAisle);
    const out = lowest(known, (tile) => stepsBetween(tile, goal) + between(random, [0, 2])) ?? hub;
    const back =
      lowest(
        known,
        (tile) => stepsBetween(tile, goal) + (stepsBetween(tile, out) < 5 ? 9 : 0) + between(random, [0, 2]),
      ) ?? hub;
    lay(cheapestPath(out, goal, costOf));
    lay(cheapestPath(goal, back, costOf));
  }
  // Aisles that touch are joined, or there would be a wall that nobody can see.
  for (const tile of TILES.filter(isAisle)) for (const other of neighboursOf(tile).filter(isAisle)) lay([tile, other]);

  const shelves = TILES.filter(
    (tile) =>
      linesAnAisle(tile) &&
      chance(random, shelfChance) &&
      stepsBetween(tile, door) > 1 &&
      stepsBetween(tile, checkout) > 1,
  ).map((tile) => ({
    tile,
    from: pick(random, neighboursOf(tile).filter(isAisle)),
    good: pick(random, GOODS),
  }));
  return { aisles, shelves, door, checkout, belts: chooseBelts(random, runsOf(aisles), [door, checkout]) };
}

/** Belts take the longest runs that do not meet. */
function chooseBelts(random: Random, runs: readonly Tile[][], taken: Tile[]): Tile[][] {
  const { count, leastTiles, mostTiles } = shopTuning.belts;
  const belts: Tile[][] = [];
  for (const run of [...runs].sort((one, other) => other.length - one.length)) {
    if (belts.length === count || run.length < leastTiles || run.some((tile) => taken.includes(tile))) continue;
    taken.push(...run);
    belts.push((chance(random, 0.5) ? run : [...run].reverse()).slice(0, mostTiles));
  }
  return belts;
}

/** Every straight stretch of aisle, from end to end. */
export function runsOf(aisles: FloorPlan["aisles"]): Tile[][] {
  return [1, columns].flatMap((step) =>
    TILES.filter((tile) => aisles[tile]?.includes(tile + step) && !aisles[tile].includes(tile - step)).map((first) => {
      const run = [first];
      for (let tile = first; aisles[tile]?.includes(tile + step); tile += step) run.push(tile + step);
      return run;
    }),
  );
}

/** Gives the number of steps from each aisle tile to a goal. */
export const stepsTo = cachedBy(({ aisles }: FloorPlan) => {
  const known = new Map<Tile, ReadonlyMap<Tile, number>>();
  return (goal: Tile): ReadonlyMap<Tile, number> => {
    const found = known.get(goal);
    if (found) return found;
    const steps = new Map([[goal, 0]]);
    for (const [tile, count] of steps)
      for (const next of aisles[tile] ?? []) if (!steps.has(next)) steps.set(next, count + 1);
    known.set(goal, steps);
    return steps;
  };
});

function stepsBetween(one: Tile, other: Tile): number {
  const { x, y } = subtract(middleOfTile(one), middleOfTile(other));
  return (Math.abs(x) + Math.abs(y)) / tileSize;
}

/** This is A*, with a cost for turning as well as for each tile. */
function cheapestPath(start: Tile, goal: Tile, costOf: (from: Tile, tile: Tile) => number): Tile[] {
  const queue = new FlatQueue<{ readonly path: Tile[]; readonly spent: number }>();
  const settled = new Set<Tile>();
  queue.push({ path: [start], spent: 0 }, 0);
  for (let next = queue.pop(); next; next = queue.pop()) {
    const { path, spent } = next;
    const [here = start, before = here] = path;
    if (here === goal) return path;
    for (const tile of settled.has(here) ? [] : neighboursOf(here)) {
      const total = spent + costOf(here, tile) + (tile - here === here - before ? 0 : turnCost);
      queue.push({ path: [tile, ...path], spent: total }, total + cost[0] * stepsBetween(tile, goal));
    }
    settled.add(here);
  }
  throw new Error(`There is no way from tile ${start} to ${goal}`);
}

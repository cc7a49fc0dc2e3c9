import FlatQueue from "flatqueue";
import { subtract } from "../../../math/vec.ts";
import type { Tile } from "./tiles.ts";
import { middleOfTile, neighboursOf } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

const { cost, turnCost, tileSize } = shopTuning.layout;

export function stepsBetween(one: Tile, other: Tile): number {
  const { x, y } = subtract(middleOfTile(one), middleOfTile(other));
  return (Math.abs(x) + Math.abs(y)) / tileSize;
}

/** A*, with a cost for turning as well as for each tile. */
export function cheapestPath(start: Tile, goal: Tile, costOf: (from: Tile, tile: Tile) => number): Tile[] {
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

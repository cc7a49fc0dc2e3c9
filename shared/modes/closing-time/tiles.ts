// The shop's floor is a grid. A tile is its index, row by row.

import { centreOf } from "../../math/rect.ts";
import { add, subtract, type Vec, vec } from "../../math/vec.ts";
import { SHARED_LAYOUT } from "../together/field.ts";
import { shopTuning } from "./tuning.ts";

const { tileSize, columns, rows } = shopTuning.layout;
const ORIGIN = subtract(
  centreOf(SHARED_LAYOUT.frame),
  vec(((columns - 1) * tileSize) / 2, ((rows - 1) * tileSize) / 2),
);

export type Tile = number;

export const TILES: readonly Tile[] = Array.from({ length: columns * rows }, (_, tile) => tile);
export const COMPASS = [vec(1, 0), vec(0, 1), vec(-1, 0), vec(0, -1)] as const;

export const tileAt = (column: number, row: number): Tile | undefined =>
  column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : undefined;

export const middleOfTile = (tile: Tile): Vec =>
  add(ORIGIN, vec((tile % columns) * tileSize, Math.floor(tile / columns) * tileSize));

export const tileUnder = ({ x, y }: Vec): Tile | undefined =>
  tileAt(Math.round((x - ORIGIN.x) / tileSize), Math.round((y - ORIGIN.y) / tileSize));

export const beside = (tile: Tile, { x, y }: Vec): Tile | undefined =>
  tileAt((tile % columns) + x, Math.floor(tile / columns) + y);

export const neighboursOf = (tile: Tile): Tile[] => COMPASS.flatMap((way) => beside(tile, way) ?? []);

/** Just outside the shop, below a tile of its bottom row. */
export const outside = (tile: Tile): Vec => add(middleOfTile(tile), vec(0, 0.8 * tileSize));

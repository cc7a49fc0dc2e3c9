// Mould lives on a grid. Each cell is moved, sized and linked at random, once, so that the grid does not show.

import { between, chance, createRandom } from "../../math/random.ts";
import { heightOf, pointIn, widthOf } from "../../math/rect.ts";
import { clamp } from "../../math/scalar.ts";
import type { Vec } from "../../math/vec.ts";
import { distance } from "../../math/vec.ts";
import { SHARED_LAYOUT } from "../together/field.ts";
import { blightTuning } from "./tuning.ts";

export interface MouldCell extends Vec {
  readonly index: number;
  radius: number;
  readonly links: MouldCell[];
}

const { cellSize } = blightTuning.mould;
const { frame } = SHARED_LAYOUT;
const COLUMNS = Math.floor(widthOf(frame) / cellSize);
const ROWS = Math.floor(heightOf(frame) / cellSize);
const JITTER = [0.28, 0.72] as const;
const RADIUS = [0.27, 0.68] as const;
const LEAST_RADIUS = 0.2;
/** Each row is [columns across, rows down, the chance of a link]. */
const NEIGHBOURS = [
  [1, 0, 0.85],
  [0, 1, 0.85],
  [1, 1, 0.15],
  [-1, 1, 0.15],
] as const;

function layOutCells(): MouldCell[] {
  const random = createRandom(11);
  const cells = Array.from({ length: COLUMNS * ROWS }, (_, index): MouldCell => {
    const { x, y } = pointIn(
      frame,
      ((index % COLUMNS) + between(random, JITTER)) / COLUMNS,
      (Math.floor(index / COLUMNS) + between(random, JITTER)) / ROWS,
    );
    return { x, y, index, radius: LEAST_RADIUS * cellSize, links: [] };
  });
  const beside = ({ index }: MouldCell, across: number, down: number): MouldCell | undefined => {
    const column = (index % COLUMNS) + across;
    return column >= 0 && column < COLUMNS ? cells[index + across + down * COLUMNS] : undefined;
  };
  for (const cell of cells) {
    for (const [across, down, likelihood] of NEIGHBOURS) {
      const other = beside(cell, across, down);
      if (!other || !chance(random, likelihood)) continue;
      cell.links.push(other);
      other.links.push(cell);
    }
  }
  // Each takes a random size, and then swells until it touches a neighbour.
  for (const size of [RADIUS, [RADIUS[1], RADIUS[1]] as const]) {
    for (const cell of cells) {
      const around = NEIGHBOURS.flatMap(([across, down]) =>
        [beside(cell, across, down) ?? [], beside(cell, -across, -down) ?? []].flat(),
      );
      cell.radius = Math.min(
        between(random, size) * cellSize,
        ...around.map((other) => distance(cell, other) - other.radius),
      );
    }
  }
  return cells;
}

export const MOULD_CELLS: readonly MouldCell[] = layOutCells();

export function mouldCellAt({ x, y }: Vec): MouldCell {
  const column = clamp(Math.floor(((x - frame.left) / widthOf(frame)) * COLUMNS), 0, COLUMNS - 1);
  const row = clamp(Math.floor(((y - frame.top) / heightOf(frame)) * ROWS), 0, ROWS - 1);
  return MOULD_CELLS[row * COLUMNS + column] as MouldCell;
}

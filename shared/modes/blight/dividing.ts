import { edgesOf } from "../../math/polygon.ts";
import { distanceToSegment } from "../../math/segment.ts";
import { distance, type Vec } from "../../math/vec.ts";
import type { Cell } from "../../sim/web/cells.ts";
import { type Shape, shapeOf } from "./patterns.ts";

const ON_OUTLINE = 0.01;

/** The shape that a strand across a cell would cut from it, if any. */
export const shapeAcross = (cell: Cell, from: Vec, to: Vec): Shape | undefined =>
  halvesOf(cell, from, to).flatMap((half) => shapeOf(half) ?? [])[0];

/** A strand across a cell makes two outlines, provided that both of its ends are on the cell's own. */
function halvesOf(cell: Cell, from: Vec, to: Vec): Vec[][] {
  const outline = withStopAt(withStopAt(cell, from), to);
  const [start = -1, end = -1] = [from, to].map((point) =>
    outline.findIndex((stop) => distance(stop, point) < ON_OUTLINE),
  );
  const half = (first: number, last: number): Vec[] =>
    first < last ? outline.slice(first, last + 1) : [...outline.slice(first), ...outline.slice(0, last + 1)];
  return start < 0 || end < 0 ? [] : [half(start, end), half(end, start)];
}

function withStopAt(outline: readonly Vec[], point: Vec): readonly Vec[] {
  if (outline.some((stop) => distance(stop, point) < ON_OUTLINE)) return outline;
  const index = edgesOf(outline).findIndex(([a, b]) => distanceToSegment(a, b, point) < ON_OUTLINE);
  return index < 0 ? outline : [...outline.slice(0, index + 1), point, ...outline.slice(index + 1)];
}

import { Grid } from "../../math/grid.ts";
import { boxAround } from "../../math/rect.ts";
import { lowest } from "../../math/scalar.ts";
import { crossingShare, distanceToSegment, nearestShare } from "../../math/segment.ts";
import { distance, mix, type Vec } from "../../math/vec.ts";
import type { Knot, Place, Strand, Web } from "../world.ts";
import { knotOf, positionOf } from "./graph.ts";

const CELL_SIZE = 160;

/** A strand with its knots at hand. */
export interface Span {
  readonly strand: Strand;
  readonly a: Knot;
  readonly b: Knot;
}

export interface Crossing {
  readonly strand: Strand;
  readonly point: Vec;
}

const spanOf = (web: Web, strand: Strand): Span => ({ strand, a: knotOf(web, strand.a), b: knotOf(web, strand.b) });

const indexes = new WeakMap<Web, { revision: number; readonly grid: Grid<Span> }>();

const insert = (grid: Grid<Span>, span: Span): void => grid.insert(span, boxAround(span.a, span.b, 0));

function spanGrid(web: Web): Grid<Span> {
  const index = indexes.get(web);
  if (index?.revision === web.revision) return index.grid;
  const grid = new Grid<Span>(web.frame, CELL_SIZE);
  for (const strand of web.strands.values()) insert(grid, spanOf(web, strand));
  indexes.set(web, { revision: web.revision, grid });
  return grid;
}

/** Counts the change that one strand's coming or going is. The grid is mended, and is then as a new one would be. */
export function noteStrand(web: Web, strand: Strand): void {
  const index = indexes.get(web);
  web.revision++;
  if (!index || index.revision !== web.revision - 1) return;
  const span = spanOf(web, strand);
  if (web.strands.has(strand.id)) insert(index.grid, span);
  else index.grid.remove((other) => other.strand === strand, boxAround(span.a, span.b, 0));
  index.revision++;
}

/** Every strand within `margin` of the segment, and some that are farther. */
export const spansNear = (web: Web, from: Vec, to: Vec, margin: number): Span[] =>
  spanGrid(web).query(boxAround(from, to, margin));

export const strandsWithin = (web: Web, point: Vec, radius: number): Strand[] =>
  spansNear(web, point, point, radius)
    .filter(({ a, b }) => distanceToSegment(a, b, point) <= radius)
    .map(({ strand }) => strand);

/** Nearest first. */
export function knotsWithin(web: Web, point: Vec, radius: number): Knot[] {
  const found: Knot[] = [];
  for (const { a, b } of spansNear(web, point, point, radius)) {
    if (distance(a, point) < radius && !found.includes(a)) found.push(a);
    if (distance(b, point) < radius && !found.includes(b)) found.push(b);
  }
  return found.sort((one, other) => distance(one, point) - distance(other, point));
}

export function firstCrossing(web: Web, from: Vec, to: Vec, ignored: (strand: Strand) => boolean): Crossing | null {
  let first: Strand | null = null;
  let firstShare = Infinity;
  for (const { strand, a, b } of spansNear(web, from, to, 0)) {
    const share = crossingShare(from, to, a, b);
    if (share !== null && share < firstShare && !ignored(strand)) {
      first = strand;
      firstShare = share;
    }
  }
  return first && { strand: first, point: mix(from, to, firstShare) };
}

export function nearestPlace(web: Web, point: Vec): Place {
  const gap = ({ a, b }: Span): number => distanceToSegment(a, b, point);
  const close = spansNear(web, point, point, CELL_SIZE).filter((span) => gap(span) <= CELL_SIZE);
  const nearest = lowest(close.length > 0 ? close : spanGrid(web).query(web.frame), gap);
  if (!nearest) throw new Error("The web has no strands");
  const { strand, a, b } = nearest;
  const along = nearestShare(a, b, point) * strand.length;
  if (along < 1) return { kind: "knot", knot: a.id };
  if (along > strand.length - 1) return { kind: "knot", knot: b.id };
  return { kind: "strand", strand: strand.id, along };
}

export const nearestPoint = (web: Web, point: Vec): Vec => positionOf(web, nearestPlace(web, point));

export const gapToWeb = (web: Web, point: Vec): number => distance(point, nearestPoint(web, point));

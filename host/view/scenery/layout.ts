// These place a scene's parts along lines and round rectangles.
import { between, type Random } from "../../../shared/math/random.ts";
import { heightOf, pointIn, type Rect, widthOf } from "../../../shared/math/rect.ts";
import { add, distance, mix, type Vec, vec } from "../../../shared/math/vec.ts";

export const nudged = (random: Random, point: Vec, reach: number): Vec =>
  add(point, vec(between(random, [-reach, reach]), between(random, [-reach, reach])));

/** Evenly spaced points, both ends among them. */
export function along(from: Vec, to: Vec, spacing: number): Vec[] {
  const gaps = Math.max(1, Math.round(distance(from, to) / spacing));
  return Array.from({ length: gaps + 1 }, (_, index) => mix(from, to, index / gaps));
}

export const across = ({ left, right }: Rect, y: number, spacing: number): Vec[] =>
  along(vec(left, y), vec(right, y), spacing);

/** Clockwise from the top. */
export const sidesOf = (rect: Rect): [from: Vec, to: Vec][] => [
  [pointIn(rect, 0, 0), pointIn(rect, 1, 0)],
  [pointIn(rect, 1, 0), pointIn(rect, 1, 1)],
  [pointIn(rect, 1, 1), pointIn(rect, 0, 1)],
  [pointIn(rect, 0, 1), pointIn(rect, 0, 0)],
];

export const cornersOf = (rect: Rect): Vec[] => sidesOf(rect).map(([corner]) => corner);

export const around = (rect: Rect, spacing: number): Vec[] =>
  sidesOf(rect).flatMap(([from, to]) => along(from, to, spacing).slice(0, -1));

/** One point in each cell of a grid, so that they look random and never clump. */
export function scattered(random: Random, rect: Rect, cell: number): Vec[] {
  const columns = Math.ceil(widthOf(rect) / cell);
  const rows = Math.ceil(heightOf(rect) / cell);
  const within = (index: number): number => index + between(random, [0.1, 0.9]);
  return Array.from({ length: columns * rows }, (_, index) =>
    pointIn(rect, within(index % columns) / columns, within(Math.floor(index / columns)) / rows),
  );
}

/** The left and right edges, each with the sign of the way in. */
export const flanksOf = ({ left, right }: Rect): { x: number; inward: number }[] => [
  { x: left, inward: 1 },
  { x: right, inward: -1 },
];

import { clamp } from "./scalar.ts";
import { distance, mix, subtract, type Vec, ZERO } from "./vec.ts";

/** How far from `a` to `b`, from 0 to 1, the segment comes nearest to `point`. */
export function nearestShare(a: Vec, b: Vec, point: Vec): number {
  const x = b.x - a.x;
  const y = b.y - a.y;
  const square = x * x + y * y;
  return square === 0 ? 0 : clamp(((point.x - a.x) * x + (point.y - a.y) * y) / square, 0, 1);
}

// Written out, because this is the hottest arithmetic in the game and vectors would be garbage.
export function distanceToSegment(a: Vec, b: Vec, point: Vec): number {
  const share = nearestShare(a, b, point);
  const x = a.x + (b.x - a.x) * share - point.x;
  const y = a.y + (b.y - a.y) * share - point.y;
  return Math.sqrt(x * x + y * y);
}

/** How far from `a` to `b`, from 0 to 1, that segment crosses `c`–`d`; null if it does not. */
export function crossingShare(a: Vec, b: Vec, c: Vec, d: Vec): number | null {
  const abX = b.x - a.x;
  const abY = b.y - a.y;
  const cdX = d.x - c.x;
  const cdY = d.y - c.y;
  const determinant = abX * cdY - abY * cdX;
  // For two pieces of one line it is only rounding, and the shares would be noise.
  if (Math.abs(determinant) < 1e-6) return null;
  const alongFirst = ((c.x - a.x) * cdY - (c.y - a.y) * cdX) / determinant;
  const alongSecond = ((c.x - a.x) * abY - (c.y - a.y) * abX) / determinant;
  return alongFirst >= 0 && alongFirst <= 1 && alongSecond >= 0 && alongSecond <= 1 ? alongFirst : null;
}

export function gapBetweenSegments(a: Vec, b: Vec, c: Vec, d: Vec): number {
  if (crossingShare(a, b, c, d) !== null) return 0;
  return Math.min(
    distanceToSegment(a, b, c),
    distanceToSegment(a, b, d),
    distanceToSegment(c, d, a),
    distanceToSegment(c, d, b),
  );
}

/** Evenly spaced points, at most `step` apart, from `a` up to `b` and without it. */
export function pointsAlong(a: Vec, b: Vec, step: number): Vec[] {
  const pieces = Math.ceil(distance(a, b) / step);
  return Array.from({ length: pieces }, (_, piece) => mix(a, b, piece / pieces));
}

export interface Motion {
  readonly previous: Vec;
  readonly position: Vec;
}

/** The least distance between two points while both make their moves at steady speeds. */
export const closestApproach = (a: Motion, b: Motion): number =>
  distanceToSegment(subtract(a.previous, b.previous), subtract(a.position, b.position), ZERO);

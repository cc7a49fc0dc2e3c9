import { clamp } from "./scalar.ts";
import { distance, mix, subtract, type Vec, ZERO } from "./vec.ts";

/** How much of the vector `x`, `y` comes nearest to the offset, from 0 to 1. */
function shareOf(x: number, y: number, offsetX: number, offsetY: number): number {
  const square = x * x + y * y;
  return square === 0 ? 0 : clamp((offsetX * x + offsetY * y) / square, 0, 1);
}

/** How far from `a` to `b`, from 0 to 1, the segment comes nearest to `point`. */
export const nearestShare = ({ x, y }: Vec, b: Vec, point: Vec): number =>
  shareOf(b.x - x, b.y - y, point.x - x, point.y - y);

// This is the hottest arithmetic in the game. Points come in many shapes, so each reading of one makes garbage.
export function distanceToSegment({ x, y }: Vec, b: Vec, { x: pointX, y: pointY }: Vec): number {
  const alongX = b.x - x;
  const alongY = b.y - y;
  const share = shareOf(alongX, alongY, pointX - x, pointY - y);
  const gapX = x + alongX * share - pointX;
  const gapY = y + alongY * share - pointY;
  return Math.sqrt(gapX * gapX + gapY * gapY);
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

import { clamp } from "./scalar.ts";
import { type Vec, vec } from "./vec.ts";

export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const widthOf = (rect: Rect): number => rect.right - rect.left;
export const heightOf = (rect: Rect): number => rect.bottom - rect.top;
export const areaOf = (rect: Rect): number => widthOf(rect) * heightOf(rect);

/** The point at shares `x` and `y` of the way across and down. */
export const pointIn = (rect: Rect, x: number, y: number): Vec =>
  vec(rect.left + widthOf(rect) * x, rect.top + heightOf(rect) * y);

export const centreOf = (rect: Rect): Vec => pointIn(rect, 0.5, 0.5);

/** The smallest rectangle that holds both points with `margin` to spare. */
export const boxAround = (a: Vec, b: Vec, margin: number): Rect => ({
  left: Math.min(a.x, b.x) - margin,
  top: Math.min(a.y, b.y) - margin,
  right: Math.max(a.x, b.x) + margin,
  bottom: Math.max(a.y, b.y) + margin,
});

export const clampInto = (rect: Rect, point: Vec): Vec =>
  vec(clamp(point.x, rect.left, rect.right), clamp(point.y, rect.top, rect.bottom));

/** Distance to the nearest edge; negative outside. */
export const depthInside = (rect: Rect, point: Vec): number =>
  Math.min(point.x - rect.left, rect.right - point.x, point.y - rect.top, rect.bottom - point.y);

/** How far a ray from inside travels before it leaves. */
export function distanceToEdge(rect: Rect, from: Vec, direction: Vec): number {
  const along = (low: number, high: number, speed: number): number =>
    Math.abs(speed) < 1e-9 ? Infinity : (speed > 0 ? high : low) / speed;
  return Math.min(
    along(rect.left - from.x, rect.right - from.x, direction.x),
    along(rect.top - from.y, rect.bottom - from.y, direction.y),
  );
}

export const overlaps = (one: Rect, other: Rect): boolean =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

export const grown = ({ left, top, right, bottom }: Rect, margin: number): Rect => ({
  left: left - margin,
  top: top - margin,
  right: right + margin,
  bottom: bottom + margin,
});

import { sumOf } from "./scalar.ts";
import { distanceToSegment } from "./segment.ts";
import type { Vec } from "./vec.ts";
import { cross, vec } from "./vec.ts";

/** Each corner with the one after it. */
export const edgesOf = <T>(corners: readonly T[]): [T, T][] =>
  corners.map((corner, index) => [corner, corners[(index + 1) % corners.length] ?? corner]);

/** Positive if the corners run clockwise on screen. */
export const signedArea = (corners: readonly Vec[]): number => sumOf(edgesOf(corners), ([a, b]) => cross(a, b)) / 2;

export const meanOf = (points: readonly Vec[]): Vec =>
  vec(sumOf(points, ({ x }) => x) / points.length, sumOf(points, ({ y }) => y) / points.length);

export function encloses(corners: readonly Vec[], { x, y }: Vec): boolean {
  const crossings = edgesOf(corners).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y),
  );
  return crossings.length % 2 === 1;
}

export const gapToOutline = (corners: readonly Vec[], point: Vec): number =>
  Math.min(...edgesOf(corners).map(([a, b]) => distanceToSegment(a, b, point)));

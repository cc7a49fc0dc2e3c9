import { distance, type Vec } from "../../../shared/math/vec.ts";

/** Leaves out each point that is too near an earlier one. */
export function spacedOut<Point extends Vec>(points: readonly Point[], spacing: number): Point[] {
  const kept: Point[] = [];
  for (const point of points) if (kept.every((other) => distance(other, point) >= spacing)) kept.push(point);
  return kept;
}

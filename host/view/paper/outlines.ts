// SVG paths that use only absolute M, L, Q, C and Z, so that their numbers read as points.
import { TURN } from "../../../shared/math/angle.ts";
import type { Rect } from "../../../shared/math/rect.ts";
import { type Vec, vec } from "../../../shared/math/vec.ts";

/** How far a cubic curve's handles reach to make a quarter of a circle. */
const QUARTER = 0.5523;

export function pointsOf(path: string): Vec[] {
  const numbers = (path.match(/-?\d*\.?\d+/g) ?? []).map(Number);
  return numbers.flatMap((x, index) => (index % 2 === 0 ? [vec(x, numbers[index + 1] ?? 0)] : []));
}

const written = ({ x, y }: Vec): string => `${x.toFixed(2)} ${y.toFixed(2)}`;

export function boundsOf(points: readonly Vec[], margin: number): Rect {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export function egg(x: number, y: number, radiusX: number, radiusY = radiusX, rotation = 0): string {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const at = (u: number, v: number): string =>
    written(vec(x + u * radiusX * cos - v * radiusY * sin, y + u * radiusX * sin + v * radiusY * cos));
  const half = (way: number): string =>
    `C${at(way, way * QUARTER)} ${at(way * QUARTER, way)} ${at(0, way)}` +
    `C${at(-way * QUARTER, way)} ${at(-way, way * QUARTER)} ${at(-way, 0)}`;
  return `M${at(1, 0)}${half(1)}${half(-1)}Z`;
}

/** A whole outline from one half of it, which starts and ends on the x axis. */
export function whole(half: string): string {
  const points = pointsOf(half).map(({ x, y }) => written(vec(x, -y)));
  points.pop();
  const wayBack = (half.match(/[LQC]/g) ?? []).reverse().map(
    (curve) =>
      curve +
      points
        .splice(-1 - "LQC".indexOf(curve))
        .reverse()
        .join(" "),
  );
  return `${half}${wayBack.join("")}Z`;
}

/** An oval with a scalloped edge, for fur and wool. A negative `puff` makes it prickly. */
export function fluff(x: number, y: number, radiusX: number, radiusY: number, tufts: number, puff = 0.3): string {
  const at = (tuft: number, reach: number): string => {
    const angle = (TURN * tuft) / tufts;
    return written(vec(x + radiusX * reach * Math.cos(angle), y + radiusY * reach * Math.sin(angle)));
  };
  const edge = Array.from({ length: tufts }, (_, tuft) => `Q${at(tuft + 0.5, 1 + puff)} ${at(tuft + 1, 1)}`);
  return `M${at(0, 1)}${edge.join("")}Z`;
}

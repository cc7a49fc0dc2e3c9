import { lowest } from "./scalar.ts";

export interface Vec {
  readonly x: number;
  readonly y: number;
}

export const vec = (x: number, y: number): Vec => ({ x, y });
export const ZERO = vec(0, 0);
export const add = (a: Vec, b: Vec): Vec => vec(a.x + b.x, a.y + b.y);
export const subtract = (a: Vec, b: Vec): Vec => vec(a.x - b.x, a.y - b.y);
export const scale = (a: Vec, factor: number): Vec => vec(a.x * factor, a.y * factor);
export const dot = (a: Vec, b: Vec): number => a.x * b.x + a.y * b.y;
export const cross = (a: Vec, b: Vec): number => a.x * b.y - a.y * b.x;
export const perpendicular = (a: Vec): Vec => vec(-a.y, a.x);

// Math.hypot differs between engines; Math.sqrt is exactly rounded in all of them.
export const magnitude = (a: Vec): number => Math.sqrt(dot(a, a));

export function distance(a: Vec, b: Vec): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  return Math.sqrt(x * x + y * y);
}

/** The same direction with length 1. The zero vector stays zero. */
export function unit(a: Vec): Vec {
  const length = magnitude(a);
  return length === 0 ? a : vec(a.x / length, a.y / length);
}

export const towards = (from: Vec, to: Vec): Vec => unit(subtract(to, from));

export const advance = (from: Vec, direction: Vec, length: number): Vec =>
  vec(from.x + direction.x * length, from.y + direction.y * length);

export const mix = (a: Vec, b: Vec, share: number): Vec => vec(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);

/** A thing's position alone, so that nothing else of it is saved with whatever holds that. */
export const pointOf = ({ x, y }: Vec): Vec => ({ x, y });

export const nearestTo = <Point extends Vec>(from: Vec, points: Iterable<Point>): Point | undefined =>
  lowest(points, (point) => distance(point, from));

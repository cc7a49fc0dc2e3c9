import { cross, dot, unit, type Vec, vec } from "./vec.ts";

const SERIES_TERMS = 12;

/**
 * The unit vector `degrees` clockwise from the x axis, as seen on screen.
 * A Taylor series, because Math.sin and Math.cos differ between engines in their last bits.
 */
export function heading(degrees: number): Vec {
  const radians = ((degrees - 360 * Math.round(degrees / 360)) * Math.PI) / 180;
  const square = radians * radians;
  let cosine = 1;
  let sine = 1;
  for (let n = 2 * SERIES_TERMS; n > 0; n -= 2) {
    cosine = 1 - (cosine * square) / (n * (n - 1));
    sine = 1 - (sine * square) / (n * (n + 1));
  }
  return vec(cosine, sine * radians);
}

export const cosine = (degrees: number): number => heading(degrees).x;

/** Turns `a` by the angle of the unit vector `turn`. */
export const rotate = (a: Vec, turn: Vec): Vec => vec(a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x);

/** Turns the unit vector `from` towards the unit vector `to`, by no more than `maxDegrees`. */
export function turnTowards(from: Vec, to: Vec, maxDegrees: number): Vec {
  const turn = heading(cross(from, to) < 0 ? -maxDegrees : maxDegrees);
  return dot(from, to) >= turn.x ? to : unit(rotate(from, turn));
}

/** A whole circle, in radians. */
export const TURN = 2 * Math.PI;

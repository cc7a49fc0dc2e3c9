import { cosine, heading, rotate } from "../../math/angle.ts";
import { clampInto, distanceToEdge } from "../../math/rect.ts";
import { advance, distance, dot, magnitude, pointOf, type Vec } from "../../math/vec.ts";
import { tuning } from "../tuning.ts";
import type { Place, Web } from "../world.ts";
import { directionFrom, knotOf, otherEnd, positionOf, strandsAt } from "./graph.ts";
import { isLegal, isTiedTo, type Tie, tiesAt } from "./legality.ts";
import { firstCrossing } from "./nearby.ts";

export interface JumpPath {
  readonly from: Vec;
  readonly to: Vec;
  /** False for a leap along a strand that is already there. */
  readonly spins: boolean;
}

const { maxBendDegrees, bendStepDegrees, leapDegrees } = tuning.web;
const LEAP_COSINE = cosine(leapDegrees);
/** A ray is traced a piece at a time, so that a long one does not search the whole web. */
const RAY_PIECE = 320;

/** The straight path is tried first, and then ever wider bends to each side. */
const BENDS = [heading(0)];
for (let degrees = bendStepDegrees; degrees <= maxBendDegrees; degrees += bendStepDegrees) {
  BENDS.push(heading(degrees), heading(-degrees));
}

/** Finds the legal path nearest to `direction`, a unit vector. Changes nothing. */
export function planJumpPath(web: Web, origin: Place, direction: Vec): JumpPath | null {
  // An aim at the very spot that it stands on has no direction, and its ray would never reach the frame.
  if (magnitude(direction) === 0) return null;
  const starts = tiesAt(web, positionOf(web, origin));
  for (const bend of BENDS) {
    const bent = rotate(direction, bend);
    for (const start of starts) {
      const jumpPath = leapFrom(web, start, bent) ?? spinFrom(web, start, bent);
      if (jumpPath) return jumpPath;
    }
  }
  return null;
}

/** Like `planJumpPath`, for a jump that spins nothing and so needs no legal line. */
export function planUnspunPath(web: Web, origin: Place, direction: Vec): JumpPath | null {
  const { minLength, maxLength } = tuning.jump;
  const from = positionOf(web, origin);
  const [start] = tiesAt(web, from);
  for (const bend of BENDS) {
    const bent = rotate(direction, bend);
    const leap = start && leapFrom(web, start, bent);
    if (leap && distance(leap.from, leap.to) >= minLength) return leap;
    const crossing = firstCrossing(web, advance(from, bent, minLength), advance(from, bent, maxLength), () => false);
    if (crossing) return { from, to: crossing.point, spins: false };
  }
  return null;
}

function leapFrom(web: Web, start: Tie, direction: Vec): JumpPath | null {
  const end = leapEnd(web, start, direction);
  return end && { from: start.point, to: pointOf(end), spins: false };
}

function leapEnd(web: Web, start: Tie, direction: Vec): Vec | null {
  if (start.kind === "strand") {
    const alignment = dot(start.strand.direction, direction);
    return Math.abs(alignment) < LEAP_COSINE ? null : knotOf(web, alignment > 0 ? start.strand.b : start.strand.a);
  }
  if (start.kind === "frame") return null;
  const { knot } = start;
  const ahead = strandsAt(web, knot).find((strand) => dot(directionFrom(strand, knot.id), direction) >= LEAP_COSINE);
  return ahead ? knotOf(web, otherEnd(ahead, knot.id)) : null;
}

function spinFrom(web: Web, start: Tie, direction: Vec): JumpPath | null {
  const end = tiesAt(web, trace(web, start, direction)).find((tie) => isLegal(web, start, tie));
  return end ? { from: start.point, to: end.point, spins: true } : null;
}

/** Where the ray first meets a strand or the frame. */
function trace(web: Web, start: Tie, direction: Vec): Vec {
  const length = distanceToEdge(web.frame, start.point, direction);
  const at = (travelled: number): Vec => advance(start.point, direction, Math.min(travelled, length));
  for (let travelled = 0; travelled < length; travelled += RAY_PIECE) {
    const crossing = firstCrossing(web, at(travelled), at(travelled + RAY_PIECE), (strand) => isTiedTo(start, strand));
    if (crossing) return crossing.point;
  }
  return clampInto(web.frame, at(length));
}

import { cosine } from "../../math/angle.ts";
import { depthInside } from "../../math/rect.ts";
import { lowest } from "../../math/scalar.ts";
import { distanceToSegment, gapBetweenSegments, nearestShare } from "../../math/segment.ts";
import { distance, dot, mix, pointOf, towards, type Vec } from "../../math/vec.ts";
import { tuning } from "../tuning.ts";
import type { Knot, Strand, Web } from "../world.ts";
import { directionFrom, knotOf, otherEnd, strandsAt, touches } from "./graph.ts";
import { knotsWithin, type Span, spansNear } from "./nearby.ts";

const { knotSpacing, clearance, minAngleDegrees, driftAllowance } = tuning.web;
const MIN_ANGLE_COSINE = cosine(minAngleDegrees);
/** A point this near a strand or the frame is on it; the rest is rounding. */
const TOUCHING = 1e-6;

/** What one end of a new strand would be tied to. */
export type Tie =
  | { readonly kind: "knot"; readonly point: Vec; readonly knot: Knot }
  | { readonly kind: "strand"; readonly point: Vec; readonly strand: Strand }
  | { readonly kind: "frame"; readonly point: Vec };

/** The ways to tie an end at `point`, best first. Empty where there is nothing to tie to. */
export function tiesAt(web: Web, point: Vec): Tie[] {
  const knots = knotsWithin(web, point, knotSpacing);
  if (knots.length > 0) return knots.map((knot) => ({ kind: "knot", point: pointOf(knot), knot }));
  const gap = ({ a, b }: Span): number => distanceToSegment(a, b, point);
  const span = lowest(spansNear(web, point, point, driftAllowance), gap);
  if (span && gap(span) < TOUCHING) return [{ kind: "strand", point, strand: span.strand }];
  if (Math.abs(depthInside(web.frame, point)) < TOUCHING) return [{ kind: "frame", point }];
  return span && gap(span) <= driftAllowance
    ? tiesAt(web, mix(span.a, span.b, nearestShare(span.a, span.b, point)))
    : [];
}

export const isTiedTo = (tie: Tie, strand: Strand): boolean =>
  tie.kind === "knot" ? touches(strand, tie.knot.id) : tie.kind === "strand" && tie.strand === strand;

/** Whether a strand between two ties would keep the web's invariants. */
export function isLegal(web: Web, from: Tie, to: Tie): boolean {
  return (
    distance(from.point, to.point) >= knotSpacing &&
    leavesWideEnough(web, from, to.point) &&
    leavesWideEnough(web, to, from.point) &&
    spansNear(web, from.point, to.point, clearance).every(
      ({ strand, a, b }) =>
        isTiedTo(from, strand) || isTiedTo(to, strand) || gapBetweenSegments(from.point, to.point, a, b) >= clearance,
    )
  );
}

function leavesWideEnough(web: Web, tie: Tie, farEnd: Vec): boolean {
  const direction = towards(tie.point, farEnd);
  switch (tie.kind) {
    case "knot":
      return strandsAt(web, tie.knot).every(
        (strand) => dot(directionFrom(strand, tie.knot.id), direction) <= MIN_ANGLE_COSINE,
      );
    case "strand":
      return Math.abs(dot(tie.strand.direction, direction)) <= MIN_ANGLE_COSINE;
    case "frame":
      return true;
  }
}

/** Whether the web would keep its invariants with `knot` at `to`. Searches reach `slack` farther than they need. */
export function mayMove(web: Web, knot: Knot, to: Vec, slack: number): boolean {
  if (depthInside(web.frame, to) < 1) return false;
  if (knotsWithin(web, to, knotSpacing + slack).some((other) => other !== knot && distance(other, to) < knotSpacing))
    return false;
  const neighbours = strandsAt(web, knot).map((strand) => knotOf(web, otherEnd(strand, knot.id)));
  const isTooSharp = (corner: Vec, one: Vec, other: Vec): boolean =>
    dot(towards(corner, one), towards(corner, other)) > MIN_ANGLE_COSINE;
  return neighbours.every(
    (neighbour) =>
      neighbours.every((other) => other.id <= neighbour.id || !isTooSharp(to, neighbour, other)) &&
      spansNear(web, to, neighbour, clearance + slack).every(({ a, b }) => {
        if (a === knot || b === knot) return true;
        if (a === neighbour || b === neighbour) return !isTooSharp(neighbour, to, a === neighbour ? b : a);
        return gapBetweenSegments(to, neighbour, a, b) >= clearance;
      }),
  );
}

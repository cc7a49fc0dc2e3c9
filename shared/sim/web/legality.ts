import { cosine } from "../../math/angle.ts";
import { depthInside } from "../../math/rect.ts";
import { distanceToSegment, gapBetweenSegments } from "../../math/segment.ts";
import { distance, dot, towards, type Vec } from "../../math/vec.ts";
import { tuning } from "../tuning.ts";
import type { Knot, Strand, Web } from "../world.ts";
import { directionFrom, pointOf, strandsAt, touches } from "./graph.ts";
import { knotsWithin, spansNear } from "./nearby.ts";

const { knotSpacing, clearance, minAngleDegrees } = tuning.web;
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
  const span = spansNear(web, point, point, TOUCHING).find(({ a, b }) => distanceToSegment(a, b, point) < TOUCHING);
  if (span) return [{ kind: "strand", point, strand: span.strand }];
  return Math.abs(depthInside(web.frame, point)) < TOUCHING ? [{ kind: "frame", point }] : [];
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

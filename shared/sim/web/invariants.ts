import { cosine } from "../../math/angle.ts";
import { depthInside } from "../../math/rect.ts";
import { gapBetweenSegments } from "../../math/segment.ts";
import { distance, dot } from "../../math/vec.ts";
import { creaturesOf } from "../lookup.ts";
import { tuning } from "../tuning.ts";
import type { Creature, Knot, Strand, Web, World } from "../world.ts";
import { directionFrom, isOnStrand, knotOf, pointAlong, strandsAt, touches } from "./graph.ts";
import { knotsWithin, spansNear } from "./nearby.ts";

const ROUNDING = 1e-6;
const MIN_ANGLE_COSINE = cosine(tuning.web.minAngleDegrees);

/** Says what is wrong with the web, for a developer. It should find nothing after any tick. */
export function findViolations(world: World): string[] {
  const { web } = world;
  const broken = [...brokenLinks(world)];
  // The other checks follow links, so they can only run on a web whose links are whole.
  if (broken.length > 0) return broken;
  return [
    ...[...web.knots.values()].flatMap((knot) => [...knotViolations(web, knot)]),
    ...[...web.strands.values()].flatMap((strand) => [...strandViolations(web, strand)]),
    ...creaturesOf(world).flatMap((creature) =>
      hasFooting(web, creature) ? [] : `creature ${creature.id} is off the web`,
    ),
  ];
}

function* brokenLinks({ web }: World): Generator<string> {
  for (const { id, a, b } of web.strands.values()) {
    if (![a, b].every((end) => web.knots.get(end)?.strands.includes(id))) yield `strand ${id} has a loose end`;
  }
  for (const knot of web.knots.values()) {
    if (knot.strands.length === 0) yield `knot ${knot.id} has no strand`;
    for (const id of knot.strands) {
      const strand = web.strands.get(id);
      if (!strand || !touches(strand, knot.id)) yield `knot ${knot.id} lists strand ${id}, which is not tied to it`;
    }
  }
}

function* knotViolations(web: Web, knot: Knot): Generator<string> {
  if (depthInside(web.frame, knot) < -ROUNDING) yield `knot ${knot.id} is outside the frame`;
  for (const other of knotsWithin(web, knot, tuning.web.knotSpacing - ROUNDING)) {
    if (other.id > knot.id) yield `knots ${knot.id} and ${other.id} are too close`;
  }
  const strands = strandsAt(web, knot);
  for (const one of strands) {
    for (const other of strands) {
      // Two strands that join the same knots fail here too, at 0°.
      const alignment = dot(directionFrom(one, knot.id), directionFrom(other, knot.id));
      if (other.id > one.id && alignment > MIN_ANGLE_COSINE + ROUNDING) {
        yield `strands ${one.id} and ${other.id} leave knot ${knot.id} too close together`;
      }
    }
  }
}

function* strandViolations(web: Web, strand: Strand): Generator<string> {
  const from = knotOf(web, strand.a);
  const to = knotOf(web, strand.b);
  if (Math.abs(distance(from, to) - strand.length) > ROUNDING) yield `strand ${strand.id} has the wrong length`;
  for (const { strand: other, a, b } of spansNear(web, from, to, tuning.web.clearance)) {
    if (other.id <= strand.id || touches(other, strand.a) || touches(other, strand.b)) continue;
    if (gapBetweenSegments(from, to, a, b) < tuning.web.clearance - ROUNDING) {
      yield `strands ${strand.id} and ${other.id} meet away from a knot`;
    }
  }
}

function hasFooting(web: Web, { locomotion, position }: Creature): boolean {
  if (locomotion.kind === "knot") {
    const knot = web.knots.get(locomotion.knot);
    return knot !== undefined && distance(knot, position) < 0.01;
  }
  if (!isOnStrand(locomotion)) return true;
  const strand = web.strands.get(locomotion.strand);
  if (!strand || locomotion.along < -ROUNDING || locomotion.along > strand.length + ROUNDING) return false;
  return distance(pointAlong(web, strand, locomotion.along), position) < 0.01;
}

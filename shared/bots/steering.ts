import { lowest } from "../math/scalar.ts";
import { distanceToSegment } from "../math/segment.ts";
import { distance, dot, subtract, towards, type Vec } from "../math/vec.ts";

/** Like a person, a bot points at its next turning from this far before the knot. */
const ANTICIPATION = 55;
/** It does not point early at a sharper turning than this, which would stop the walk to the knot. */
const GENTLE_TURN_COSINE = 0.2;
/** A path is still good if the web has moved this far since it was planned. */
const OFF_PATH = 18;
const AT_POINT = 0.01;
const STRAIGHT = 1 - 1e-12;

/** The stick that follows a path from `position`. "lost" if that is not on the path. */
export function steerAlong(path: readonly Vec[], position: Vec): Vec | "arrived" | "lost" {
  const corners = turningPointsOf(path);
  const legs = corners.slice(1).map((to, index) => ({ from: corners[index] ?? to, to, beyond: corners[index + 2] }));
  // The nearest leg, so that one side of a hairpin is not taken for the other. At a corner, the later one.
  const leg = lowest(legs.reverse(), ({ from, to }) => Math.max(AT_POINT, distanceToSegment(from, to, position)));
  if (!leg) return "arrived";
  const { from, to, beyond } = leg;
  if (distanceToSegment(from, to, position) > OFF_PATH) return "lost";
  const here = towards(from, to);
  const left = dot(subtract(to, position), here);
  if (!beyond) return left <= AT_POINT ? "arrived" : here;
  const next = towards(to, beyond);
  const hasSetOff = distance(position, from) > AT_POINT;
  return left <= AT_POINT || (hasSetOff && left < ANTICIPATION && dot(here, next) > GENTLE_TURN_COSINE) ? next : here;
}

/** The path's ends, and the points at which it turns. */
function turningPointsOf(path: readonly Vec[]): Vec[] {
  return path.filter((point, index, points) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return !before || !after || dot(towards(before, point), towards(point, after)) < STRAIGHT;
  });
}

import { distanceToSegment } from "../math/segment.ts";
import { distance, dot, towards, type Vec } from "../math/vec.ts";

/** Like a person, a bot points at its next turning from this far before the knot... */
const ANTICIPATION = 55;
/** ...unless the turning is so sharp that pointing at it would stop the walk to the knot. */
const GENTLE_TURN = 0.2;
/** Spiders are exactly on their strands. Any slack would take one leg of a hairpin for the other. */
const ON_PATH = 0.01;
const STRAIGHT = 1 - 1e-12;

/** The stick that follows a path from `position`. "lost" if that is not on the path. */
export function steerAlong(path: readonly Vec[], position: Vec): Vec | "arrived" | "lost" {
  const corners = cornersOf(path);
  for (let index = corners.length - 1; index > 0; index--) {
    const [from, to, beyond] = [corners[index - 1], corners[index], corners[index + 1]];
    if (!from || !to || distanceToSegment(from, to, position) > ON_PATH) continue;
    const left = distance(position, to);
    if (!beyond) return left <= ON_PATH ? "arrived" : towards(from, to);
    const [here, next] = [towards(from, to), towards(to, beyond)];
    const hasSetOff = distance(position, from) > ON_PATH;
    return hasSetOff && left < ANTICIPATION && dot(here, next) > GENTLE_TURN ? next : here;
  }
  return corners.length === 1 ? "arrived" : "lost";
}

/** The path's ends, and the points at which it turns. */
function cornersOf(path: readonly Vec[]): Vec[] {
  return path.filter((point, index, points) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return !before || !after || dot(towards(before, point), towards(point, after)) < STRAIGHT;
  });
}

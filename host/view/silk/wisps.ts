// A web that is no orb still has to look spun. Wisps are too fine and too short to be taken for somewhere to walk.

import { cachedBy } from "../../../shared/math/cached.ts";
import { advance, cross, distance, dot, nearestTo, perpendicular, towards, vec } from "../../../shared/math/vec.ts";
import { derivedFromShape, directionFrom, strandsAt } from "../../../shared/sim/web/graph.ts";
import type { Web } from "../../../shared/sim/world.ts";
import { angleOf, type Frame } from "../frame.ts";
import { Thread } from "./thread.ts";

const WEIGHT = 0.4;
/** Cobwebs fill the corners, at these distances from the knot. */
const COBWEB_RADII = [26, 46];
const TIES = { longest: 200, spread: [-0.55, 0, 0.55] };

export function drawWisps({ layers }: Frame, wisps: readonly Thread[]): void {
  for (const wisp of wisps) wisp.drawCore(layers.outlines, WEIGHT, 0xffffff, 0.8);
}

export const cobwebsOf = derivedFromShape((web) =>
  [...web.knots.values()].flatMap((knot) => {
    const arms = strandsAt(web, knot)
      .filter(({ isFramework }) => isFramework)
      .map((strand) => ({ way: directionFrom(strand, knot.id), length: strand.length }))
      .sort((one, other) => angleOf(one.way) - angleOf(other.way));
    return arms.flatMap((arm, index) => {
      const next = arms[(index + 1) % arms.length];
      if (!next || cross(arm.way, next.way) <= 0 || dot(arm.way, next.way) < -0.6) return [];
      return COBWEB_RADII.filter((radius) => 2.2 * radius < Math.min(arm.length, next.length)).map((radius) => {
        const [a, b] = [advance(knot, arm.way, radius), advance(knot, next.way, radius)];
        return new Thread(a, b, 0.12 * distance(a, b));
      });
    });
  }),
);

/** They run from the outermost knots to the scene. */
export const tiesOf = cachedBy((web: Web): Thread[] =>
  [...web.knots.values()].flatMap((knot) => {
    const { left, top, right, bottom } = web.frame;
    const edges = [vec(left, knot.y), vec(right, knot.y), vec(knot.x, top), vec(knot.x, bottom)];
    const edge = nearestTo(knot, edges) ?? knot;
    const [gap, outwards] = [distance(knot, edge), towards(knot, edge)];
    const strands = strandsAt(web, knot).filter(({ isFramework }) => isFramework);
    const isOutermost = strands.every((strand) => dot(directionFrom(strand, knot.id), outwards) < 0.3);
    if (strands.length === 0 || !isOutermost || gap > TIES.longest) return [];
    return TIES.spread.map((share) => new Thread(knot, advance(edge, perpendicular(outwards), share * gap)));
  }),
);

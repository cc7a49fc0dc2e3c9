// A web that is no orb still has to look spun. Wisps are too fine and too short to be taken for somewhere to walk.

import { cachedBy } from "../../../shared/math/cached.ts";
import {
  add,
  advance,
  cross,
  distance,
  dot,
  nearestTo,
  perpendicular,
  towards,
  vec,
  ZERO,
} from "../../../shared/math/vec.ts";
import { derivedFromShape, directionFrom, strandsAt } from "../../../shared/sim/web/graph.ts";
import type { Web } from "../../../shared/sim/world.ts";
import { angleOf, type Frame } from "../frame.ts";
import { picture } from "../paper/picture.ts";
import { stroke } from "../paper/strokes.ts";
import { Thread } from "./thread.ts";

const WEIGHT = 0.4;
const REACH = 95;
const TIES = { longest: 200, spread: [-0.55, 0, 0.55] };

/** It fills a right angle that opens to the right, with its knot at the left edge. */
const COBWEB = picture(REACH, 1.5 * REACH, (pen) => {
  pen.translate(-REACH / 2, 0);
  const arcs = [0.34, 0.66, 0.97].map((share) => {
    const radius = share * REACH;
    const [end, x, y] = [Math.SQRT1_2 * radius, 0.76 * radius, 0.31 * radius];
    return `M${end} ${-end}Q${x} ${-y} ${radius} 0Q${x} ${y} ${end} ${end}`;
  });
  stroke(pen, `M0 0H${0.97 * REACH}${arcs.join("")}`, "#ffffffc0", 3);
});

const cornersOf = derivedFromShape((web) =>
  [...web.knots.values()].flatMap((knot) => {
    const arms = strandsAt(web, knot)
      .filter(({ isFramework }) => isFramework)
      .map((strand) => ({ way: directionFrom(strand, knot.id), length: strand.length }))
      .sort((one, other) => angleOf(one.way) - angleOf(other.way));
    return arms.flatMap((arm, index) => {
      const next = arms[(index + 1) % arms.length];
      if (!next || cross(arm.way, next.way) <= 0 || dot(arm.way, next.way) < -0.6) return [];
      const middle = towards(ZERO, add(arm.way, next.way));
      const stretch = vec(dot(arm.way, middle) / Math.SQRT1_2, cross(arm.way, middle) / Math.SQRT1_2);
      return { knot, middle, stretch, room: Math.min(arm.length, next.length) };
    });
  }),
);

/** Each corner has one, stretched to its angle. On a grid, with four at every knot, they would pass for signs. */
export function drawCobwebs({ game, layers }: Frame): void {
  for (const { knot, middle, stretch, room } of cornersOf(game.world.web)) {
    // Those of short strands would run together into a patch.
    if (room < 2 * REACH) continue;
    layers.outlines.draw(COBWEB, advance(knot, middle, (stretch.x * REACH) / 2), {
      scale: stretch.x,
      scaleY: stretch.y,
      rotation: angleOf(middle),
    });
  }
}

/** They run from the outermost knots to the scene. */
const tiesOf = cachedBy((web: Web): Thread[] =>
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

export function drawTies({ game, layers }: Frame): void {
  for (const tie of tiesOf(game.world.web)) tie.drawCore(layers.outlines, WEIGHT, 0xffffff, 0.8);
}

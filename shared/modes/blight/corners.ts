// Good corners to build on. The big screen draws them, and phones point to them.

import { cachedBy } from "../../math/cached.ts";
import { lowest } from "../../math/scalar.ts";
import { advance, distance, dot, type Vec } from "../../math/vec.ts";
import { ticks } from "../../sim/tuning.ts";
import { directionFrom, strandsAt } from "../../sim/web/graph.ts";
import type { Knot, Spider } from "../../sim/world.ts";
import { mouldCellAt } from "./mould-cells.ts";
import { awakeSources, type BlightWorld, livingSources } from "./state.ts";

const ARM = 125;
/** Each keeps this far from a monster's face, from what is built already, and from the others. */
const CLEAR = { ofSource: 230, ofStructure: 110, ofCorner: 380 };
const MOST_CORNERS = 4;
const BUILDERS_PER_CORNER = 3;
/** They stay put for this long, so that there is time to walk there. */
const RETHINK_TICKS = ticks(4);

export type Corner = readonly [knot: Vec, from: Vec, to: Vec];

function cornerAt({ web, mode }: BlightWorld, knot: Knot): Corner | undefined {
  const ways = strandsAt(web, knot)
    .filter(({ isFramework, length }) => isFramework && length > ARM + 20)
    .map((strand) => directionFrom(strand, knot.id));
  const isClear = (point: Vec): boolean => mode.mould[mouldCellAt(point).index] === 0;
  return ways
    .flatMap((way, index) =>
      ways
        .slice(index + 1)
        .filter((other) => dot(way, other) > -0.4)
        .map((other): Corner => [knot, advance(knot, way, ARM), advance(knot, other, ARM)]),
    )
    .find((corner) => corner.every(isClear));
}

function findCorners(world: BlightWorld): Corner[] {
  const awake = awakeSources(world);
  const sources = awake.length > 0 ? awake : livingSources(world.mode);
  if (sources.length === 0) return [];
  const gapTo = (others: readonly Vec[], point: Vec): number =>
    Math.min(...others.map((other) => distance(other, point)));
  const faces = livingSources(world.mode);
  const spiders = world.spiders.map(({ position }) => position);
  // It is best on the pests' way, and near somebody who could build it.
  const costOf = (knot: Knot): number =>
    gapTo(sources, knot) + 0.3 * distance(knot, world.mode.nest) + gapTo(spiders, knot);
  const knots = [...world.web.knots.values()]
    .filter((knot) => gapTo(faces, knot) > CLEAR.ofSource && gapTo(world.mode.structures, knot) > CLEAR.ofStructure)
    .map((knot) => ({ knot, cost: costOf(knot) }))
    .sort((one, other) => one.cost - other.cost);
  const corners: Corner[] = [];
  for (const { knot } of knots) {
    if (corners.length === Math.min(MOST_CORNERS, Math.ceil(spiders.length / 2))) break;
    const corner = corners.every(([other]) => distance(other, knot) > CLEAR.ofCorner) && cornerAt(world, knot);
    if (corner) corners.push(corner);
  }
  return corners;
}

/** There are none when all the clear ground is built on. */
export const bestCornersIn = cachedBy(findCorners, ({ tick }) => Math.floor(tick / RETHINK_TICKS));

/** The corner that a spider is sent to. With no silk it can build nothing, and a queue would build no more. */
export function cornerFor(world: BlightWorld, { points, position }: Spider): Corner | undefined {
  if (points === 0) return undefined;
  const isItsTurn = ([, from]: Corner): boolean =>
    world.spiders.filter((other) => other.points > 0 && distance(from, other.position) < distance(from, position))
      .length < BUILDERS_PER_CORNER;
  return lowest(bestCornersIn(world).filter(isItsTurn), ([, from]) => distance(from, position));
}

// One good corner to build on. The big screen draws it, and phones point to it.

import { cachedBy } from "../../math/cached.ts";
import { lowest } from "../../math/scalar.ts";
import { advance, distance, dot, type Vec } from "../../math/vec.ts";
import { directionFrom, strandsAt } from "../../sim/web/graph.ts";
import type { Knot } from "../../sim/world.ts";
import { mouldCellAt } from "./mould-cells.ts";
import { awakeSources, type BlightWorld, livingSources } from "./state.ts";

const ARM = 125;
/** It keeps this far from a monster's face, and from what is built already. */
const CLEAR = { ofSource: 230, ofStructure: 150 };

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

function findCorner(world: BlightWorld): Corner | undefined {
  const awake = awakeSources(world);
  const sources = awake.length > 0 ? awake : livingSources(world.mode);
  if (sources.length === 0) return undefined;
  const gapToSource = (point: Vec): number => Math.min(...sources.map((source) => distance(source, point)));
  const corners = [...world.web.knots.values()]
    .filter(
      (knot) =>
        gapToSource(knot) > CLEAR.ofSource &&
        world.mode.structures.every((built) => distance(built, knot) > CLEAR.ofStructure),
    )
    .map((knot) => cornerAt(world, knot))
    .filter((corner) => corner !== undefined);
  return lowest(corners, ([knot]) => gapToSource(knot) + 0.6 * distance(knot, world.mode.nest));
}

/** There is none when all the clear ground is built on. */
export const bestCornerIn = cachedBy(findCorner, ({ tick }) => tick);

// Good corners to build on. Each has a gold ring, where one tap builds a cannon.

import { lowest } from "../../math/scalar.ts";
import { distanceToSegment } from "../../math/segment.ts";
import { advance, distance, dot, pointOf, towards, type Vec } from "../../math/vec.ts";
import { ticks, tuning } from "../../sim/tuning.ts";
import { directionFrom, strandsAt } from "../../sim/web/graph.ts";
import { planJumpPath } from "../../sim/web/jump-path.ts";
import { nearestPlace } from "../../sim/web/nearby.ts";
import type { Knot, Spider, Web } from "../../sim/world.ts";
import { isMouldy } from "./mould.ts";
import { routesOf } from "./routes.ts";
import { awakeSources, type BlightWorld, type Corner, livingSources } from "./state.ts";

/** How far a jump is from its knot. The shorter makes a weaker cannon, for where the web is already busy. */
const ARM = { usual: 125, short: 90 };
/** Each keeps this far from a monster's face, from what is built already, and from the others, and its ring from the eggs. */
const CLEAR = { ofSource: 230, ofStructure: 110, ofCorner: 380, ofNest: 150 };
/** From farther than this, a cannon would seldom have anything to shoot. */
const NEAR_ROUTE = 240;
const MOST_CORNERS = 4;
const BUILDERS_PER_CORNER = 3;
const RETHINK_TICKS = ticks(2);
/** A corner that is on offer already counts as this much better, since somebody may be on the way to it. */
const LOYALTY = 300;

/** Whether the jump across it would go straight from one side to the other. */
function isOpen(web: Web, { from, to }: Corner): boolean {
  const path = planJumpPath(web, nearestPlace(web, from), towards(from, to));
  if (!path?.spins || distance(path.from, from) + distance(path.to, to) > 1) return false;
  return distance(from, to) >= tuning.jump.minLength;
}

const isClean = ({ mode }: BlightWorld, { knot, from, to }: Corner): boolean =>
  [knot, from, to].every((point) => !isMouldy(mode, point));

function cornerAt(world: BlightWorld, knot: Knot, arm: number): Corner | undefined {
  const ways = strandsAt(world.web, knot)
    .filter(({ isFramework, claim, length }) => (isFramework || claim) && length > arm + 20)
    .map((strand) => directionFrom(strand, knot.id));
  return ways
    .flatMap((way, index) =>
      ways
        .slice(index + 1)
        .filter((other) => dot(way, other) > -0.4)
        .map((other) => ({ knot: pointOf(knot), from: advance(knot, way, arm), to: advance(knot, other, arm) })),
    )
    .find(
      (corner) =>
        distance(corner.from, world.mode.nest) > CLEAR.ofNest && isClean(world, corner) && isOpen(world.web, corner),
    );
}

function findCorners(world: BlightWorld): Corner[] {
  const { mode, web } = world;
  const faces = livingSources(mode);
  const awake = awakeSources(world);
  const sources = awake.length > 0 ? awake : faces;
  if (sources.length === 0) return [];
  const gapTo = (others: readonly Vec[], point: Vec): number =>
    Math.min(...others.map((other) => distance(other, point)));
  const spiders = world.spiders.map(({ position }) => position);
  const isOffered = (knot: Vec): boolean => mode.corners.some((corner) => distance(corner.knot, knot) < 1);
  // It is best on the pests' way, and near somebody who could build it.
  const costOf = (knot: Knot): number =>
    gapTo(sources, knot) + 0.3 * distance(knot, mode.nest) + gapTo(spiders, knot) - (isOffered(knot) ? LOYALTY : 0);
  const legs = routesOf(mode).flatMap((route, index) => ((mode.sources[index]?.health ?? 0) > 0 ? route.legs : []));
  const knots = [...web.knots.values()]
    .filter((knot) => legs.some(({ from, to }) => distanceToSegment(from, to, knot) < NEAR_ROUTE))
    .filter((knot) => gapTo(faces, knot) > CLEAR.ofSource && gapTo(mode.structures, knot) > CLEAR.ofStructure)
    .map((knot) => ({ knot, cost: costOf(knot) }))
    .sort((one, other) => one.cost - other.cost);
  const corners: Corner[] = [];
  for (const { knot } of knots) {
    if (corners.length === Math.min(MOST_CORNERS, spiders.length)) break;
    if (corners.some((other) => distance(other.knot, knot) < CLEAR.ofCorner)) continue;
    const corner = cornerAt(world, knot, ARM.usual) ?? cornerAt(world, knot, ARM.short);
    if (corner) corners.push(corner);
  }
  return corners;
}

/** A corner goes as soon as silk or mould spoils it. There are none when all the clear ground is built on. */
export function offerCorners(world: BlightWorld): void {
  const { mode, web, tick } = world;
  if (tick >= mode.nextCornersAt) {
    mode.corners = findCorners(world);
    mode.nextCornersAt = tick + RETHINK_TICKS;
  }
  const hasWebChanged = mode.cornersRevision !== web.revision;
  mode.cornersRevision = web.revision;
  mode.corners = mode.corners.filter((corner) => isClean(world, corner) && (!hasWebChanged || isOpen(web, corner)));
}

/** The corner that a spider is sent to. With no silk it can build nothing, and a queue would build no more. */
export function cornerFor(world: BlightWorld, { points, position }: Spider): Corner | undefined {
  if (points === 0) return undefined;
  const isItsTurn = ({ from }: Corner): boolean =>
    world.spiders.filter((other) => other.points > 0 && distance(from, other.position) < distance(from, position))
      .length < BUILDERS_PER_CORNER;
  return lowest(world.mode.corners.filter(isItsTurn), ({ from }) => distance(from, position));
}

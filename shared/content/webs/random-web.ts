import { heading } from "../../math/angle.ts";
import { between, chance, pick } from "../../math/random.ts";
import { areaOf, centreOf, depthInside, distanceToEdge, heightOf, pointIn, widthOf } from "../../math/rect.ts";
import { highest } from "../../math/scalar.ts";
import { advance, cross, distance, mix, scale, towards, unit, type Vec, vec } from "../../math/vec.ts";
import type { Game } from "../../sim/game.ts";
import { spin } from "../../sim/web/edit.ts";
import { frameworkLengthOf, middleOf } from "../../sim/web/graph.ts";
import { type JumpPath, planJumpPath } from "../../sim/web/jump-path.ts";
import { gapToWeb, knotsWithin, nearestPlace } from "../../sim/web/nearby.ts";
import { randomPlace } from "../../sim/web/placing.ts";
import type { Web, World } from "../../sim/world.ts";

const DIRECTIONS = Array.from({ length: 16 }, (_, index) => heading((360 * index) / 16));
/** Clockwise from the level line through the hub, as they would be in a square frame. */
const SPOKE_DEGREES = [40, 73, 107, 140];
const SPOKE_WOBBLE_DEGREES = 6;
/** Each ring's distance along the spokes, and the chance of each of its strands. */
const RINGS = [
  { share: [0.78, 0.88], chance: 0.95 },
  { share: [0.38, 0.5], chance: 0.7 },
] as const;
const STRAND_LENGTH = { min: 120, max: 640 };
/** A new knot keeps this far from the old ones, which leaves room to walk between turnings. */
const ROOMY_KNOT_SPACING = 85;
/** A quadrant with this many times the average number of strands gets no more for now. */
const FULL_QUADRANT = 1.25;
/** Each strand is the best of this many jump paths. */
const CANDIDATES = 60;
/** A strand that ends on the frame is a dead end, and is worth only this share of one that closes a cell. */
const DEAD_END_WORTH = 0.2;

/** Weaves a connected web out of jump paths: spokes from a hub, two rough rings, then strands that fill the gaps. */
export function weaveRandomWeb(game: Game, areaPerStrand: number): void {
  const { world } = game;
  const { web, random } = world;
  const hub = pointIn(web.frame, between(random, [0.46, 0.54]), between(random, [0.45, 0.55]));
  const tips = weaveSpokes(game, hub);
  for (const ring of RINGS) weaveRing(game, hub, tips, ring);
  // Fraying these too would leave clumps where spiders have been, with nothing between them.
  for (const strand of web.strands.values()) strand.isFramework = true;
  web.wovenFrameworkLength = frameworkLengthOf(web);

  const wanted = areaOf(web.frame) / areaPerStrand;
  for (let round = 0; round < wanted && web.strands.size < wanted; round++) {
    const fullQuadrants = findFullQuadrants(web);
    const candidates = Array.from({ length: CANDIDATES }, () => randomJumpPath(world))
      .filter((jumpPath) => jumpPath !== null)
      .filter(
        (jumpPath) =>
          isRoomy(web, jumpPath) && !fullQuadrants.includes(quadrantOf(web, mix(jumpPath.from, jumpPath.to, 0.5))),
      );
    const best = highest(candidates, (jumpPath) => worthOf(web, hub, jumpPath));
    if (best) spin(game, best);
  }
}

/** Returns the spokes' tips, in clockwise order. */
function weaveSpokes(game: Game, hub: Vec): Vec[] {
  const { web, random } = game.world;
  const spoke = (degrees: number): Vec => {
    const { x, y } = heading(degrees + between(random, [-SPOKE_WOBBLE_DEGREES, SPOKE_WOBBLE_DEGREES]));
    return unit(vec(x * widthOf(web.frame), y * heightOf(web.frame)));
  };
  const rim = (direction: Vec): Vec => advance(hub, direction, distanceToEdge(web.frame, hub, direction));
  const level = spoke(0);
  const across = { from: rim(level), to: rim(scale(level, -1)) };
  spin(game, across);
  const half = (start: number): Vec[] =>
    SPOKE_DEGREES.flatMap((degrees) => spinNear(game, hub, spoke(start + degrees)) ?? []);
  return [across.from, ...half(0), across.to, ...half(180)];
}

function weaveRing(game: Game, hub: Vec, tips: readonly Vec[], ring: (typeof RINGS)[number]): void {
  const { random } = game.world;
  const corners = tips.map((tip) => mix(hub, tip, between(random, ring.share)));
  for (const [index, corner] of corners.entries()) {
    const next = corners[(index + 1) % corners.length];
    if (next && chance(random, ring.chance)) spinNear(game, corner, towards(corner, next));
  }
}

/** Spins a strand from the place nearest to `point`, and returns where it ends. */
function spinNear(game: Game, point: Vec, direction: Vec): Vec | null {
  const { web } = game.world;
  const jumpPath = planJumpPath(web, nearestPlace(web, point), direction);
  return jumpPath?.spins && spin(game, jumpPath) ? jumpPath.to : null;
}

const randomJumpPath = (world: World): JumpPath | null =>
  planJumpPath(world.web, randomPlace(world, [0.25, 0.75]), pick(world.random, DIRECTIONS));

function isRoomy(web: Web, { from, to, spins }: JumpPath): boolean {
  const length = distance(from, to);
  const isClear = (end: Vec): boolean => {
    const [nearest] = knotsWithin(web, end, ROOMY_KNOT_SPACING);
    return !nearest || distance(nearest, end) === 0;
  };
  return spins && length >= STRAND_LENGTH.min && length <= STRAND_LENGTH.max && isClear(from) && isClear(to);
}

function worthOf(web: Web, hub: Vec, { from, to }: JumpPath): number {
  const middle = mix(from, to, 0.5);
  const gapFilled = gapToWeb(web, middle);
  const circling = Math.abs(cross(towards(hub, middle), towards(from, to)));
  return gapFilled * (0.3 + circling) * (depthInside(web.frame, to) < 1 ? DEAD_END_WORTH : 1);
}

function quadrantOf(web: Web, { x, y }: Vec): number {
  const centre = centreOf(web.frame);
  return (x < centre.x ? 0 : 1) + (y < centre.y ? 0 : 2);
}

function findFullQuadrants(web: Web): number[] {
  const quadrants = Array.from(web.strands.values(), (strand) => quadrantOf(web, middleOf(web, strand)));
  const limit = (quadrants.length / 4) * FULL_QUADRANT + 1;
  return [0, 1, 2, 3].filter((quadrant) => quadrants.filter((other) => other === quadrant).length > limit);
}

import { heading } from "../../math/angle.ts";
import { between, pickWeighted } from "../../math/random.ts";
import { areaOf, centreOf, distanceToEdge, pointIn } from "../../math/rect.ts";
import { advance, cross, distance, mix, scale, towards, type Vec } from "../../math/vec.ts";
import type { Game } from "../game.ts";
import type { Place, Web } from "../world.ts";
import { planCast } from "./cast.ts";
import { spin } from "./edit.ts";
import { middleOf, positionOf } from "./graph.ts";
import { nearestPlace } from "./nearby.ts";
import { randomPlace } from "./placing.ts";

const DIRECTIONS = Array.from({ length: 16 }, (_, index) => heading((360 * index) / 16));
const SPOKES = 7;
const CAST_LENGTH = { min: 130, max: 620 };
/** New knots keep this far from old ones unless they share one, which leaves room to walk. */
const MIN_STRAND_LENGTH = 80;
/** A quadrant with this many times the average number of strands gets no more for now. */
const FULL_QUADRANT = 1.2;
const TRIES_PER_STRAND = 40;

/** Weaves a connected web out of casts: spokes from a hub, then strands that tend to circle it. */
export function weaveRandomWeb(game: Game, areaPerStrand: number): void {
  const { world } = game;
  const { web, random } = world;
  const hub = pointIn(web.frame, between(random, [0.45, 0.55]), between(random, [0.43, 0.57]));
  weaveSpokes(game, hub);

  const wanted = areaOf(web.frame) / areaPerStrand;
  for (let tries = wanted * TRIES_PER_STRAND; tries > 0 && web.strands.size < wanted; tries--) {
    const place = randomPlace(world, [0.3, 0.7]);
    const outwards = towards(hub, positionOf(web, place));
    const direction = pickWeighted(random, DIRECTIONS, (candidate) => {
      const circling = cross(outwards, candidate) * cross(outwards, candidate);
      return 0.05 + circling * circling;
    });
    castIfRoomy(game, place, direction);
  }
}

function weaveSpokes(game: Game, hub: Vec): void {
  const { web, random } = game.world;
  const rim = (direction: Vec): Vec => advance(hub, direction, distanceToEdge(web.frame, hub, direction));
  const tilt = between(random, [-14, 14]);
  const first = heading(tilt);
  spin(game, { from: rim(first), to: rim(scale(first, -1)) });
  const above = Math.round(between(random, [0, 1])) + Math.floor((SPOKES - 2) / 2);
  for (const [side, count] of [
    [-1, above],
    [1, SPOKES - 2 - above],
  ] as const) {
    for (let spoke = 1; spoke <= count; spoke++) {
      const degrees = tilt + side * ((180 * spoke) / (count + 1) + between(random, [-9, 9]));
      // Squashed like the frame, so that the gaps between spokes have like areas.
      const { x, y } = heading(degrees);
      spin(game, { from: hub, to: rim(towards(hub, { x: hub.x + x * 1.4, y: hub.y + y })) });
    }
  }
}

function castIfRoomy(game: Game, place: Place, direction: Vec): void {
  const { web } = game.world;
  const cast = planCast(web, place, direction);
  if (!cast?.spins) return;
  const length = distance(cast.from, cast.to);
  if (length < CAST_LENGTH.min || length > CAST_LENGTH.max) return;
  const middle = mix(cast.from, cast.to, 0.5);
  if (
    isInFullQuadrant(web, middle) ||
    distance(middle, positionOf(web, nearestPlace(web, middle))) < CAST_LENGTH.min / 2
  )
    return;
  const crowdsAKnot = [...web.knots.values()].some((knot) =>
    [cast.from, cast.to].some((end) => distance(knot, end) > 0 && distance(knot, end) < MIN_STRAND_LENGTH),
  );
  if (!crowdsAKnot) spin(game, cast);
}

function isInFullQuadrant(web: Web, point: Vec): boolean {
  const centre = centreOf(web.frame);
  const quadrantOf = ({ x, y }: Vec): number => (x < centre.x ? 0 : 1) + (y < centre.y ? 0 : 2);
  const sharing = [...web.strands.values()].filter((strand) => quadrantOf(middleOf(web, strand)) === quadrantOf(point));
  return sharing.length > (web.strands.size / 4) * FULL_QUADRANT + 1;
}

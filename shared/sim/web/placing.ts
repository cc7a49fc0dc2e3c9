import { heading } from "../../math/angle.ts";
import { between, chance, pickWeighted, type Range, shuffled } from "../../math/random.ts";
import { depthInside, pointIn } from "../../math/rect.ts";
import { highest, lowest } from "../../math/scalar.ts";
import { advance, distance, perpendicular, type Vec } from "../../math/vec.ts";
import { tuning } from "../tuning.ts";
import type { Place, World } from "../world.ts";
import { positionOf, strandOf } from "./graph.ts";
import { gapToWeb, nearestPlace, spansNear } from "./nearby.ts";

export type PlaceOnStrand = Extract<Place, { kind: "strand" }>;

/** Long strands are likelier, so that places are spread evenly over the silk. */
export function randomPlace(world: World, share: Range = [0.2, 0.8]): PlaceOnStrand {
  const strand = pickWeighted(world.random, [...world.web.strands.values()], ({ length }) => length);
  return { kind: "strand", strand: strand.id, along: strand.length * between(world.random, share) };
}

/** The best of a few random places. More tries follow the score more closely. */
export function bestRandomPlace(world: World, tries: number, score: (point: Vec) => number): PlaceOnStrand {
  const places = Array.from({ length: tries }, () => randomPlace(world));
  return highest(places, (place) => score(positionOf(world.web, place))) ?? randomPlace(world);
}

/** Places spread evenly round the middle, `reach` of the way to the frame, in a random order. */
export function placesAround({ web, random }: World, count: number, reach: number): Place[] {
  const places = Array.from({ length: count }, (_, index) => {
    const { x, y } = heading(90 + (360 * (index + 0.5)) / count);
    return nearestPlace(web, pointIn(web.frame, (1 + reach * x) / 2, (1 + reach * y) / 2));
  });
  return shuffled(random, places);
}

/** A point off to one side of a place, which takes a jump to reach; null where the web is too tight. */
export function pointBeside(world: World, place: PlaceOnStrand): Vec | null {
  const { web, random } = world;
  const { hangingOffset } = tuning.bug;
  const offset = between(random, hangingOffset) * (chance(random, 0.5) ? 1 : -1);
  const point = advance(positionOf(web, place), perpendicular(strandOf(web, place.strand).direction), offset);
  const room = Math.min(depthInside(web.frame, point), gapToWeb(web, point));
  return room >= hangingOffset[0] * 0.8 ? point : null;
}

/** Spiders this far apart do not hide each other. */
const ELBOW_ROOM = 110;
const SEARCH = { reach: 320, step: 15 };

/** The place nearest to a point at which a spider would hide no other. */
export function freePlaceNear({ web, spiders }: World, centre: Vec): Place {
  const nearest = nearestPlace(web, centre);
  const places = [nearest];
  for (const { strand } of spansNear(web, centre, centre, SEARCH.reach)) {
    for (let along = SEARCH.step; along < strand.length; along += SEARCH.step)
      places.push({ kind: "strand", strand: strand.id, along });
  }
  const unfitness = (place: Place): number => {
    const point = positionOf(web, place);
    const room = Math.min(ELBOW_ROOM, ...spiders.map(({ position }) => distance(position, point)));
    return distance(point, centre) - 10 * room;
  };
  return lowest(places, unfitness) ?? nearest;
}

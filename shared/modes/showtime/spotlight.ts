// The star stands in a spotlight that riders cannot enter, so that nobody is lost in a heap on top of it.

import { clampInto, type Rect } from "../../math/rect.ts";
import { advance, distance, towards, type Vec, vec } from "../../math/vec.ts";
import { forCompany, isOnEdge, needsPollen, type Show } from "./state.ts";
import { showTuning } from "./tuning.ts";

/** It widens on gold hearts, which gives the star time to dodge. It is out while the star has to be fed. */
export function spotlightRadiusOf(world: Show): number {
  const show = world.mode;
  if (show.boss || needsPollen(show)) return 0;
  return isOnEdge(show) && !show.isDebut ? forCompany(world, "wideSpotlight") : showTuning.narrowSpotlight;
}

/** The place in `room` that is out of the light, and about as near to `wanted` as any. */
export function outOfSpotlight(world: Show, room: Rect, wanted: Vec): Vec {
  const [centre, radius, place] = [world.mode.star.position, spotlightRadiusOf(world), clampInto(room, wanted)];
  if (distance(centre, place) >= radius) return place;
  // Where the light spills over the top or the bottom of the room, the way out is sideways.
  const { y } = clampInto(room, advance(centre, towards(centre, place), radius));
  const across = Math.sqrt(Math.max(0, radius * radius - (y - centre.y) * (y - centre.y)));
  const [left, right] = [centre.x - across, centre.x + across];
  return vec(right > room.right || (place.x < centre.x && left >= room.left) ? left : right, y);
}

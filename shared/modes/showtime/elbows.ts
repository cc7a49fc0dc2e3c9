import { advance, distance, towards, type Vec, vec } from "../../math/vec.ts";
import { tempoOf } from "../../sim/casting.ts";
import type { Spider } from "../../sim/world.ts";
import { directorsOf, type Show } from "./state.ts";

const ELBOW_ROOM = 150;
const ELBOW_SPEED = 240;

/** Spiders nudge each other apart, so that each player can see their own. */
export function fanOut(world: Show, spider: Spider, position: Vec): Vec {
  const other = directorsOf(world).find((one) => one !== spider && distance(one.position, position) < ELBOW_ROOM);
  if (!other) return position;
  const away = distance(other.position, position) > 0 ? towards(other.position, position) : vec(1, 0);
  return advance(position, away, ELBOW_SPEED * tempoOf(world));
}

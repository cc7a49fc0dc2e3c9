import { Grid } from "../../math/grid.ts";
import { boxAround } from "../../math/rect.ts";
import type { Vec } from "../../math/vec.ts";
import type { Crowd } from "../game.ts";
import { creaturesOf } from "../lookup.ts";
import { TICK_SECONDS, tuning } from "../tuning.ts";
import type { Creature, World } from "../world.ts";
import { isAlive } from "./body.ts";

const CELL_SIZE = 160;
/** Whoever goes farther in a tick, as by being put somewhere, may not be found there until the next. */
const JUMP_STRIDE = tuning.jump.speed * TICK_SECONDS;

export function gatherCrowd(world: World): Crowd {
  const crowd = new Grid<Creature>(world.web.frame, CELL_SIZE);
  for (const creature of creaturesOf(world)) {
    if (isAlive(creature)) crowd.insert(creature, boxAround(creature.position, creature.position, JUMP_STRIDE));
  }
  return crowd;
}

/** Everyone who could come within `radius` in this tick at the speed of a jump, and some who are farther. */
export const creaturesNear = (crowd: Crowd, point: Vec, radius: number): Creature[] =>
  crowd.query(boxAround(point, point, radius));

import { distance, type Vec } from "../../math/vec.ts";
import { positionOf } from "../../sim/web/graph.ts";
import { bestRandomPlace } from "../../sim/web/placing.ts";
import type { Place } from "../../sim/world.ts";
import { growthOf } from "../minigame.ts";
import type { FrogWorld } from "./state.ts";

const TRIES = 6;
/** Nothing is put this near the top bar. */
const HEADROOM = 40;

export const isClearOfTop = (world: FrogWorld, { y }: Vec): boolean =>
  y > world.web.frame.top + HEADROOM * growthOf(world);

/** Somewhere away from spiders and flies, which keeps the party spread out. */
export function roomyPlace(world: FrogWorld): Place {
  const taken = [...world.spiders.map(({ position }) => position), ...world.mode.flies];
  return bestRandomPlace(world, TRIES, (point) =>
    isClearOfTop(world, point) ? Math.min(world.field.right, ...taken.map((other) => distance(other, point))) : 0,
  );
}

export const roomyPoint = (world: FrogWorld): Vec => positionOf(world.web, roomyPlace(world));

import { cachedBy } from "../../../math/cached.ts";
import { CollisionGrid } from "../../../math/collision-grid.ts";
import { SHARED_LAYOUT } from "../together/field.ts";
import type { Bullet, Extra, Show, ShowState } from "./state.ts";
import { isOnStage } from "./state.ts";
import { showTuning } from "./tuning.ts";

export const WIDEST_EXTRA = Math.max(...Object.values(showTuning.extras).map(({ radius }) => radius));

export const gridsOf = cachedBy((_state: ShowState) => ({
  bullets: new CollisionGrid<Bullet>(SHARED_LAYOUT.field),
  extras: new CollisionGrid<Extra>(SHARED_LAYOUT.field),
}));

/** Call once bugs and bullets have moved. */
export function refillGrids(world: Show): void {
  const { bullets, extras } = gridsOf(world.mode);
  bullets.refill(world.mode.bullets);
  extras.refill(world.mode.extras.filter((extra) => isOnStage(world, extra) && extra.y >= showTuning.stage.top));
}

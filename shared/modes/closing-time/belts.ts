import { cachedBy } from "../../math/cached.ts";
import { dot, towards, type Vec } from "../../math/vec.ts";
import { slide } from "../../sim/creatures/walking.ts";
import { TICK_SECONDS } from "../../sim/tuning.ts";
import { strandUnder } from "../../sim/web/graph.ts";
import type { Spider } from "../../sim/world.ts";
import type { FloorPlan } from "./layout.ts";
import { hasBegun } from "./periods.ts";
import type { Shop, ShopGame } from "./state.ts";
import { middleOfTile, type Tile, tileUnder } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

export const beltWaysOf = cachedBy(
  ({ belts }: FloorPlan) =>
    new Map(
      belts.flatMap((run) => {
        const [first = 0, second = 0] = run;
        const way = towards(middleOfTile(first), middleOfTile(second));
        // Its ends stand still, so that it never holds a spider away from a turning there.
        return run.slice(1, -1).map((tile): [Tile, Vec] => [tile, way]);
      }),
    ),
);

/** The way that the floor carries at a point, if it does. */
export function beltUnder(world: Shop, point: Vec): Vec | undefined {
  return hasBegun(world, "gadgets") ? beltWaysOf(world.mode.layout).get(tileUnder(point) ?? -1) : undefined;
}

export function rideBelt(game: ShopGame, spider: Spider): void {
  const way = beltUnder(game.world, spider.position);
  const strand = strandUnder(game.world.web, spider);
  if (way && strand && dot(strand.direction, way) !== 0)
    slide(game, spider, way, shopTuning.belts.speed * TICK_SECONDS);
}

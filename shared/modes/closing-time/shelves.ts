import { pick } from "../../math/random.ts";
import { report } from "../../sim/events.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { ticks } from "../../sim/tuning.ts";
import { credit } from "../together/teamwork.ts";
import { GOODS } from "./layout.ts";
import { hasBegun, startOf } from "./periods.ts";
import { partyScaleOf, type Shelf, type ShopGame, tradeOf } from "./state.ts";
import { outside } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

export function restock(game: ShopGame): void {
  const { world } = game;
  for (const shelf of world.mode.shelves) {
    if (shelf.smashedAt === null || world.tick < shelf.restocksAt) continue;
    shelf.smashedAt = null;
    report(game, "restocked", shelf);
  }
}

export function changeSale(game: ShopGame): void {
  const { world } = game;
  if (!hasBegun(world, "sale") || (world.tick - startOf(world, "sale")) % ticks(shopTuning.sale.seconds) !== 0) return;
  world.mode.sale = pick(
    world.random,
    GOODS.filter((good) => good !== world.mode.sale),
  );
  report(game, "saleBegan", outside(world.mode.layout.checkout));
}

export function smash(game: ShopGame, shelf: Shelf, by: PlayerId): void {
  shelf.smashedAt = game.world.tick;
  shelf.restocksAt = game.world.tick + ticks(tradeOf(game.world).restockSeconds / partyScaleOf(game.world));
  credit(game.world, by, 1);
  report(game, "smashed", shelf, { by });
}

import { pick } from "../../math/random.ts";
import { report } from "../../sim/events.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { ticks } from "../../sim/tuning.ts";
import { byPlayers } from "../together/scaling.ts";
import { credit } from "../together/teamwork.ts";
import { GOODS } from "./layout.ts";
import { hasBegun, startOf } from "./periods.ts";
import { isStanding, partyScaleOf, type Shelf, type Shop, type ShopGame, tradeOf } from "./state.ts";
import { outside } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

export const shelvesStanding = ({ mode }: Shop): number => mode.shelves.filter(isStanding).length;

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
  const { world } = game;
  shelf.smashedAt = world.tick;
  shelf.restocksAt = world.tick + ticks(byPlayers(world, tradeOf(world).restockSeconds) / partyScaleOf(world));
  credit(world, by, 1);
  report(game, "smashed", shelf, { by });
}

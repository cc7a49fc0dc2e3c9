// What the shop's clock brings about, besides customers.

import { centreOf } from "../../math/rect.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import { lastOrdersAt } from "./day.ts";
import { PERIODS, startOf } from "./periods.ts";
import { giveCharges, isDay, type ShopGame } from "./state.ts";
import { shopTuning } from "./tuning.ts";

export function announce(game: ShopGame): void {
  const { world } = game;
  const { tick, field, mode } = world;
  if (PERIODS.some((period) => startOf(world, period) === tick)) report(game, "periodBegan", centreOf(field));
  if (isDay(world)) {
    if (tick === lastOrdersAt(world)) callLastOrders(game);
  } else if (mode.best && !mode.best.isCleared && tick === ticks(mode.best.seconds) + 1)
    report(game, "bestPassed", centreOf(field));
}

/** A customer with an empty basket still grabs one thing first. */
function callLastOrders(game: ShopGame): void {
  const { world } = game;
  for (const customer of world.mode.customers) {
    if (customer.basket.length === 0) continue;
    customer.targetShelf = null;
    if (customer.activity.kind === "grabbing") customer.activity = { kind: "walking" };
  }
  for (const spider of world.spiders) giveCharges(world, spider, shopTuning.day.lastOrders.charges);
  report(game, "lastOrders", centreOf(world.field));
}

import { closestApproach } from "../../math/segment.ts";
import { report } from "../../sim/events.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Spider } from "../../sim/world.ts";
import { credit } from "../together/teamwork.ts";
import { dashOf, dashUnasked } from "./dash.ts";
import { hasBegun } from "./periods.ts";
import { basketValue, type Customer, isTouchable, type Shop, type ShopGame, touchRadiusOf } from "./state.ts";
import { shopTuning } from "./tuning.ts";

const { customers: KINDS, visit } = shopTuning;

function stun(game: ShopGame, customer: Customer, by: PlayerId): void {
  const { tick } = game.world;
  if (tick < customer.steadyUntil) return;
  daze(customer, tick);
  credit(game.world, by, 0.3);
  report(game, "stunned", customer.position, { by });
}

function daze(customer: Customer, tick: number): void {
  customer.activity = { kind: "stunned", until: tick + ticks(visit.stunSeconds) };
  customer.steadyUntil = tick + ticks(visit.stunSeconds + visit.steadySeconds);
}

const isReeling = ({ tick }: Shop, { hitAt }: Customer): boolean => tick < hitAt + ticks(visit.reelSeconds);

/** Sends a customer home with nothing, or stuns one who can take another hit. Returns whether the hit counted. */
export function hit(game: ShopGame, customer: Customer, by: PlayerId): boolean {
  const { world } = game;
  if (isReeling(world, customer)) return false;
  customer.hitAt = world.tick;
  if (++customer.hits < KINDS[customer.kind].hits) {
    daze(customer, world.tick);
    report(game, "bumped", customer.position, { by });
    return true;
  }
  const amount = 1 + basketValue(world.mode, customer);
  customer.basket.length = 0;
  customer.activity = { kind: "leaving", wasSentHome: true };
  credit(world, by, amount);
  report(game, "shooed", customer.position, { by, amount });
  return true;
}

export function meetCustomers(game: ShopGame, spider: Spider): void {
  const reach = touchRadiusOf(game, spider);
  for (const customer of game.world.mode.customers) {
    if (!isTouchable(customer) || closestApproach(spider, customer) > reach + KINDS[customer.kind].radius) continue;
    if (!isReeling(game.world, customer)) dashUnasked(game, spider);
    const dashing = dashOf(game, spider);
    if (dashing) dashing.hitsLeft -= Number(hit(game, customer, spider.player));
    else (hasBegun(game.world, "dash") ? stun : hit)(game, customer, spider.player);
  }
}

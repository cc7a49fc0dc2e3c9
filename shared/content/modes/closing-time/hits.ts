import { closestApproach } from "../../../math/segment.ts";
import type { PlayerId } from "../../../sim/ids.ts";
import { ticks } from "../../../sim/tuning.ts";
import type { Spider } from "../../../sim/world.ts";
import { credit } from "../together/teamwork.ts";
import { dashOf } from "./dash.ts";
import { holds } from "./stages.ts";
import type { Customer, ShopGame } from "./state.ts";
import { announce, basketValue, graspOf, isTouchable } from "./state.ts";
import { shopTuning } from "./tuning.ts";

const { customers: KINDS, visit } = shopTuning;

function stun(game: ShopGame, customer: Customer, by: PlayerId): void {
  const { tick } = game.world;
  if (tick < customer.steadyUntil) return;
  daze(customer, tick);
  credit(game.world, by, 0.3);
  announce(game, "stunned", customer.position, { by });
}

function daze(customer: Customer, tick: number): void {
  customer.activity = { kind: "stunned", until: tick + ticks(visit.stunSeconds) };
  customer.steadyUntil = tick + ticks(visit.stunSeconds + visit.steadySeconds);
}

/** Sends it home with nothing, or if it can take another hit, only stuns it. Returns whether the hit told. */
export function hit(game: ShopGame, customer: Customer, by: PlayerId): boolean {
  const { world } = game;
  if (world.tick < customer.hitAt + ticks(visit.reelSeconds)) return false;
  customer.hitAt = world.tick;
  if (++customer.hits < KINDS[customer.kind].hits) {
    daze(customer, world.tick);
    announce(game, "bumped", customer.position, { by });
    return true;
  }
  const amount = 1 + basketValue(world.mode, customer);
  customer.basket.length = 0;
  customer.activity = { kind: "leaving", wasSentHome: true };
  credit(world, by, amount);
  announce(game, "shooed", customer.position, { by, amount });
  return true;
}

export function meetCustomers(game: ShopGame, spider: Spider): void {
  const grasp = graspOf(game, spider);
  for (const customer of game.world.mode.customers) {
    if (!isTouchable(customer) || closestApproach(spider, customer) > grasp + KINDS[customer.kind].radius) continue;
    const dashing = dashOf(game, spider);
    if (dashing) dashing.hitsLeft -= Number(hit(game, customer, spider.player));
    else (holds(game.world, "dash") ? stun : hit)(game, customer, spider.player);
  }
}

import { pickWeighted } from "../../../math/random.ts";
import { lerp } from "../../../math/scalar.ts";
import { ticks } from "../../../sim/tuning.ts";
import { chooseErrand } from "./customers.ts";
import { holds, rushOf, startOf } from "./stages.ts";
import type { Customer, CustomerKind, ShopGame } from "./state.ts";
import { announce, comesDue, crowdOf } from "./state.ts";
import { outside } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

const { customers: KINDS, visit, arrivalSeconds } = shopTuning;

const ALL_KINDS = Object.keys(KINDS) as CustomerKind[];

export function admitCustomers(game: ShopGame): void {
  const { world } = game;
  const rush = 1 + rushOf(world);
  const seconds =
    lerp(arrivalSeconds.first, arrivalSeconds.last, Math.min(1, world.tick / startOf("rush"))) / rush / crowdOf(world);
  if (!comesDue(world.mode, "customer", seconds) || world.mode.customers.length >= shopTuning.mostCustomers) return;
  addCustomer(
    game,
    holds(world, "crowd") ? pickWeighted(world.random, ALL_KINDS, (kind) => KINDS[kind].weight) : "regular",
  );
}

export function addCustomer(game: ShopGame, kind: CustomerKind): Customer {
  const { world } = game;
  const { door } = world.mode.layout;
  const position = outside(door);
  const customer: Customer = {
    kind,
    position,
    previous: position,
    activity: { kind: "arriving", until: world.tick + ticks(visit.arrivingSeconds) },
    next: door,
    errand: null,
    basket: [],
    letdowns: 0,
    hits: 0,
    hitAt: -ticks(visit.reelSeconds),
    steadyUntil: 0,
    isGone: false,
  };
  chooseErrand(world, customer);
  world.mode.customers.push(customer);
  announce(game, "entered", position);
  return customer;
}

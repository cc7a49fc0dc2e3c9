import { pickWeighted } from "../../../math/random.ts";
import { lowest } from "../../../math/scalar.ts";
import type { Vec } from "../../../math/vec.ts";
import { advance, distance, dot, towards } from "../../../math/vec.ts";
import { tempoOf } from "../../../sim/casting.ts";
import { ticks } from "../../../sim/tuning.ts";
import { beltUnder } from "./belts.ts";
import { stepsTo } from "./layout.ts";
import { rushOf } from "./stages.ts";
import type { Customer, Shop, ShopGame, ShopShelf } from "./state.ts";
import { announce, basketValue, crowdOf, isStanding } from "./state.ts";
import type { Tile } from "./tiles.ts";
import { middleOfTile, outside } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

const { customers: KINDS, visit } = shopTuning;

/** It knows where the shelves belong, and not whether they are there. The first may be anywhere, and the next is near. */
export function chooseErrand({ mode, random }: Shop, customer: Customer): void {
  const { basket, letdowns, errand, position } = customer;
  if (basket.length >= KINDS[customer.kind].basket || letdowns >= visit.patience) {
    customer.errand = null;
    if (basket.length === 0) customer.activity = { kind: "leaving", wasSentHome: false };
    return;
  }
  const appeal = (index: number): number => {
    const shelf = mode.shelves[index];
    if (!shelf || index === errand) return 0;
    return (
      (errand === null || distance(shelf, position) < visit.browseRange ? 1 : 0.03) *
      (shelf.good === mode.sale ? shopTuning.sale.appeal : 1)
    );
  };
  customer.errand = pickWeighted(random, [...mode.shelves.keys()], appeal);
}

export function moveCustomers(game: ShopGame): void {
  const { mode } = game.world;
  for (const customer of mode.customers) {
    customer.previous = customer.position;
    act(game, customer);
  }
  mode.customers = mode.customers.filter(({ isGone }) => !isGone);
}

function act(game: ShopGame, customer: Customer): void {
  const { world } = game;
  const { mode, tick } = world;
  const { activity, errand } = customer;
  const shelf = errand === null ? undefined : mode.shelves[errand];
  const { grabSeconds } = KINDS[customer.kind];
  const speed = KINDS[customer.kind].speed * (1 + shopTuning.rushHaste * rushOf(world));
  switch (activity.kind) {
    case "arriving":
      if (walkTo(world, customer, shelf?.from ?? mode.layout.checkout, visit.arrivingSpeed) || tick >= activity.until)
        customer.activity = { kind: "walking" };
      return;
    case "walking":
      if (!walkTo(world, customer, shelf?.from ?? mode.layout.checkout, speed)) return;
      if (!shelf) pay(game, customer);
      else if (isStanding(shelf)) customer.activity = { kind: "grabbing", until: tick + ticks(grabSeconds) };
      else finishErrand(game, customer, shelf);
      return;
    case "grabbing":
      if (shelf && (tick >= activity.until || !isStanding(shelf))) finishErrand(game, customer, shelf);
      return;
    case "stunned":
      if (tick >= activity.until) customer.activity = { kind: "walking" };
      return;
    case "leaving":
      leave(world, customer, activity.wasSentHome ? visit.fleeSpeed : speed);
  }
}

function finishErrand(game: ShopGame, customer: Customer, shelf: ShopShelf): void {
  if (isStanding(shelf)) {
    customer.basket.push(shelf.good);
    announce(game, "grabbed", shelf);
  } else customer.letdowns++;
  customer.activity = { kind: "walking" };
  chooseErrand(game.world, customer);
}

function pay(game: ShopGame, customer: Customer): void {
  const { world } = game;
  const amount = basketValue(world.mode, customer);
  world.mode.takings += amount;
  world.mode.ruin += amount / (shopTuning.limit * crowdOf(world));
  customer.activity = { kind: "leaving", wasSentHome: false };
  announce(game, "sold", customer.position, { amount });
}

/** One that has paid goes out by the checkout, and any other by the door. */
function leave(world: Shop, customer: Customer, speed: number): void {
  const { door, checkout } = world.mode.layout;
  const exit = customer.basket.length > 0 ? checkout : door;
  const isOnTheStep =
    customer.next === exit &&
    customer.position.y >= middleOfTile(exit).y &&
    customer.position.x === middleOfTile(exit).x;
  if (isOnTheStep) customer.isGone = stepTo(world, customer, outside(exit), speed);
  else walkTo(world, customer, exit, speed);
}

/** Along the aisles. Returns whether it is there. */
function walkTo(world: Shop, customer: Customer, goal: Tile, speed: number): boolean {
  const { layout } = world.mode;
  const target = middleOfTile(customer.next);
  const belt = beltUnder(world, customer.position);
  // A belt hinders, and never stops.
  const pace = Math.max(
    speed / 3,
    speed + (belt ? dot(belt, towards(customer.position, target)) * shopTuning.belts.speed : 0),
  );
  if (!stepTo(world, customer, target, pace)) return false;
  if (customer.next === goal) return true;
  const steps = stepsTo(layout)(goal);
  customer.next = lowest(layout.aisles[customer.next] ?? [], (tile) => steps.get(tile) ?? Infinity) ?? goal;
  return false;
}

function stepTo(world: Shop, customer: Customer, target: Vec, speed: number): boolean {
  const stride = speed * tempoOf(world);
  const hasArrived = distance(customer.position, target) <= stride;
  customer.position = hasArrived ? target : advance(customer.position, towards(customer.position, target), stride);
  return hasArrived;
}

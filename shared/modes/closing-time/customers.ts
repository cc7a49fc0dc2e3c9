import { pickWeighted } from "../../math/random.ts";
import { centreOf } from "../../math/rect.ts";
import { lerp, lowest } from "../../math/scalar.ts";
import { advance, distance, dot, towards, type Vec } from "../../math/vec.ts";
import { tempoOf } from "../../sim/casting.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import { beltUnder } from "./belts.ts";
import { isLastOrders, starsOf } from "./day.ts";
import { stepsTo } from "./layout.ts";
import { hasBegun, rushGrowthOf, startOf } from "./periods.ts";
import {
  basketValue,
  type Customer,
  type CustomerKind,
  comesDue,
  isDay,
  isStanding,
  limitOf,
  partyScaleOf,
  type Shelf,
  type Shop,
  type ShopGame,
  tradeOf,
} from "./state.ts";
import { middleOfTile, outside, type Tile } from "./tiles.ts";
import { shopTuning } from "./tuning.ts";

const { customers: KINDS, visit } = shopTuning;
const ALL_KINDS = Object.keys(KINDS) as CustomerKind[];

export function admitCustomers(game: ShopGame): void {
  const { world } = game;
  if (isLastOrders(world)) return;
  const { arrivalSeconds } = tradeOf(world);
  const rush = 1 + rushGrowthOf(world);
  const seconds =
    lerp(arrivalSeconds.first, arrivalSeconds.last, Math.min(1, world.tick / startOf(world, "rush"))) /
    rush /
    partyScaleOf(world);
  if (!comesDue(world.mode, "customer", seconds) || world.mode.customers.length >= shopTuning.mostCustomers) return;
  addCustomer(
    game,
    hasBegun(world, "crowd") ? pickWeighted(world.random, ALL_KINDS, (kind) => KINDS[kind].weight) : "regular",
  );
}

export function addCustomer(game: ShopGame, kind: CustomerKind): Customer {
  const { world } = game;
  const { door } = world.mode.layout;
  const position = outside(door);
  const customer: Customer = {
    kind,
    enteredAt: world.tick,
    position,
    previous: position,
    activity: { kind: "arriving", until: world.tick + ticks(visit.arrivingSeconds) },
    next: door,
    targetShelf: null,
    basket: [],
    letdowns: 0,
    hits: 0,
    hitAt: -ticks(visit.reelSeconds),
    steadyUntil: 0,
    isGone: false,
  };
  chooseShelf(world, customer);
  world.mode.customers.push(customer);
  report(game, "entered", position);
  return customer;
}

/** A customer does not know which shelves are smashed. Its first may be anywhere, and each next one is near. */
function chooseShelf(world: Shop, customer: Customer): void {
  const { mode, random } = world;
  const { basket, letdowns, targetShelf, position } = customer;
  if (basket.length >= KINDS[customer.kind].basket || letdowns >= visit.patience || isLastOrders(world)) {
    customer.targetShelf = null;
    if (basket.length === 0) customer.activity = { kind: "leaving", wasSentHome: false };
    return;
  }
  const appeal = (index: number): number => {
    const shelf = mode.shelves[index];
    if (!shelf || index === targetShelf) return 0;
    return (
      (targetShelf === null || distance(shelf, position) < visit.browseRange ? 1 : 0.03) *
      (shelf.good === mode.sale ? shopTuning.sale.appeal : 1)
    );
  };
  customer.targetShelf = pickWeighted(random, [...mode.shelves.keys()], appeal);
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
  const { activity, targetShelf } = customer;
  const shelf = targetShelf === null ? undefined : mode.shelves[targetShelf];
  const { grabSeconds } = KINDS[customer.kind];
  const haste = isLastOrders(world) ? shopTuning.day.lastOrders.haste : 1 + shopTuning.rushHaste * rushGrowthOf(world);
  const speed = KINDS[customer.kind].speed * haste;
  switch (activity.kind) {
    case "arriving":
      if (walkTo(world, customer, shelf?.from ?? mode.layout.checkout, visit.arrivingSpeed) || tick >= activity.until)
        customer.activity = { kind: "walking" };
      return;
    case "walking":
      if (!walkTo(world, customer, shelf?.from ?? mode.layout.checkout, speed)) return;
      if (!shelf) pay(game, customer);
      else if (isStanding(shelf)) customer.activity = { kind: "grabbing", until: tick + ticks(grabSeconds) };
      else leaveShelf(game, customer, shelf);
      return;
    case "grabbing":
      if (shelf && (tick >= activity.until || !isStanding(shelf))) leaveShelf(game, customer, shelf);
      return;
    case "stunned":
      if (tick >= activity.until) customer.activity = { kind: "walking" };
      return;
    case "leaving":
      leave(world, customer, activity.wasSentHome ? visit.fleeSpeed : speed);
  }
}

function leaveShelf(game: ShopGame, customer: Customer, shelf: Shelf): void {
  if (isStanding(shelf)) {
    customer.basket.push(shelf.good);
    report(game, "grabbed", shelf);
  } else customer.letdowns++;
  customer.activity = { kind: "walking" };
  chooseShelf(game.world, customer);
}

function pay(game: ShopGame, customer: Customer): void {
  const { world } = game;
  const amount = basketValue(world.mode, customer);
  const stars = starsOf(world);
  world.mode.takings += amount;
  world.mode.shareOfLimit += amount / limitOf(world);
  customer.activity = { kind: "leaving", wasSentHome: false };
  report(game, "sold", customer.position, { amount });
  if (isDay(world) && starsOf(world) < stars)
    report(game, "starLost", centreOf(world.field), { amount: starsOf(world) });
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

/** Walks along the aisles, and returns whether the customer has arrived. */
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

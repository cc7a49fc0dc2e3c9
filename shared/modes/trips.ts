// A spider that a mode picks up, carries through the air, and may put down again.

import { lastOf } from "../math/scalar.ts";
import { mix, pointOf, type Vec } from "../math/vec.ts";
import { appearAt } from "../sim/creatures/body.ts";
import { ticks } from "../sim/tuning.ts";
import { nearestPlace } from "../sim/web/nearby.ts";
import type { Spider, World } from "../sim/world.ts";

/** Where the spider is at each of a few ticks. It goes straight from one to the next. */
export type Trip = readonly { readonly at: Vec; readonly tick: number }[];

/** A leg that goes nowhere is a wait. */
export function startTrip(world: World, spider: Spider, legs: readonly (readonly [to: Vec, seconds: number])[]): Trip {
  spider.locomotion = { kind: "riding" };
  spider.shove = null;
  let { tick } = world;
  const stops = [{ at: pointOf(spider.position), tick }];
  for (const [to, seconds] of legs) {
    tick += ticks(seconds);
    stops.push({ at: pointOf(to), tick });
  }
  return stops;
}

/** Moves the spider on. Returns whether it has arrived. */
export function followTrip({ tick }: World, spider: Spider, trip: Trip): boolean {
  const from = lastOf(trip.filter((stop) => stop.tick <= tick));
  const to = trip.find((stop) => stop.tick > tick);
  if (from) spider.position = to ? mix(from.at, to.at, (tick - from.tick) / (to.tick - from.tick)) : pointOf(from.at);
  return !to;
}

export const putDown = (world: World, spider: Spider): void =>
  appearAt(world, spider, nearestPlace(world.web, spider.position));

import FlatQueue from "flatqueue";
import type { Link, Spot, Terrain } from "./terrain.ts";

/** The quickest way found to a spot. `opening` is how the route begins, such as with a jump. */
export interface Route<Opening> {
  readonly spot: Spot;
  readonly seconds: number;
  readonly opening: Opening;
  readonly previous: Route<Opening> | null;
}

/** The quickest route to every spot that has one. `secondsFor` gives Infinity for a link that will not do. */
export function findRoutes<Opening>(
  terrain: Terrain,
  starts: readonly Omit<Route<Opening>, "previous">[],
  secondsFor: (from: Spot, link: Link) => number,
): Route<Opening>[] {
  const best = new Float64Array(terrain.spots.length).fill(Infinity);
  const queue = new FlatQueue<Route<Opening>>();
  const offer = (spot: Spot, seconds: number, opening: Opening, previous: Route<Opening> | null): void => {
    if (seconds >= (best[spot.index] ?? 0)) return;
    best[spot.index] = seconds;
    queue.push({ spot, seconds, opening, previous }, seconds);
  };
  for (const { spot, seconds, opening } of starts) offer(spot, seconds, opening, null);

  const routes: Route<Opening>[] = [];
  for (let route = queue.pop(); route; route = queue.pop()) {
    if (route.seconds !== best[route.spot.index]) continue;
    routes.push(route);
    for (const link of route.spot.links)
      offer(link.to, route.seconds + secondsFor(route.spot, link), route.opening, route);
  }
  return routes;
}

export function spotsOf(route: Route<unknown>): Spot[] {
  const spots: Spot[] = [];
  for (let leg: Route<unknown> | null = route; leg; leg = leg.previous) spots.push(leg.spot);
  return spots.reverse();
}

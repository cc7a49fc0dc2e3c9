import FlatQueue from "flatqueue";
import { distance, type Vec } from "../math/vec.ts";
import { openStrands } from "../sim/creatures/walking.ts";
import { effectsOn } from "../sim/effects/active.ts";
import type { Game } from "../sim/game.ts";
import { silkNamed } from "../sim/lookup.ts";
import type { Place, Spider, Strand } from "../sim/world.ts";
import { type Link, type Spot, spotsAround, type Terrain } from "./terrain.ts";

/** The quickest way found to a spot. `opening` is how the route begins, such as with a jump. */
export interface Route<Opening> {
  readonly spot: Spot;
  readonly seconds: number;
  readonly opening: Opening;
  readonly previous: Route<Opening> | null;
}

export interface Search<Opening> {
  readonly starts: readonly Omit<Route<Opening>, "previous">[];
  /** Infinity for a link that will not do. */
  secondsFor(from: Spot, link: Link): number;
}

/** The starts of a search on foot, from `position` on `footing`. */
export const startsOnFoot = (terrain: Terrain, footing: Place, position: Vec, speed: number): Search<null>["starts"] =>
  spotsAround(terrain, footing).map((spot) => ({ spot, seconds: distance(spot, position) / speed, opening: null }));

/** Makes what tells whether silk or a power closes a strand to a spider that sets out from `here`. */
export function barrierFor(game: Game, me: Spider, here: readonly Spot[]): (from: Spot, strand: Strand) => boolean {
  // Asking the rules about every strand would be most of the cost of a search.
  const isHampered = effectsOn(game, me).some(({ bars }) => bars);
  const mayBeClosed = (from: Spot, { silk }: Strand): boolean =>
    silk ? isHampered || silkNamed(game, silk.id).strand?.bars !== undefined : isHampered && here.includes(from);
  return (from, strand) =>
    from.knot !== null && mayBeClosed(from, strand) && !openStrands(game, me, from.knot).includes(strand);
}

export interface Goal {
  worthOf(route: Route<unknown>): number;
  /** The most that any route of this length could be worth. It ends the search early. */
  bestCase(seconds: number): number;
}

/** Of the quickest routes to each spot, the one that is worth most. */
export function bestRoute<Opening>(
  terrain: Terrain,
  { starts, secondsFor }: Search<Opening>,
  goal: Goal,
): Route<Opening> | undefined {
  const quickest = new Float64Array(terrain.spots.length).fill(Infinity);
  const queue = new FlatQueue<Route<Opening>>();
  const beats = (spot: Spot, seconds: number): boolean => seconds < (quickest[spot.index] ?? 0);
  const offer = (spot: Spot, seconds: number, opening: Opening, previous: Route<Opening> | null): void => {
    if (!beats(spot, seconds)) return;
    quickest[spot.index] = seconds;
    queue.push({ spot, seconds, opening, previous }, seconds);
  };
  for (const { spot, seconds, opening } of starts) offer(spot, seconds, opening, null);

  let best: Route<Opening> | undefined;
  let bestWorth = -Infinity;
  for (let route = queue.pop(); route && goal.bestCase(route.seconds) > bestWorth; route = queue.pop()) {
    const { spot, seconds, opening } = route;
    if (seconds !== quickest[spot.index]) continue;
    const worth = goal.worthOf(route);
    if (worth > bestWorth) [best, bestWorth] = [route, worth];
    for (const link of spot.links)
      if (beats(link.to, seconds)) offer(link.to, seconds + secondsFor(spot, link), opening, route);
  }
  return best;
}

export function spotsOf(route: Route<unknown>): Spot[] {
  const spots: Spot[] = [];
  for (let leg: Route<unknown> | null = route; leg; leg = leg.previous) spots.push(leg.spot);
  return spots.reverse();
}

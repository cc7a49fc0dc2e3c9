// A hint tells one player what to do next, in words on their phone and with an arrow on the big screen.

import { bestRoute, spotsOf, startsOnFoot } from "../bots/routes.ts";
import { terrainOf } from "../bots/terrain.ts";
import { lastOf } from "../math/scalar.ts";
import { advance, distance, dot, pointOf, towards, type Vec } from "../math/vec.ts";
import { footingOf } from "../sim/web/graph.ts";
import type { Spider, Web } from "../sim/world.ts";
import type { Message } from "../words/message.ts";

export interface Hint {
  readonly line: Message;
  /** The arrow beside their spider leads here. */
  readonly goal?: Vec | undefined;
  /** It leads round these if it can. */
  readonly dangers?: readonly Vec[];
}

/** A route is worth this much walking for each unit that it ends nearer to the goal. */
const WALK_PER_GAP = 6;
/** Walking this near to a danger counts as this many times as far. */
const DANGER = { within: 130, cost: 4 };
/** An arrow points at the first spot on the route that is this far away. */
const LOOKAHEAD = 50;
/** It points straight at the goal when the route sets off within about 40° of that. */
const NEARLY_STRAIGHT = 0.77;

/** A goal for a spider at `position` that has to get clear of `danger`. */
export const awayFrom = (danger: Vec, position: Vec): Vec => advance(position, towards(danger, position), 600);

const isNear = (dangers: readonly Vec[], spot: Vec): boolean =>
  dangers.some((danger) => distance(danger, spot) < DANGER.within);

/** The spots to pass, and then the goal itself. A straight line would often lead off the silk. */
export function routeFor(web: Web, spider: Spider, { goal, dangers = [] }: Omit<Hint, "line">): Vec[] {
  if (!goal) return [];
  const footing = footingOf(spider);
  if (!footing) return [pointOf(goal)];
  const terrain = terrainOf(web);
  // Routes are timed at a speed of 1, so their seconds are lengths.
  const starts = startsOnFoot(terrain, footing, spider.position, 1);
  const route = bestRoute(
    terrain,
    { starts, secondsFor: (_from, { to, length }) => length * (isNear(dangers, to) ? DANGER.cost : 1) },
    { worthOf: ({ spot, seconds }) => -seconds - WALK_PER_GAP * distance(spot, goal), bestCase: (seconds) => -seconds },
  );
  return [...(route ? spotsOf(route) : []), pointOf(goal)];
}

/** Where an arrow at `position` should point, so that walking that way follows the route. */
export function nextStepOn(route: readonly Vec[], position: Vec): Vec | undefined {
  const goal = lastOf(route);
  if (!goal) return undefined;
  const step = route.find((spot) => distance(spot, position) > LOOKAHEAD);
  return step && dot(towards(position, step), towards(position, goal)) < NEARLY_STRAIGHT ? step : goal;
}

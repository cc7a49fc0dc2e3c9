// A hint tells one player what to do next, in words on their phone and with an arrow on the big screen.

import { barrierFor, bestRoute, spotsOf, startsOnFoot } from "../bots/routes.ts";
import { terrainOf } from "../bots/terrain.ts";
import { lastOf, lowest } from "../math/scalar.ts";
import { distance, dot, pointOf, towards, type Vec } from "../math/vec.ts";
import type { Aside } from "../protocol/notices.ts";
import type { Game } from "../sim/game.ts";
import { tuning } from "../sim/tuning.ts";
import { footingOf } from "../sim/web/graph.ts";
import type { Place, Spider, World } from "../sim/world.ts";
import type { Message } from "../words/message.ts";

export interface Hint {
  readonly line: Message;
  readonly aside?: Aside;
  /** The arrow beside their spider leads here. */
  readonly goal?: Vec | undefined;
  /** Nobody could miss the goal, so it gets no arrow. */
  readonly isPlain?: boolean;
  /** The goal is on the move, so from close by the arrow points straight at it, and its spider keeps abreast. */
  readonly isChase?: boolean;
  /** It leads round these if it can. */
  readonly dangers?: readonly Vec[];
}

/** A route is worth this much walking for each unit that it ends nearer to the goal. */
const WALK_PER_GAP = 6;
/** Walking this near to a danger counts as this many times as far. */
const DANGER = { within: 200, cost: 6 };
const CHASE_RANGE = 130;
/** A route is a moment old, so its spider may be past this many of its spots. */
const MOST_PASSED = 4;

/** Whether another spider is nearer to `place`, and `within` reach of it, so that what lies there will be gone. */
export const isTaken = ({ spiders }: World, spider: Spider, place: Vec, within: number): boolean =>
  spiders.some(({ position }) => distance(position, place) < Math.min(within, distance(spider.position, place)));

const isNear = (dangers: readonly Vec[], spot: Vec): boolean =>
  dangers.some((danger) => distance(danger, spot) < DANGER.within);

/** The best walk from `footing`, where `gapAt` says how far a spot is from what is wanted. */
function walkFrom(
  game: Game,
  spider: Spider,
  footing: Place,
  dangers: readonly Vec[],
  gapAt: (spot: Vec) => number,
): Vec[] {
  const terrain = terrainOf(game.world.web);
  // Routes are timed at a speed of 1, so their seconds are lengths.
  const starts = startsOnFoot(terrain, footing, spider.position, 1);
  const isClosed = barrierFor(
    game,
    spider,
    starts.map(({ spot }) => spot),
  );
  const route = bestRoute(
    terrain,
    {
      starts,
      secondsFor: (from, { to, length, strand }) =>
        isClosed(from, strand) ? Infinity : length * (isNear(dangers, to) ? DANGER.cost : 1),
    },
    { worthOf: ({ spot, seconds }) => -seconds - gapAt(spot), bestCase: (seconds) => -seconds },
  );
  return route ? spotsOf(route) : [];
}

/** The spots to pass, and then the goal itself. A straight line would often lead off the silk. */
export function routeFor(game: Game, spider: Spider, { goal, isChase, dangers = [] }: Omit<Hint, "line">): Vec[] {
  if (!goal) return [];
  const footing = footingOf(spider);
  if (!footing || (isChase && distance(goal, spider.position) < CHASE_RANGE)) return [pointOf(goal)];
  return [...walkFrom(game, spider, footing, dangers, (spot) => WALK_PER_GAP * distance(spot, goal)), pointOf(goal)];
}

/** A place that an arrow might lead to. It counts as `handicap` farther away than it is. */
export interface Choice {
  readonly at: Vec;
  readonly handicap: number;
}

/** What is nearest as the crow flies is often across a gap, and an arrow that set off for it would point away from it. */
export function nearestOnFoot(
  game: Game,
  spider: Spider,
  choices: readonly Choice[],
  dangers: readonly Vec[],
): Vec | undefined {
  const gapTo = ({ at, handicap }: Choice, spot: Vec): number => handicap + WALK_PER_GAP * distance(spot, at);
  const footing = choices.length > 1 && footingOf(spider);
  const walk = footing
    ? walkFrom(game, spider, footing, dangers, (spot) => Math.min(...choices.map((choice) => gapTo(choice, spot))))
    : [];
  return lowest(choices, (choice) => gapTo(choice, lastOf(walk) ?? spider.position))?.at;
}

/** It goes by angle, since just beside a knot every strand is near. */
function isOnLeg(position: Vec, spot: Vec, next: Vec): boolean {
  const walked = distance(spot, position);
  return walked === 0 || (walked <= distance(spot, next) && dot(towards(spot, position), towards(spot, next)) > 0.99);
}

/** A walker takes a turning from just short of its knot, unless the turning doubles back past a right angle. */
const isTurning = (position: Vec, spot: Vec, next: Vec): boolean =>
  distance(position, spot) < tuning.walk.lateTurnLength && dot(towards(position, spot), towards(spot, next)) > -0.2;

/** What is left of a route from `position`, beginning at the start of the leg that it is on. */
function restOf(route: readonly Vec[], position: Vec): Vec[] {
  let passed = 0;
  for (const [index, spot] of route.slice(0, MOST_PASSED).entries()) {
    const next = route[index + 1];
    if (next && (isOnLeg(position, spot, next) || (index === passed && isTurning(position, spot, next))))
      passed = index + 1;
  }
  return [route[passed - 1] ?? position, ...route.slice(passed)];
}

/** The way to hold the stick at `position`. It runs along the silk, because a stick that cuts a corner walks away from it. */
export function wayAlong(route: readonly Vec[], position: Vec): Vec | undefined {
  const [from = position, to, beyond] = restOf(route, position);
  return to && towards(beyond ? from : position, to);
}

/** The way that the silk runs `reach` farther along the route, if the route is that long. */
export function wayAhead(route: readonly Vec[], position: Vec, reach: number): Vec | undefined {
  let [from, left] = [position, reach];
  // The last leg is off the silk.
  for (const spot of restOf(route, position).slice(1, -1)) {
    left -= distance(from, spot);
    if (left < 0) return towards(from, spot);
    from = spot;
  }
  return undefined;
}

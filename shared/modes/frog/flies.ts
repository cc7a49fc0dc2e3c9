import { pickWeighted } from "../../math/random.ts";
import { lowest } from "../../math/scalar.ts";
import { distance, type Vec } from "../../math/vec.ts";
import { report } from "../../sim/events.ts";
import { entryOf } from "../../sim/lookup.ts";
import { positionOf } from "../../sim/web/graph.ts";
import { bestRandomPlace } from "../../sim/web/placing.ts";
import type { Spider } from "../../sim/world.ts";
import { isClearOfTop } from "./places.ts";
import { type Fly, type FrogGame, type FrogWorld, isOnWeb } from "./state.ts";

const REACH = { usual: 65, assisted: 90 };
const SITE = { nearest: 130, farthest: 400, nearerPerPoint: 50, room: 110, tries: 30 };
/** It comes to somebody who is this far behind, and only one is out at a time. */
const GOLDEN = { points: 5, behind: 4 };
/** About how much more a turn on the frog earns than one on the web. */
const TURN_POINTS = 4;

export const worthOf = ({ isGolden }: Fly): number => (isGolden ? GOLDEN.points : 1);

const fliesFor = ({ spiders }: FrogWorld): number => 3 + Math.ceil(spiders.length / 3);

export function grab(game: FrogGame, spider: Spider, fly: Fly): void {
  const { mode } = game.world;
  mode.flies = mode.flies.filter((other) => other !== fly);
  spider.tally.merit += worthOf(fly);
  report(game, "grabbed", fly, { by: spider.player, amount: worthOf(fly) });
}

function siteNear(world: FrogWorld, favourite: Spider, wanted: number): Vec {
  const taken = [...world.spiders.map((spider) => spider.position), ...world.mode.flies];
  const fitness = (point: Vec): number => {
    const isClear = isClearOfTop(world, point) && taken.every((other) => distance(other, point) > SITE.room);
    const isNearest = lowest(world.spiders, ({ position }) => distance(position, point)) === favourite;
    const miss = Math.abs(distance(favourite.position, point) - wanted);
    return (isClear ? world.field.right : 0) + (isNearest ? SITE.farthest : 0) - miss;
  };
  return positionOf(world.web, bestRandomPlace(world, SITE.tries, fitness));
}

/** Flies favour whoever is behind. Turns that are still to come count, or the last rider would nearly always win. */
export function stockFlies(world: FrogWorld): void {
  const { spiders, mode, random, tick } = world;
  const walkers = spiders.filter(isOnWeb);
  const prospects = ({ tally, player }: Spider): number => tally.merit + TURN_POINTS * entryOf(mode.owed, player);
  const behind = (spider: Spider): number => Math.max(...spiders.map(prospects)) - prospects(spider);
  while (walkers.length > 0 && mode.flies.length < fliesFor(world)) {
    const favourite = pickWeighted(random, walkers, (spider) => 1 + behind(spider) * behind(spider));
    const gap = behind(favourite);
    const { x, y } = siteNear(world, favourite, Math.max(SITE.nearest, SITE.farthest - SITE.nearerPerPoint * gap));
    mode.flies.push({ x, y, since: tick, isGolden: gap >= GOLDEN.behind && !mode.flies.some((fly) => fly.isGolden) });
  }
}

export function tendFlies(game: FrogGame): void {
  const { world } = game;
  for (const fly of world.mode.flies) {
    const gapTo = ({ position, assisted }: Spider): number =>
      distance(position, fly) - (assisted ? REACH.assisted : REACH.usual);
    const nearest = lowest(world.spiders.filter(isOnWeb), gapTo);
    if (nearest && gapTo(nearest) <= 0) grab(game, nearest, fly);
  }
  stockFlies(world);
}

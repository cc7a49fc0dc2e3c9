// Points that lie on the web: coins that have been knocked loose, and prizes.

import { heading, rotate } from "../../math/angle.ts";
import { between, randomDirection } from "../../math/random.ts";
import { clampInto, grown } from "../../math/rect.ts";
import { clamp, lowest } from "../../math/scalar.ts";
import { distanceToSegment } from "../../math/segment.ts";
import { advance, distance, type Vec } from "../../math/vec.ts";
import { warningTicks } from "../../sim/casting.ts";
import { changePoints, isAlive, reachRadius } from "../../sim/creatures/body.ts";
import { report } from "../../sim/events.ts";
import { ticks, tuning } from "../../sim/tuning.ts";
import { positionOf } from "../../sim/web/graph.ts";
import { nearestPoint } from "../../sim/web/nearby.ts";
import { bestRandomPlace } from "../../sim/web/placing.ts";
import type { Spider } from "../../sim/world.ts";
import { homeOf } from "./homes.ts";
import type { Feast, FeastGame, Loot } from "./state.ts";
import { feastTuning } from "./tuning.ts";

const { coin, prize } = feastTuning;
const RADIUS = { coin: 18, prize: 30 };
const PLACES_TRIED = 60;
/** A prize keeps this far from the frame. */
const EDGE = 160;
/** Strands move and go, so loot looks for the nearest this often. */
const SETTLE_TICKS = ticks(0.5);

const hasLanded = ({ tick }: Feast, { landsAt }: Loot): boolean => tick >= landsAt;

export const roomIn = ({ points }: Spider): number => tuning.body.maxPoints - points;

/** Throws coins out all round a point, so that no one spider can take them all. */
export function scatterCoins(world: Feast, from: Vec, count: number): void {
  const first = randomDirection(world.random);
  for (let index = 0; index < count; index++) {
    const way = rotate(first, heading((360 * index) / count));
    world.mode.loot.push({
      kind: "coin",
      from,
      at: nearestPoint(world.web, advance(from, way, between(world.random, coin.scatter))),
      points: 1,
      thrownAt: world.tick,
      landsAt: world.tick + ticks(coin.flightSeconds),
      goesAt: world.tick + ticks(coin.flightSeconds + coin.lastsSeconds),
    });
  }
}

export function sendPrize(game: FeastGame): void {
  const { world } = game;
  const { mode, tick } = world;
  if (tick < mode.nextPrizeAt) return;
  mode.nextPrizeAt = tick + ticks(clamp(prize.secondsPerPlayer / world.spiders.length, ...prize.everySeconds));
  const homes = mode.teams.map((team) => homeOf(world, team));
  const middle = grown(world.web.frame, -EDGE);
  const others = mode.loot.filter(({ kind }) => kind === "prize").map(({ at }) => at);
  // It is far from every home, not much farther from one than from another, and not tucked into a corner.
  const fit = (point: Vec): number =>
    Math.min(...[...homes, ...others].map((taken) => distance(taken, point))) -
    Math.max(...homes.map((home) => distance(home, point))) / 2 -
    3 * distance(point, clampInto(middle, point));
  const at = positionOf(world.web, bestRandomPlace(world, PLACES_TRIED, fit));
  const landsAt = tick + warningTicks(world, prize.warningSeconds);
  const from = { x: at.x, y: world.field.top };
  const goesAt = landsAt + ticks(prize.lastsSeconds);
  mode.loot.push({ kind: "prize", from, at, points: prize.points, thrownAt: tick, landsAt, goesAt });
  report(game, "prizeComing", at, { amount: prize.points });
}

export function tendLoot(game: FeastGame): void {
  const { world } = game;
  for (const loot of world.mode.loot) {
    if (world.tick % SETTLE_TICKS === 0) loot.at = nearestPoint(world.web, loot.at);
    if (loot.kind === "prize" && world.tick === loot.landsAt) report(game, "prizeLanded", loot.at);
    if (hasLanded(world, loot)) offer(game, loot);
  }
  world.mode.loot = world.mode.loot.filter(({ points, goesAt }) => points > 0 && world.tick < goesAt);
}

/** The nearest spider takes it. What it has no room for spills as coins. */
function offer(game: FeastGame, loot: Loot): void {
  const gapTo = ({ previous, position }: Spider): number => distanceToSegment(previous, position, loot.at);
  const canTake = (spider: Spider): boolean =>
    isAlive(spider) && roomIn(spider) > 0 && gapTo(spider) <= reachRadius(game, spider) + RADIUS[loot.kind];
  const taker = lowest(game.world.spiders.filter(canTake), gapTo);
  if (!taker) return;
  const taken = Math.min(loot.points, roomIn(taker));
  changePoints(game, taker, taken, "loot");
  if (loot.kind === "prize") report(game, "prizeTaken", loot.at, { by: taker.player, amount: taken });
  if (loot.points > taken) scatterCoins(game.world, loot.at, loot.points - taken);
  loot.points = 0;
}

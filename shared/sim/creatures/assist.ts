// What assist does for a player's hands, and what a late screen is forgiven. The forgiving turns are in casting.ts.

import { cosine } from "../../math/angle.ts";
import { advance, distance, dot, towards, type Vec } from "../../math/vec.ts";
import type { Game } from "../game.ts";
import { creaturesOf } from "../lookup.ts";
import { TICK_SECONDS, ticks, tuning } from "../tuning.ts";
import { footingOf } from "../web/graph.ts";
import type { Creature, Spider } from "../world.ts";
import { isHidden, whereIn } from "./body.ts";
import { canEat } from "./can-eat.ts";
import { planJump } from "./plan-jump.ts";
import { shove } from "./shove.ts";

const { snapDegrees, snapRange, bumpSafeSeconds, bumpEverySeconds } = tuning.assist;
const SNAP_COSINE = cosine(snapDegrees);

const isHelped = ({ assisted, delayTicks }: Spider): boolean => assisted || delayTicks > 0;

/** The ways to those of `targets` that `aim` would snap to, the closest fit first. */
export function snapsOf(spider: Spider, aim: Vec, targets: readonly Vec[]): Vec[] {
  if (!isHelped(spider)) return [];
  const { position, assisted, delayTicks } = spider;
  // A player who sees the game late is forgiven a miss by as much as has moved meanwhile.
  const drift = delayTicks * TICK_SECONDS * tuning.delay.driftSpeed;
  const isMeant = (target: Vec): boolean =>
    assisted || distance(target, advance(position, aim, distance(position, target))) <= drift;
  return targets
    .filter((target) => distance(position, target) <= snapRange && isMeant(target))
    .map((target) => towards(position, target))
    .filter((way) => dot(way, aim) >= SNAP_COSINE)
    .sort((one, other) => dot(other, aim) - dot(one, aim));
}

/** Where a jump from `spider` would meet a creature that keeps going as it is. */
export const meetingPoint = (spider: Spider, other: Creature): Vec =>
  whereIn(distance(spider.position, other.position) / tuning.jump.speed, other);

/** The way that a jump at `aim` really goes. The preview asks here too. Changes nothing. */
export function jumpAimOf(game: Game, spider: Spider, aim: Vec): Vec {
  if (!isHelped(spider)) return aim;
  const prey = creaturesOf(game.world)
    .filter((other) => other.points >= 0 && !isHidden(game.world, other) && canEat(game, spider, other).allowed)
    .map((other) => meetingPoint(spider, other));
  const targets = [...prey, ...(game.content.rules.jumpTargets?.(game, spider) ?? [])];
  return snapsOf(spider, aim, targets).find((way) => planJump(game, spider, way).allowed) ?? aim;
}

export const isBumpReady = ({ world }: Game, spider: Spider): boolean =>
  spider.assisted && world.tick >= spider.bumpReadyAt;

/** Turns what would have killed an assisted spider into a shove away from `from`. Returns whether it did. */
export function bump(game: Game, spider: Spider, from: Vec): boolean {
  if (!isBumpReady(game, spider)) return false;
  const { tick } = game.world;
  spider.bumpReadyAt = tick + ticks(bumpEverySeconds);
  spider.safeUntil = tick + ticks(bumpSafeSeconds);
  if (footingOf(spider)) shove(spider, towards(from, spider.position));
  game.events.push({ type: "bumped", at: spider.position, player: spider.player });
  return true;
}

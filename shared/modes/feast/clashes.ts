// What rivals can do to each other: pounce, and catch the crown.

import { distance, towards, type Vec } from "../../math/vec.ts";
import { changePoints } from "../../sim/creatures/body.ts";
import { canEat } from "../../sim/creatures/can-eat.ts";
import { shove } from "../../sim/creatures/shove.ts";
import { traitsOf } from "../../sim/effects/active.ts";
import { report } from "../../sim/events.ts";
import { findSpider } from "../../sim/lookup.ts";
import { ticks } from "../../sim/tuning.ts";
import { footingOf } from "../../sim/web/graph.ts";
import type { Spider } from "../../sim/world.ts";
import { homeOf, isSheltered, teamOf } from "./homes.ts";
import { scatterCoins } from "./loot.ts";
import type { Feast, FeastGame, Team } from "./state.ts";
import { leadersOf, progressOf } from "./targets.ts";
import { feastTuning } from "./tuning.ts";

const { pounce, crown } = feastTuning;

/** The teams in front, once that means something. */
export const frontRunnersIn = (world: Feast): Team[] =>
  leadersOf(world).filter((team) => progressOf(team) >= crown.fromProgress);

/** There is a bounty only on a team that is alone in front. */
function crownedIn(world: Feast): Team | undefined {
  const [leader, equal] = frontRunnersIn(world);
  return equal ? undefined : leader;
}

export function followCrown(game: FeastGame): void {
  const { world } = game;
  const team = crownedIn(world);
  if (!team || team.id === world.mode.leader) return;
  if (world.mode.finaleAt !== null && world.mode.leader !== null) report(game, "leadTaken", homeOf(world, team));
  world.mode.leader = team.id;
}

export const isCrowned = (world: Feast, { team }: Spider): boolean => crownedIn(world)?.id === team;

/** A spider always keeps a point, so it can still trap and be caught. */
export const spillOf = ({ points }: Spider): number => Math.min(pounce.mostPoints, Math.floor(points / 2));

/** Whether a landing on `other` would knock anything off it. Changes nothing. */
export const isPounceable = (game: FeastGame, spider: Spider, other: Spider): boolean =>
  other.team !== spider.team &&
  (footingOf(other) !== null || other.locomotion.kind === "stuck") &&
  game.world.tick >= other.safeUntil &&
  spillOf(other) > 0 &&
  !isSheltered(game.world, other) &&
  !traitsOf(game, other).shielded;

/** Whom a landing at `point` would hit. The rules, the preview and the bots all ask here. */
export const victimsAt = (game: FeastGame, spider: Spider, point: Vec): Spider[] =>
  game.world.spiders.filter(
    (other) => distance(other.position, point) <= pounce.radius && isPounceable(game, spider, other),
  );

function spill(game: FeastGame, spider: Spider): number {
  const amount = spillOf(spider);
  changePoints(game, spider, -amount, "loot");
  scatterCoins(game.world, spider.position, amount);
  return amount;
}

/** A bump costs what a pounce does, or assist would be a licence to walk through predators. */
export function spillForBumps(game: FeastGame): void {
  for (const event of game.events) {
    const spider = event.type === "bumped" && findSpider(game.world, event.player);
    if (spider) spill(game, spider);
  }
}

export function landOnRivals(game: FeastGame, spider: Spider): void {
  const { world } = game;
  for (const victim of victimsAt(game, spider, spider.position)) {
    if (canEat(game, spider, victim).allowed) continue;
    const amount = spill(game, victim);
    victim.safeUntil = world.tick + ticks(pounce.victimSafeSeconds);
    spider.safeUntil = Math.max(spider.safeUntil, world.tick + ticks(pounce.pouncerSafeSeconds));
    const direction =
      distance(spider.position, victim.position) > 1 ? towards(spider.position, victim.position) : spider.facing;
    if (footingOf(victim)) shove(victim, direction);
    report(game, "pounced", spider.position, { by: spider.player, amount });
    report(game, "floored", victim.position, { by: victim.player, amount });
    takeBounty(game, spider, victim, crown.bounty.pounce);
  }
}

export function takeBountiesForMeals(game: FeastGame): void {
  const spiderOf = (id: number): Spider | undefined => game.world.spiders.find((spider) => spider.id === id);
  for (const event of game.events) {
    const [eater, prey] = event.type === "ate" ? [spiderOf(event.eater), spiderOf(event.prey)] : [];
    if (eater && prey) takeBounty(game, eater, prey, crown.bounty.meal);
  }
}

/** The leader's bank is not touched, or playing well would only feed everyone else. */
function takeBounty(game: FeastGame, catcher: Spider, caught: Spider, amount: number): void {
  if (!isCrowned(game.world, caught)) return;
  teamOf(game.world, catcher).banked += amount;
  catcher.tally.merit += amount;
  report(game, "crownCaught", caught.position, { by: catcher.player, amount });
}

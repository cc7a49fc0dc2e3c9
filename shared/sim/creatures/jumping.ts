import { advance, distance, pointOf, towards, type Vec } from "../../math/vec.ts";
import { effectsOn } from "../effects/active.ts";
import type { Game } from "../game.ts";
import { TICK_SECONDS, ticks, tuning } from "../tuning.ts";
import { spin } from "../web/edit.ts";
import { knotOf, strandUnder } from "../web/graph.ts";
import { knotsWithin, nearestPlace } from "../web/nearby.ts";
import type { Creature, Jumping, Spider, World } from "../world.ts";
import { standAt } from "./body.ts";
import { seize } from "./markings.ts";
import { planJump } from "./plan-jump.ts";

/** Takes off, or says why not. A refusal changes nothing about the spider. */
export function tryJump(game: Game, spider: Spider, direction: Vec): void {
  const verdict = planJump(game, spider, direction);
  const { player, position: at } = spider;
  if (!verdict.allowed) {
    game.events.push({ type: "refused", at, player, reason: verdict.reason });
    return;
  }
  const { jumpPath, cost } = verdict;
  const strand = strandUnder(game.world.web, spider);
  const effects = effectsOn(game, spider);
  spider.points -= cost;
  spider.tally.jumps++;
  spider.shove = null;
  spider.locomotion = { kind: "jumping", from: jumpPath.from, to: jumpPath.to, spins: jumpPath.spins, paid: cost };
  game.events.push({ type: "jumped", at, player, cost });
  if (strand) for (const effect of effects) effect.onLeaveStrand?.(game, spider, strand);
}

/** Throws a spider to a point on the web, over whatever lies between. */
export function fling(spider: Spider, to: Vec): void {
  spider.shove = null;
  spider.locomotion = { kind: "jumping", from: spider.position, to: pointOf(to), spins: false, paid: 0 };
}

/** Moves a jumper on. Returns whether it has arrived. */
export function travel(jumper: Creature, jump: Jumping, stride: number): boolean {
  if (distance(jumper.position, jump.to) <= stride) return true;
  jumper.facing = towards(jumper.position, jump.to);
  jumper.position = advance(jumper.position, jumper.facing, stride);
  return false;
}

export function continueJump(game: Game, spider: Spider, jump: Jumping): void {
  if (!travel(spider, jump, tuning.jump.speed * TICK_SECONDS)) return;
  const { world } = game;
  const strand = jump.spins ? spin(game, jump) : null;
  const knot = strand
    ? knotOf(world.web, strand.b)
    : jump.spins
      ? undefined
      : knotsWithin(world.web, jump.to, tuning.web.driftAllowance)[0];
  standAt(world, spider, knot ? { kind: "knot", knot: knot.id } : nearestPlace(world.web, jump.to));
  if (strand && knot) {
    spider.tally.spun++;
    if (seize(game, strand, spider, tuning.claim.spunSeconds))
      for (const effect of effectsOn(game, spider)) effect.onClaim?.(game, spider, knot);
  }
  const asPlanned = knot !== undefined || (!jump.spins && distance(spider.position, jump.to) < 1);
  if (!asPlanned) {
    spider.points = Math.min(spider.points + jump.paid, tuning.body.maxPoints);
    // The way to the nearest strand is not flown, so nothing along it is met.
    spider.previous = spider.position;
  }
  finishLanding(game, spider, asPlanned);
}

export function finishLanding(game: Game, spider: Spider, asPlanned: boolean): void {
  // A flight needs no rest, so its landings could otherwise be mashed for their effects.
  const isRested = game.world.tick >= spider.jumpReadyAt;
  rest(game.world, spider, tuning.jump.cooldownSeconds);
  game.events.push({ type: "landed", at: spider.position, player: spider.player, asPlanned });
  if (isRested) for (const effect of effectsOn(game, spider)) effect.onLand?.(game, spider);
}

/** Keeps a spider from jumping. A player who sees the game late has rested for as long by the time that they see why. */
export function rest({ tick }: World, spider: Spider, seconds: number): void {
  spider.jumpReadyAt = tick + ticks(seconds) - spider.delayTicks;
}

/** Whether it has landed in this tick. */
export const hasJustLanded = ({ events }: Game, { player }: Spider): boolean =>
  events.some((event) => event.type === "landed" && event.player === player);

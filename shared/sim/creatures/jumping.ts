import { advance, distance, towards, type Vec } from "../../math/vec.ts";
import { effectsOn } from "../effects/active.ts";
import type { Game } from "../game.ts";
import { TICK_SECONDS, ticks, tuning } from "../tuning.ts";
import { spin } from "../web/edit.ts";
import { strandUnder } from "../web/graph.ts";
import { claimBySpinning } from "../web/markings.ts";
import { nearestPlace } from "../web/nearby.ts";
import type { Jumping, Spider } from "../world.ts";
import { standAt } from "./body.ts";
import { planJump } from "./plan-jump.ts";

/** Takes off, or says why not. A refusal changes nothing about the spider. */
export function tryJump(game: Game, spider: Spider, direction: Vec): void {
  const verdict = planJump(game, spider, direction);
  const { player, position: at } = spider;
  if (!verdict.allowed) {
    game.events.push({ type: "refused", at, player, reason: verdict.reason });
    return;
  }
  const { cast, cost } = verdict;
  const strand = strandUnder(game.world.web, spider);
  const effects = effectsOn(game, spider);
  spider.points -= cost;
  spider.tally.jumps++;
  spider.shove = null;
  spider.locomotion = { kind: "jumping", from: cast.from, to: cast.to, spins: cast.spins, paid: cost };
  game.events.push({ type: "jumped", at, player, cost });
  if (strand) for (const effect of effects) effect.onLeaveStrand?.(game, spider, strand);
}

export function continueJump(game: Game, spider: Spider, jump: Jumping): void {
  const stride = tuning.jump.speed * TICK_SECONDS;
  if (distance(spider.position, jump.to) <= stride) {
    land(game, spider, jump);
    return;
  }
  spider.facing = towards(spider.position, jump.to);
  spider.position = advance(spider.position, spider.facing, stride);
}

function land(game: Game, spider: Spider, jump: Jumping): void {
  const { world } = game;
  const strand = jump.spins ? spin(game, jump) : null;
  standAt(world, spider, strand ? { kind: "knot", knot: strand.b } : nearestPlace(world.web, jump.to));
  if (strand) {
    claimBySpinning(world, strand, spider.team);
    spider.tally.spun++;
  }
  const asPlanned = jump.spins ? strand !== null : distance(spider.position, jump.to) < 1;
  if (!asPlanned) {
    spider.points = Math.min(spider.points + jump.paid, tuning.body.maxPoints);
    // The way to the nearest strand is not flown, so nothing along it is met.
    spider.previous = spider.position;
  }
  spider.jumpReadyAt = world.tick + ticks(tuning.jump.cooldownSeconds);
  game.events.push({ type: "landed", at: spider.position, player: spider.player, asPlanned });
  for (const effect of effectsOn(game, spider)) effect.onLand?.(game, spider);
}

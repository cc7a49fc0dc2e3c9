import { distance, type Vec } from "../../math/vec.ts";
import { traitsOf } from "../effects/active.ts";
import type { JumpRefusal } from "../events.ts";
import type { Game } from "../game.ts";
import { creaturesOf } from "../lookup.ts";
import { tuning } from "../tuning.ts";
import { footingOf } from "../web/graph.ts";
import { type JumpPath, planJumpPath, planUnspunPath } from "../web/jump-path.ts";
import type { Creature, Spider } from "../world.ts";
import { isAlive, radiusOf } from "./body.ts";
import { canEat } from "./can-eat.ts";

export type JumpVerdict =
  | { readonly allowed: true; readonly jumpPath: JumpPath; readonly cost: number; readonly pounce: boolean }
  | {
      readonly allowed: false;
      readonly reason: JumpRefusal;
      readonly jumpPath: JumpPath | null;
      readonly cost: number;
    };

const { minLength, maxLength, lengthPerPoint } = tuning.jump;

/** What would happen if the spider jumped now in `direction`, a unit vector. Changes nothing. */
export function planJump(game: Game, spider: Spider, direction: Vec): JumpVerdict {
  const { world } = game;
  const footing = footingOf(spider);
  const traits = traitsOf(game, spider);
  if (!footing || traits.grounded) return { allowed: false, reason: "banned", jumpPath: null, cost: 0 };
  const jumpPath = (traits.spinsNothing ? planUnspunPath : planJumpPath)(world.web, footing, direction);
  if (!jumpPath) return { allowed: false, reason: "no-room", jumpPath, cost: 0 };

  const length = distance(jumpPath.from, jumpPath.to);
  const byLength = Math.floor(length / lengthPerPoint + 1e-9);
  const fare = !traits.paysForSilk ? byLength : jumpPath.spins ? Math.max(1, byLength) : 0;
  const cost = fare === 0 || traits.jumpsFree || game.content.rules.waivesFare?.(game, spider, footing) ? 0 : fare;
  const refuse = (reason: JumpRefusal): JumpVerdict => ({ allowed: false, reason, jumpPath, cost });
  if (length < minLength) return refuse("too-near");
  if (length > maxLength) return refuse("too-far");
  if (cost > spider.points) return refuse("too-costly");

  const underLanding = (traits.landsAnywhere ? [] : creaturesOf(world)).filter(
    (other) => other !== spider && isAlive(other) && distance(other.position, jumpPath.to) < radiusOf(game, other),
  );
  // The fare is paid at take-off, so it is the smaller spider that lands.
  const mayLandOn = (other: Creature): boolean =>
    canEat(game, spider, other, spider.points - cost).allowed ||
    (other.kind === "spider" && game.content.rules.pounces?.(game, spider, other) === true);
  if (!underLanding.every(mayLandOn)) return refuse("occupied");
  if (world.tick < spider.jumpReadyAt) return refuse("resting");
  return { allowed: true, jumpPath, cost, pounce: underLanding.length > 0 };
}

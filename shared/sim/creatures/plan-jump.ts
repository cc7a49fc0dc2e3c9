import { distance, type Vec } from "../../math/vec.ts";
import { traitsOf } from "../effects/active.ts";
import type { JumpRefusal } from "../events.ts";
import type { Game } from "../game.ts";
import { creaturesOf, findTeam } from "../lookup.ts";
import { tuning } from "../tuning.ts";
import { type Cast, planCast } from "../web/cast.ts";
import { footingOf, isJoined, strandOf } from "../web/graph.ts";
import type { Place, Spider, World } from "../world.ts";
import { isAlive, radiusOf } from "./body.ts";
import { canEat } from "./can-eat.ts";

export type JumpVerdict =
  | { readonly allowed: true; readonly cast: Cast; readonly cost: number; readonly pounce: boolean }
  | { readonly allowed: false; readonly reason: JumpRefusal; readonly cast: Cast | null; readonly cost: number };

const { minLength, maxLength, lengthPerPoint } = tuning.jump;

/** What would happen if the spider jumped now in `direction`, a unit vector. Changes nothing. */
export function planJump(game: Game, spider: Spider, direction: Vec): JumpVerdict {
  const { world } = game;
  const footing = footingOf(spider);
  const traits = traitsOf(game, spider);
  if (!footing || traits.grounded) return { allowed: false, reason: "banned", cast: null, cost: 0 };
  const cast = planCast(world.web, footing, direction);
  if (!cast) return { allowed: false, reason: "no-room", cast, cost: 0 };

  const length = distance(cast.from, cast.to);
  const byLength = Math.floor(length / lengthPerPoint + 1e-9);
  const fare = !traits.paysForSilk ? byLength : cast.spins ? Math.max(1, byLength) : 0;
  const cost = fare === 0 || traits.jumpsFree || isCutOff(world, spider, footing) ? 0 : fare;
  const refuse = (reason: JumpRefusal): JumpVerdict => ({ allowed: false, reason, cast, cost });
  if (length < minLength) return refuse("too-near");
  if (length > maxLength) return refuse("too-far");
  if (cost > spider.points) return refuse("too-costly");

  const underLanding = (traits.landsAnywhere ? [] : creaturesOf(world)).filter(
    (other) => other !== spider && isAlive(other) && distance(other.position, cast.to) < radiusOf(game, other),
  );
  // The fare is paid at take-off, so it is the smaller spider that lands.
  if (underLanding.some((other) => !canEat(game, spider, other, spider.points - cost).allowed))
    return refuse("occupied");
  if (world.tick < spider.jumpReadyAt) return refuse("resting");
  return { allowed: true, cast, cost, pounce: underLanding.length > 0 };
}

function isCutOff(world: World, spider: Spider, footing: Place): boolean {
  const team = findTeam(world, spider.team);
  const knot = footing.kind === "knot" ? footing.knot : strandOf(world.web, footing.strand).a;
  return team !== undefined && !isJoined(world.web, knot, team.home);
}

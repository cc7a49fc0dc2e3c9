import { distance } from "../../shared/math/vec.ts";
import { canEat } from "../../shared/sim/creatures/can-eat.ts";
import { traitsOf } from "../../shared/sim/effects/active.ts";
import type { Game } from "../../shared/sim/game.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import type { Bug, Creature, Spider } from "../../shared/sim/world.ts";

/** A spider is warned of what can eat it from this far away. */
export const WARNING_RANGE = 260;

export const threatens = (game: Game, predator: Creature, spider: Spider): boolean =>
  distance(predator.position, spider.position) < WARNING_RANGE && canEat(game, predator, spider).allowed;

/**
 * One screen serves spiders of every size, so a bug is marked for those near it.
 * With none near, it is marked if it could eat a spider that has just left home.
 */
export function looksDangerous(game: Game, bug: Bug): boolean {
  const near = game.world.spiders.filter((spider) => distance(bug.position, spider.position) < WARNING_RANGE);
  if (near.length > 0 && near.every((spider) => canEat(game, spider, bug).allowed)) return false;
  const { harmless, outranksAll } = traitsOf(game, bug);
  if (harmless || bug.locomotion.kind === "stuck") return false;
  return outranksAll || bug.points > tuning.spider.startPoints || near.some((spider) => threatens(game, bug, spider));
}

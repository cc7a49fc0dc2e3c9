// Who looks like a threat, and who looks afraid.

import { distance } from "../../shared/math/vec.ts";
import { isHidden } from "../../shared/sim/creatures/body.ts";
import { canEat } from "../../shared/sim/creatures/can-eat.ts";
import { traitsOf } from "../../shared/sim/effects/active.ts";
import type { Game } from "../../shared/sim/game.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import type { Bug, Creature, Spider } from "../../shared/sim/world.ts";

/** A creature notices what can eat it from this far away. */
const WARNING_RANGE = 240;

const isNear = (one: Creature, other: Creature): boolean => distance(one.position, other.position) < WARNING_RANGE;

const threatens = (game: Game, predator: Creature, prey: Creature): boolean =>
  isNear(predator, prey) && canEat(game, predator, prey).allowed && !isHidden(game.world, predator);

/** A bug's face shows only its fear of spiders, since that is what tells players to chase it. */
export const isThreatened = (game: Game, prey: Creature): boolean =>
  game.world.spiders.some((spider) => threatens(game, spider, prey)) ||
  (prey.kind === "spider" && game.world.bugs.some((bug) => threatens(game, bug, prey)));

/** Whether a spider could eat a rival that is near. */
export const isHunting = (game: Game, spider: Spider): boolean =>
  game.world.spiders.some((rival) => threatens(game, spider, rival));

/**
 * One screen serves spiders of every size, so a bug is marked for those near it.
 * With none near, it is marked if it could eat a spider that has just left home.
 */
export function looksDangerous(game: Game, bug: Bug): boolean {
  const near = game.world.spiders.filter((spider) => isNear(bug, spider));
  if (near.length > 0 && near.every((spider) => canEat(game, spider, bug).allowed)) return false;
  const { harmless, outranksAll } = traitsOf(game, bug);
  if (harmless || bug.locomotion.kind === "stuck") return false;
  return outranksAll || bug.points > tuning.spider.startPoints || near.some((spider) => threatens(game, bug, spider));
}

// Who is a danger to whom. Skulls, faces and arrows all go by this, so that they agree.

import { distance } from "../../math/vec.ts";
import { traitsOf } from "../effects/active.ts";
import type { Game } from "../game.ts";
import { tuning } from "../tuning.ts";
import type { Bug, Creature } from "../world.ts";
import { isHidden } from "./body.ts";
import { canEat } from "./can-eat.ts";

/** A creature notices what can eat it from this far away. */
const WARNING_RANGE = 280;
/** A spider starts to look dangerous this far from its prey. From any farther, half of a crowd would. */
export const MENACE_RANGE = { from: 195, full: 175 };

const isNear = (one: Creature, other: Creature): boolean => distance(one.position, other.position) < WARNING_RANGE;

const threatens = (game: Game, predator: Creature, prey: Creature): boolean =>
  isNear(predator, prey) && canEat(game, predator, prey).allowed && !isHidden(game.world, predator);

/** A bug's face shows only its fear of spiders, since that is what tells players to chase it. */
export const isThreatened = (game: Game, prey: Creature): boolean =>
  game.world.spiders.some((spider) => threatens(game, spider, prey)) ||
  (prey.kind === "spider" && game.world.bugs.some((bug) => threatens(game, bug, prey)));

/** A spider counts here as at least the size that it leaves home with. */
export const isFoodForAll = (game: Game, bug: Bug): boolean =>
  bug.locomotion.kind === "stuck" ||
  traitsOf(game, bug).morsel ||
  game.world.spiders.every(({ points }) => bug.points < Math.max(points, tuning.spider.startPoints));

/** One screen serves spiders of every size, so a bug wears a skull if it is a danger to any of them. */
export function wearsSkull(game: Game, bug: Bug): boolean {
  const { harmless, outranksAll } = traitsOf(game, bug);
  if (harmless || bug.locomotion.kind === "stuck") return false;
  if (outranksAll || game.world.spiders.some((spider) => threatens(game, bug, spider))) return true;
  return bug.points > tuning.spider.startPoints && !isFoodForAll(game, bug);
}

// Who looks like a threat, and who looks afraid.

import { cachedBy } from "../../shared/math/cached.ts";
import { clamp } from "../../shared/math/scalar.ts";
import { distance, type Vec } from "../../shared/math/vec.ts";
import { isAlive, isHidden } from "../../shared/sim/creatures/body.ts";
import { canEat, exposed } from "../../shared/sim/creatures/can-eat.ts";
import { traitsOf } from "../../shared/sim/effects/active.ts";
import type { Game } from "../../shared/sim/game.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import type { Bug, Creature, Spider } from "../../shared/sim/world.ts";
import { type Frame, shownAt, shownRadiusOf } from "./frame.ts";

/** A creature notices what can eat it from this far away. */
const WARNING_RANGE = 280;
/** A spider starts to look dangerous this far from its prey. From any farther, half of a crowd would. */
const MENACE_RANGE = { from: 230, full: 205 };

const isNear = (one: Creature, other: Creature): boolean => distance(one.position, other.position) < WARNING_RANGE;

const threatens = (game: Game, predator: Creature, prey: Creature): boolean =>
  isNear(predator, prey) && canEat(game, predator, prey).allowed && !isHidden(game.world, predator);

/** A bug's face shows only its fear of spiders, since that is what tells players to chase it. */
export const isThreatened = (game: Game, prey: Creature): boolean =>
  game.world.spiders.some((spider) => threatens(game, spider, prey)) ||
  (prey.kind === "spider" && game.world.bugs.some((bug) => threatens(game, bug, prey)));

/** From 0 to 1, as a spider closes on a rival or a predator that it could eat. */
export const menaceOf = (frame: Pick<Frame, "game">, spider: Spider): number => menacesIn(frame)(spider);

/** Both its face and its spikes ask, so it is worked out once for a frame. */
const menacesIn = cachedBy((frame: Pick<Frame, "game">) => cachedBy((spider: Spider) => findMenace(frame, spider)));

function findMenace(frame: Pick<Frame, "game">, spider: Spider): number {
  const { game } = frame;
  if (isHidden(game.world, spider)) return 0;
  const gapTo = ({ position }: Creature): number => distance(spider.position, position);
  const gaps = [...game.world.spiders, ...predatorsIn(frame)]
    .filter(
      (prey) =>
        gapTo(prey) < MENACE_RANGE.from && canEat(game, spider, exposed(prey)).allowed && !isHidden(game.world, prey),
    )
    .map(gapTo);
  return clamp((MENACE_RANGE.from - Math.min(...gaps)) / (MENACE_RANGE.from - MENACE_RANGE.full), 0, 1);
}

/** A bug that is food whoever comes to it. It counts a spider as at least the size that it leaves home with. */
export const looksEdible = (game: Game, bug: Bug): boolean =>
  bug.locomotion.kind === "stuck" ||
  traitsOf(game, bug).morsel ||
  game.world.spiders.every(({ points }) => bug.points < Math.max(points, tuning.spider.startPoints));

/** One screen serves spiders of every size, so a bug wears a skull if it is a danger to any of them. */
function isDangerToAny(game: Game, bug: Bug): boolean {
  const { harmless, outranksAll } = traitsOf(game, bug);
  if (harmless || bug.locomotion.kind === "stuck") return false;
  if (outranksAll || game.world.spiders.some((spider) => threatens(game, bug, spider))) return true;
  return bug.points > tuning.spider.startPoints && !looksEdible(game, bug);
}

/** Many painters ask, so it is worked out once for a frame. */
export const predatorsIn = cachedBy(
  ({ game }: Pick<Frame, "game">): ReadonlySet<Creature> =>
    new Set(game.world.bugs.filter((bug) => isDangerToAny(game, bug))),
);

/** In body radii. */
const HIDES_WITHIN = { predator: 2.4, spider: 2 };

const coversIn = cachedBy((frame: Frame) => {
  const { game } = frame;
  const coverOf = (creature: Creature, radii: number) => ({
    at: shownAt(frame, creature),
    radius: radii * shownRadiusOf(frame, creature),
  });
  return [
    ...Array.from(predatorsIn(frame), (bug) => coverOf(bug, HIDES_WITHIN.predator)),
    ...game.world.spiders.filter(isAlive).map((spider) => coverOf(spider, HIDES_WITHIN.spider)),
  ];
});

/** What lies under a predator or a spider wears no tag, since that would be read as theirs. */
export const isCovered = (frame: Frame, place: Vec): boolean =>
  coversIn(frame).some(({ at, radius }) => distance(at, place) < radius);

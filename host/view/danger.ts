// Who looks like a threat in this frame, and what they cover.

import { cachedBy } from "../../shared/math/cached.ts";
import { clamp } from "../../shared/math/scalar.ts";
import { distance, type Vec } from "../../shared/math/vec.ts";
import { isAlive, isHidden } from "../../shared/sim/creatures/body.ts";
import { canEat, exposed } from "../../shared/sim/creatures/can-eat.ts";
import { MENACE_RANGE, wearsSkull } from "../../shared/sim/creatures/threats.ts";
import type { Creature, Spider } from "../../shared/sim/world.ts";
import { type Frame, shownAt, shownRadiusOf } from "./frame.ts";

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

/** Many painters ask, so it is worked out once for a frame. */
export const predatorsIn = cachedBy(
  ({ game }: Pick<Frame, "game">): ReadonlySet<Creature> =>
    new Set(game.world.bugs.filter((bug) => wearsSkull(game, bug))),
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

/** From 0 for a place that is clear of them all, to 1 for one that is well under one. */
export const coverAt = (frame: Frame, place: Vec): number =>
  clamp(Math.max(...coversIn(frame).map(({ at, radius }) => (1.2 - distance(at, place) / radius) / 0.3)), 0, 1);

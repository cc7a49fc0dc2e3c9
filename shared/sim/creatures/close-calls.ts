import { distance } from "../../math/vec.ts";
import type { Crowd, Game } from "../game.ts";
import { creaturesOf } from "../lookup.ts";
import { ticks, tuning } from "../tuning.ts";
import type { Creature, Spider } from "../world.ts";
import { changePoints, grazeRadius, isAlive } from "./body.ts";
import { canEat } from "./can-eat.ts";
import { creaturesNear } from "./crowd.ts";

/** More than any graze ring. */
const SEARCH_RADIUS = 160;

export function scoreCloseCalls(game: Game, crowd: Crowd): void {
  for (const spider of game.world.spiders) {
    if (!isAlive(spider) || game.world.tick < spider.closeCallReadyAt) continue;
    if (spider.grazing !== null) followGraze(game, spider);
    else {
      const predator = creaturesNear(crowd, spider.position, SEARCH_RADIUS).find(
        (other) => isInGrazeRing(game, other, spider) && canEat(game, other, spider).allowed,
      );
      spider.grazing = predator?.id ?? null;
    }
  }
}

const isInGrazeRing = (game: Game, predator: Creature, spider: Spider): boolean =>
  distance(predator.position, spider.position) <= grazeRadius(game, predator);

/** It counts only if the danger lasts until the spider is out of the ring. */
function followGraze(game: Game, spider: Spider): void {
  const { world } = game;
  const predator = creaturesOf(world).find(({ id }) => id === spider.grazing);
  if (!predator || !canEat(game, predator, spider).allowed) spider.grazing = null;
  else if (!isInGrazeRing(game, predator, spider)) {
    spider.grazing = null;
    spider.closeCallReadyAt = world.tick + ticks(tuning.closeCall.cooldownSeconds);
    changePoints(game, spider, tuning.closeCall.points, "close-call");
  }
}

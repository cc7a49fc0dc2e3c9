// For minigames in which everyone roams the whole web, and nobody should start in a heap.

import { distance, type Vec } from "../math/vec.ts";
import { addSpider } from "../sim/creatures/spiders.ts";
import type { Game } from "../sim/game.ts";
import { bestRandomPlace, placesAround, randomPlace } from "../sim/web/placing.ts";
import type { Place, Player, Spider, World } from "../sim/world.ts";

const PLACES_TRIED = 8;

/** It is infinite when there are none. */
export const gapToNearest = (spiders: readonly Spider[], point: Vec): number =>
  Math.min(...spiders.map(({ position }) => distance(position, point)));

export const emptyPlace = (world: World): Place =>
  bestRandomPlace(world, PLACES_TRIED, (point) => gapToNearest(world.spiders, point));

/** Evenly round the middle of the web, `reach` of the way to the frame. Chance decides who starts where. */
export function addSpidersInRing(game: Game, players: readonly Player[], reach = 0.6): void {
  const places = placesAround(game.world, players.length, reach);
  for (const player of players) addSpider(game, player, places.pop() ?? randomPlace(game.world));
}

export const addSpiderApart = (game: Game, player: Player): Spider => addSpider(game, player, emptyPlace(game.world));

import { centreOf } from "../../math/rect.ts";
import { distance, type Vec } from "../../math/vec.ts";
import { fieldFor } from "../../sim/create.ts";
import { tryJump } from "../../sim/creatures/jumping.ts";
import { addSpider } from "../../sim/creatures/spiders.ts";
import type { Game, Mode } from "../../sim/game.ts";
import { bestRandomPlace } from "../../sim/web/placing.ts";
import type { Player } from "../../sim/world.ts";

/** Leaves the left of the screen to the QR code, and the bottom to the list of players. */
const FRAME = { left: 730, top: 70, right: 1835, bottom: 730 };
const PLACES_TRIED = 12;

/** The lobby's web: walking and free jumps, with nothing to win or lose. */
export const practice: Mode<null> = {
  id: "practice",
  effect: { traits: { jumpsFree: true, harmless: true } },
  layOut: () => ({ field: fieldFor(1), frame: FRAME }),
  initialState: () => null,
  setUp(game, players) {
    for (const player of players) join(game, player);
  },
  join,
  act: tryJump,
};

function join(game: Game, player: Player): void {
  const { world } = game;
  const elbowRoom = (point: Vec): number =>
    Math.min(300, ...world.spiders.map((spider) => distance(spider.position, point))) -
    distance(point, centreOf(FRAME)) / 5;
  addSpider(game, player, bestRandomPlace(world, PLACES_TRIED, elbowRoom));
}

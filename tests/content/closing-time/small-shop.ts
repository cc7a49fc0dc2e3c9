import { edgesOf } from "../../../shared/math/polygon.ts";
import { addCustomer } from "../../../shared/modes/closing-time/customers.ts";
import { startOf } from "../../../shared/modes/closing-time/periods.ts";
import { closingTimeRulesIn } from "../../../shared/modes/closing-time/rules.ts";
import { assistantOf } from "../../../shared/modes/closing-time/state.ts";
import { middleOfTile, TILES, tileAt } from "../../../shared/modes/closing-time/tiles.ts";
import { rounded, sceneOf } from "../../support/scene.ts";

export const DAY = { level: 1, isDebut: false, best: null };
export const ENDLESS = { ...DAY, level: 2 };

export const tile = (column, row) => tileAt(column, row);
export const at = (column, row) => rounded(middleOfTile(tile(column, row)));

export function smashAll(shelves) {
  for (const shelf of shelves) Object.assign(shelf, { smashedAt: 0, restocksAt: 1e9 });
}

/** Aisles along rows 6 and 8 from column 0 to 18, joined at both ends, with two shelves between them and one above. */
function corner() {
  const aisles = TILES.map(() => []);
  const row = (y) => Array.from({ length: 19 }, (_, x) => tile(x, y));
  for (const [one, other] of edgesOf([...row(8), tile(18, 7), ...row(6).toReversed(), tile(0, 7)])) {
    aisles[one].push(other);
    aisles[other].push(one);
  }
  const shelves = [
    { tile: tile(10, 7), from: tile(10, 8), good: "jam" },
    { tile: tile(12, 7), from: tile(12, 8), good: "jam" },
    { tile: tile(4, 5), from: tile(4, 6), good: "cheese" },
  ];
  return { aisles, shelves, door: tile(1, 8), checkout: tile(16, 8), belts: [row(6).slice(8, 15)] };
}

/** At the start of a period, with no customers or pickups but those that the test brings. */
export function shop(period = "shoo", { charges = 0, options = ENDLESS, friends = [], ...spider } = {}) {
  const game = sceneOf(closingTimeRulesIn(corner), { options, spiders: [{ at: at(1, 6), ...spider }, ...friends] });
  assistantOf(game.world, game.red).charges = charges;
  game.world.tick = startOf(game.world, period) + 20;
  Object.assign(game.state.due, { customer: -1e9, passenger: -1e9, charge: -1e9, special: -1e9 });
  return Object.assign(game, {
    /** Well inside, on its way to the first shelf. */
    customer(kind = "regular", column = 6, row = 8) {
      const position = middleOfTile(tile(column, row));
      return Object.assign(addCustomer(game.game, kind), {
        position,
        previous: position,
        next: tile(column, row),
        targetShelf: 0,
        activity: { kind: "walking" },
      });
    },
    dash(direction, seconds = 0.6) {
      game.tap(game.red, direction);
      game.run({ seconds });
    },
  });
}

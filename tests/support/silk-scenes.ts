import { scene } from "./scene.ts";

/** The middle of the strand from (200, 400) to (1000, 400). */
export const HERE = [600, 400];

/** The two ways for red to come under a silk, for `describe.each`. Each gives a scene with red standing `HERE`. */
export const FORMS = [
  ["silk", (game, id) => game.paint(HERE, id)],
  ["a power", (game, id) => game.empower(game.red, id, 60)],
].map(([form, apply]) => [
  form,
  (id, points = 0) => {
    const game = scene({ spiders: [{ team: "red", at: HERE, points }, { team: "blue" }] });
    apply(game, id);
    return game;
  },
]);

export const [[, onSilk], [, withPower]] = FORMS;

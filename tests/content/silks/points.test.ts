import { describe, expect, test } from "vitest";
import { scene } from "../../support/scene.ts";
import { FORMS, HERE } from "../../support/silk-scenes.ts";

describe.each(FORMS)("as %s", (_form, under) => {
  test.each([
    ["doubler", 4],
    ["worthless", 0],
  ])("%s makes a meal of 2 count %d", (id, gain) => {
    const game = under(id, 3);
    game.spawn("flea", HERE);
    game.run({ ticks: 1 });
    expect([game.red.tally.meals, game.red.points]).toEqual([1, 3 + gain]);
  });

  test.each([
    ["nectar", [5, 6, 7]],
    ["drain", [5, 4, 3]],
  ])("%s changes a spider's points by 1 every 5 s", (id, points) => {
    const game = under(id, 5);
    const seen = game.track(10, () => game.red.points);
    expect([seen[298], seen[299], seen[599]]).toEqual(points);
  });
});

test.each([
  ["bee", 7],
  ["mosquito", 3],
])("a %s's power acts twice in its 10 s", (species, points) => {
  const game = scene({ spiders: [{ team: "red", at: HERE, points: 9 }] });
  game.spawn(species, HERE);
  game.run({ ticks: 1 });
  game.red.points = 5;
  game.run({ seconds: 12 });
  expect(game.red.points).toBe(points);
});

import { expect, test } from "vitest";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { degrees, rounded, scene, UP } from "../support/scene.ts";

const HERE = [600, 400];
const alone = (assisted, at = HERE) => scene({ spiders: [{ team: "red", at, assisted }] });

test.each([
  [true, 28, true],
  [true, 35, false],
  [false, 28, false],
])("with assist %s, a jump %i° off catches its larva: %s", (assisted, error, isCaught) => {
  const game = alone(assisted);
  const larva = game.spawn("larva", [600, 550]);
  game.jump(game.red, degrees(90 - error));
  expect(isAlive(larva)).toBe(!isCaught);
});

test("an aim does not snap to what would eat the spider", () => {
  const game = alone(true);
  game.spawn("beetle", [600, 550]);
  game.jump(game.red, degrees(62));
  expect(rounded(game.red.position)).toEqual([680, 550]);
});

test("a first bite only bumps, the next is real, and the bump is back after 20 s", () => {
  const game = alone(true);
  const beetle = game.spawn("beetle", [620, 400]);
  const meet = () => {
    game.put(game.red, HERE);
    game.put(beetle, [620, 400]);
    game.run({ seconds: 0.5 });
    return isAlive(game.red);
  };
  expect([meet(), game.red.position.x < 550]).toEqual([true, true]);
  game.run({ seconds: 2 });
  expect(meet()).toBe(false);
  game.run({ seconds: 17 });
  expect([meet(), game.seen("bumped").length]).toEqual([true, 2]);
});

test.each([
  [true, 1000],
  [false, 1050],
])("with assist %s, a turning missed by 50 u leaves the spider at x = %i", (assisted, x) => {
  const game = alone(assisted, [1050, 400]);
  game.walk(game.red, UP, 1);
  expect(rounded(game.red.position)[0]).toBe(x);
});

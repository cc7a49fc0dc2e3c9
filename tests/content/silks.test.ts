import { describe, expect, test } from "vitest";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { DOWN, RIGHT, rounded, scene } from "../support/scene.ts";

const HERE = [600, 400];

describe.each([
  ["silk", (game, id) => game.paint(HERE, id)],
  ["a power", (game, id) => game.empower(game.red, id, 60)],
])("as %s", (_form, apply) => {
  function under(id, points = 0) {
    const game = scene({ spiders: [{ team: "red", at: HERE, points }, { team: "blue" }] });
    apply(game, id);
    return game;
  }

  test("speedy is half as fast again", () => {
    const game = under("speedy");
    game.walk(game.red, RIGHT, 1);
    expect(game.red.position.x).toBeCloseTo(600 + 270);
  });

  test("a shield cannot be eaten", () => {
    const game = under("shield");
    game.spawn("hornet", [600, 410], { onWeb: false });
    game.run({ seconds: 1 });
    expect(isAlive(game.red)).toBe(true);
  });

  test("a gobbler eats anything", () => {
    const game = under("gobbler");
    game.spawn("hornet", [600, 410], { onWeb: false });
    game.run({ ticks: 1 });
    expect(game.red.points).toBe(9);
  });

  test("poison slows, and costs 1 every 5 s", () => {
    const game = under("poison", 9);
    game.walk(game.red, RIGHT, 1);
    expect(game.red.position.x).toBeCloseTo(600 + 126 * 0.75);
    game.run({ seconds: 9 });
    expect(game.red.points).toBe(7);
  });

  test("an eraser wipes the next strand walked", () => {
    const game = under("eraser");
    game.paint([1400, 400], "speedy");
    game.walk(game.red, RIGHT, 3);
    expect(game.strandAt([1400, 400]).silk).toBeNull();
  });

  test("a noisemaker's tap nudges others away, and cannot be mashed", () => {
    const game = under("noisemaker", 2);
    game.put(game.blue, [700, 400]);
    for (let tap = 0; tap < 40; tap++) game.tap(game.red);
    expect(rounded(game.blue.position)).toEqual([760, 400]);
    expect(rounded(game.red.position)).toEqual(HERE);
  });
});

test("poison lingers for 5 s after its strand", () => {
  const game = scene({ spiders: [{ team: "red", at: HERE, points: 5 }] });
  game.paint(HERE, "poison");
  game.run({ seconds: 1 });
  game.put(game.red, [1400, 400]);
  game.run({ seconds: 20 });
  expect(game.red.points).toBe(4);
});

test.each([
  ["silk", (game) => game.paint([600, 550], "noisemaker")],
  ["a power", (game) => game.empower(game.red, "noisemaker")],
])("a noisemaker, as %s, nudges others away from a landing", (_form, apply) => {
  const game = scene({
    spiders: [
      { team: "red", at: HERE },
      { team: "blue", at: [700, 550] },
    ],
  });
  apply(game);
  game.jump(game.red, DOWN);
  game.run({ seconds: 1 });
  expect(game.blue.position.x).toSatisfy((x) => x > 750 && x < 770);
});

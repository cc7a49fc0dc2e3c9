import { describe, expect, test } from "vitest";
import { isAlive } from "../../../shared/sim/creatures/body.ts";
import { DOWN, LEFT, RIGHT, rounded } from "../../support/scene.ts";
import { FORMS, HERE, onSilk, withPower } from "../../support/silk-scenes.ts";

const swoop = (game) => game.spawn("hornet", [600, 410], { onWeb: false });

describe.each(FORMS)("as %s", (form, under) => {
  test("a shield cannot be eaten", () => {
    const game = under("shield");
    swoop(game);
    game.run({ seconds: 1 });
    expect(isAlive(game.red)).toBe(true);
  });

  test("a gobbler eats anything", () => {
    const game = under("gobbler");
    swoop(game);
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

  describe.each([
    ["noisemaker", 60],
    ["attractor", -60],
  ])("Lesson: a %s is only a nudge, of %d u,", (id, nudge) => {
    test("from a tap, which cannot be mashed", () => {
      const game = under(id, 2);
      game.put(game.blue, [750, 400]);
      for (let tap = 0; tap < 40; tap++) game.tap(game.red);
      expect([game.red, game.blue].map(({ position }) => rounded(position))).toEqual([HERE, [750 + nudge, 400]]);
    });

    test("from a landing", () => {
      const game = under(id, 2);
      if (form === "silk") game.paint([600, 550], id);
      game.put(game.blue, [750, 550]);
      game.jump(game.red, DOWN);
      game.run({ seconds: 1 });
      expect(game.blue.position.x).toBeCloseTo(750 + nudge, -1);
    });
  });

  test("a reversal eats the attacker, once", () => {
    const game = under("reversal", 1);
    Object.assign(game.blue, { points: 3 });
    game.put(game.blue, HERE);
    game.run({ ticks: 1 });
    expect([isAlive(game.blue), game.red.points]).toEqual([false, 4]);
    swoop(game);
    game.run({ ticks: 1 });
    expect(isAlive(game.red)).toBe(false);
  });
});

test("poison lingers for 5 s after its strand", () => {
  const game = onSilk("poison", 5);
  game.run({ seconds: 1 });
  game.put(game.red, [1400, 400]);
  game.run({ seconds: 20 });
  expect(game.red.points).toBe(4);
});

function canEnter(game) {
  game.put(game.red, [1000, 400]);
  game.walk(game.red, LEFT, 0.5);
  return game.red.position.x < 1000;
}

test("lowlife silk is closed only to spiders with a power", () => {
  const game = onSilk("lowlife");
  expect(canEnter(game)).toBe(true);
  game.empower(game.red, "speedy");
  expect(canEnter(game)).toBe(false);
});

test("lowlife, as a power, closes painted strands", () => {
  const game = withPower("lowlife");
  expect(canEnter(game)).toBe(true);
  game.paint(HERE, "speedy");
  expect(canEnter(game)).toBe(false);
});

test("lowlife never walls a spider in", () => {
  const game = withPower("lowlife");
  for (const at of [HERE, [1400, 400], [1000, 300], [1000, 480]]) game.paint(at, "nectar");
  expect(canEnter(game)).toBe(true);
});

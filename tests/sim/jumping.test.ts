import { describe, expect, test } from "vitest";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { isAiming } from "../../shared/sim/creatures/spiders.ts";
import { cut, spin } from "../../shared/sim/web/edit.ts";
import { DOWN, lattice, point, RIGHT, rounded, scene, UP } from "../support/scene.ts";

const redAt = (at, points = 2, more = {}) => scene({ spiders: [{ team: "red", at, points }], ...more });

test("holding the button stops the spider, and releasing jumps at 750 u/s", () => {
  const game = redAt([1400, 400]);
  game.press(game.red);
  game.walk(game.red, RIGHT, 1);
  expect(isAiming(game.game, game.red)).toBe(true);
  expect(rounded(game.red.position)).toEqual([1400, 400]);
  game.steer(game.red, DOWN);
  game.release(game.red);
  expect(game.runUntil(() => game.seen("landed").length > 0)).toBeCloseTo(450 / 750);
  expect(game.claimAt([1400, 600])).toEqual(["red", 60]);
});

test("Lesson: short hops are free, so even a spider with nothing can jump", () => {
  const game = redAt([600, 400], 0);
  game.jump(game.red, DOWN);
  expect(rounded(game.red.position)).toEqual([600, 550]);
  expect(game.red.points).toBe(0);
});

test.each([
  [[600, 400], DOWN, 0],
  [[600, 400], UP, 1],
  [[1400, 400], DOWN, 2],
  [[350, 400], RIGHT, 3],
])("each full 200 u costs a point, leaps too (from %j towards %j)", (at, direction, cost) => {
  const game = redAt(at, 5);
  expect(game.plan(game.red, direction)).toMatchObject({ allowed: true, cost });
  game.jump(game.red, direction);
  expect(game.red.points).toBe(5 - cost);
});

test("the next jump waits 0.8 s", () => {
  const game = redAt([600, 400]);
  game.jump(game.red, DOWN);
  expect(game.plan(game.red, UP).reason).toBe("resting");
  expect(game.runUntil(() => game.plan(game.red, UP).allowed)).toBeCloseTo(0.8);
});

test("a repeated command jumps once", () => {
  const game = redAt([600, 400], 9);
  game.tap(game.red, DOWN);
  game.walk(game.red, DOWN, 3);
  expect(game.seen("jumped")).toHaveLength(1);
});

test.each([
  [4, 1],
  [6, 0],
])("a stick lifted %d ticks before the button makes %d jumps", (early, jumps) => {
  const game = redAt([600, 400]);
  game.press(game.red);
  game.walk(game.red, DOWN, 0.5);
  game.run({ ticks: early });
  game.release(game.red);
  game.run({ seconds: 0.5 });
  expect(game.seen("jumped")).toHaveLength(jumps);
  expect(isAiming(game.game, game.red)).toBe(false);
});

describe("Lesson: a refused or cancelled jump costs nothing, and the spider walks on the same tick", () => {
  const web = [...lattice, [1000, 450, 1800, 450]];
  const wide = [
    [0, 200, 2000, 200],
    [200, 200, 200, 1200],
  ];
  test.each([
    ["too-near", () => redAt([1400, 400], 2, { web })],
    ["too-far", () => redAt([600, 200], 9, { web: wide })],
    ["too-costly", () => redAt([1400, 400], 1)],
    [
      "occupied",
      () => {
        const game = redAt([600, 400]);
        game.spawn("beetle", [630, 550]);
        return game;
      },
    ],
  ])("%s", (reason, setUp) => {
    const game = setUp();
    const { points, position } = game.red;
    game.press(game.red);
    game.walk(game.red, [0.2, 1], 0.2);
    game.steer(game.red, [0.2, 1]);
    game.release(game.red);
    game.run({ ticks: 1 });
    expect(game.seen("refused")).toMatchObject([{ reason }]);
    expect(game.red.points).toBe(points);
    expect(game.red.position.x).toBeGreaterThan(position.x);
  });

  test("cancelled", () => {
    const game = redAt([1400, 400]);
    game.press(game.red);
    game.walk(game.red, [1, 1], 0.2);
    game.cancel(game.red);
    game.walk(game.red, [1, 1], 1 / 60);
    expect(game.seen("jumped")).toEqual([]);
    expect(game.red.points).toBe(2);
    expect(rounded(game.red.position)).toEqual([1403, 400]);
  });
});

test("landing on prey is a pounce", () => {
  const game = redAt([600, 400], 3);
  const flea = game.spawn("flea", [600, 550]);
  expect(game.plan(game.red, DOWN)).toMatchObject({ allowed: true, pounce: true });
  game.jump(game.red, DOWN);
  expect([isAlive(flea), game.red.points]).toEqual([false, 5]);
});

test("prey that the fare would make too big is no pounce", () => {
  const game = redAt([1400, 400], 3);
  game.spawn("flea", [1400, 850]);
  expect(game.plan(game.red, DOWN).reason).toBe("occupied");
});

test("a spider cut off from its home jumps for free", () => {
  const game = redAt([1800, 1000], 0);
  expect(game.plan(game.red, [-1, 1]).reason).toBe("too-costly");
  for (const at of [
    [1400, 850],
    [1800, 600],
  ])
    cut(game.game, game.strandAt(at));
  expect(game.plan(game.red, [-1, 1])).toMatchObject({ allowed: true, cost: 0 });
});

describe("when the web changes during a flight", () => {
  test.each([
    [
      "a strand is spun across its path",
      (game) => spin(game.game, { from: point([1000, 700]), to: point([1800, 700]) }),
      [1400, 850],
    ],
    ["its landing is cut away", (game) => cut(game.game, game.strandAt([1400, 850])), [1000, 850]],
  ])("and %s, the spider lands on the nearest web, spins nothing and is refunded", (_what, change, [, y]) => {
    const game = redAt([1400, 400]);
    game.tap(game.red, DOWN);
    expect(game.red.points).toBe(0);
    change(game);
    game.runUntil(() => game.seen("landed").length > 0);
    expect(rounded(game.red.position)[1]).toBe(y);
    expect(game.strandAt([1400, 500])).toBeUndefined();
    expect(game.red.points).toBe(2);
  });

  test("but the strand is still legal, it is spun", () => {
    const game = redAt([1400, 400]);
    game.tap(game.red, DOWN);
    spin(game.game, { from: point([1600, 400]), to: point([1600, 850]) });
    game.run({ seconds: 1 });
    expect(game.claimAt([1400, 600])[0]).toBe("red");
  });
});

import { describe, expect, test } from "vitest";
import { isAlive } from "../../../shared/sim/creatures/body.ts";
import { RIGHT, UP } from "../../support/scene.ts";
import { FORMS, HERE, onSilk, withPower } from "../../support/silk-scenes.ts";

describe.each(FORMS)("as %s", (_form, under) => {
  test("strong cannot be cut", () => {
    const game = under("strong");
    game.put(game.blue, [600, 550]);
    game.empower(game.blue, "cutter");
    game.tap(game.blue, UP);
    game.run({ seconds: 2 });
    expect([game.seen("refused"), game.seen("cut")]).toMatchObject([[{ reason: "no-target" }], []]);
  });

  test("fragile holds while a spider stays, and breaks soon after it leaves", () => {
    const game = under("fragile");
    game.run({ seconds: 6 });
    game.walkTo(game.red, [1000, 400]);
    expect(game.runUntil(() => !game.strandAt(HERE))).toBeCloseTo(0.8, 1);
    expect(isAlive(game.red)).toBe(true);
  });

  test("a time bomb's fuse burns on for 5 s after one step", () => {
    const game = under("time-bomb");
    game.run({ ticks: 1 });
    game.put(game.red, [1000, 400]);
    expect(game.runUntil(() => !game.strandAt(HERE))).toBeCloseTo(5, 1);
  });

  test("featherlight draws the strand's knots together, but no nearer than the web allows", () => {
    const game = under("featherlight");
    const strand = game.strandAt(HERE);
    game.run({ seconds: 1 });
    expect(strand.length).toBeCloseTo(800 - 44, 0);
    game.run({ seconds: 25 });
    expect(strand.length).toSatisfy((length) => length > 60 && length < 600);
  });

  test.each(["speedy", "poison", "flight"])("an eraser wipes %s from the next strand walked", (silk) => {
    const game = under("eraser");
    game.paint([1400, 400], silk);
    game.walk(game.red, RIGHT, 3);
    expect([game.strandAt([1400, 400]).silk, game.red.lingering?.id === silk]).toEqual([null, false]);
  });
});

test("strong, as a power, is only for the strand underfoot", () => {
  const game = withPower("strong");
  game.put(game.red, [1400, 400]);
  game.put(game.blue, [600, 550]);
  game.empower(game.blue, "cutter");
  game.tap(game.blue, UP);
  game.run({ seconds: 2 });
  expect(game.seen("cut")).toHaveLength(1);
});

test("time bomb silk bursts under a spider that stays", () => {
  const game = onSilk("time-bomb");
  expect(game.runUntil(() => !isAlive(game.red))).toBeCloseTo(5, 1);
});

test("a time bomb, as a power, waits for its bearer to leave", () => {
  const game = withPower("time-bomb");
  game.run({ seconds: 8 });
  game.walkTo(game.red, [1000, 400]);
  expect([isAlive(game.red), game.strandAt(HERE)]).toEqual([true, undefined]);
});

test("fragile does not drop a spider at the tip of a dead end", () => {
  const game = withPower("fragile");
  game.put(game.red, [1900, 400]);
  game.walkTo(game.red, [2000, 400]);
  game.run({ seconds: 3 });
  game.walkTo(game.red, [1800, 400]);
  expect([isAlive(game.red), game.strandAt([1900, 400])]).toEqual([true, undefined]);
});

test.each(["time-bomb", "featherlight"])("a bug does not set off %s", (silk) => {
  const game = onSilk(silk);
  game.put(game.red, [200, 200]);
  game.spawn("beetle", HERE);
  game.run({ seconds: 1 });
  expect(game.strandAt(HERE)).toMatchObject({ fuse: null, length: 800 });
});

test.each(["fragile", "time-bomb"])("Lesson: %s, as a power, leaves a home's strands whole", (silk) => {
  const game = withPower(silk);
  game.put(game.red, [200, 300]);
  game.walkTo(game.red, [200, 400]);
  game.run({ seconds: 6 });
  expect(game.strandAt([200, 300])).toMatchObject({ fuse: null });
});

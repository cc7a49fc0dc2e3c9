import { describe, expect, test } from "vitest";
import { DOWN, degrees, LEFT, lattice, RIGHT, rounded, scene } from "../../support/scene.ts";
import { FORMS, withPower } from "../../support/silk-scenes.ts";

describe.each(FORMS)("as %s", (_form, under) => {
  test.each([
    ["speedy", 1.5],
    ["slow", 0.5],
  ])("%s multiplies speed by %d", (id, factor) => {
    const game = under(id);
    game.walk(game.red, RIGHT, 1);
    expect(game.red.position.x).toBeCloseTo(600 + 180 * factor);
  });

  test.each([
    ["stop", undefined],
    ["turn", LEFT],
  ])("slippery is slow to %s", (_change, stick) => {
    const game = under("slippery");
    game.walk(game.red, RIGHT, 1);
    const { x } = game.red.position;
    game.walk(game.red, stick, 0.45);
    expect(game.red.position.x - x).toSatisfy((skid) => skid > 30 && skid < 50);
  });

  test("one-way allows no turning back", () => {
    const game = under("one-way");
    game.put(game.red, [200, 400]);
    game.walk(game.red, RIGHT, 1);
    game.walk(game.red, LEFT, 1);
    expect(rounded(game.red.position)).toEqual([380, 400]);
  });

  test("one-way does not stall a spider whose stick leans towards the turning behind it", () => {
    const game = under("one-way");
    game.put(game.red, [200, 400]);
    game.walk(game.red, RIGHT, 0.1);
    game.walk(game.red, degrees(70), 1);
    expect(game.red.position.x).toBeGreaterThan(350);
  });
});

test.each(FORMS)("one-way, as %s, closes the strand just walked", (_form, under) => {
  const game = under("one-way");
  game.walkTo(game.red, [1000, 400]);
  game.walk(game.red, LEFT, 1);
  expect(rounded(game.red.position)).toEqual([1000, 400]);
});

test("one-way lets a spider back out of a dead end", () => {
  const game = withPower("one-way");
  game.paint([1900, 400], "one-way");
  game.put(game.red, [1800, 400]);
  game.red.facing = { x: 1, y: 0 };
  game.walkTo(game.red, [2000, 400]);
  game.walk(game.red, LEFT, 0.5);
  expect(rounded(game.red.position)).toEqual([1910, 400]);
});

test("one-way lets a spider back out of a pocket of sticky dead ends", () => {
  const game = scene({ web: [...lattice, [1400, 400, 1400, 850]], spiders: [{ team: "red", at: [1800, 400] }] });
  game.paint([1600, 400], "one-way");
  game.paint([1800, 600], "one-way", 45, [0, -1]);
  game.paint([1800, 300], "one-way", 45, DOWN);
  game.paint([1900, 400], "sticky");
  game.walk(game.red, LEFT, 0.5);
  expect(game.red.position.x).toBeLessThan(1750);
});

test("one-way has a direction even when its bug flew squarely across", () => {
  const game = scene({ liveBugs: true });
  game.spawn("moth", [950, 700], { onWeb: false });
  game.runUntil(() => game.strandAt([1000, 700]).silk);
  expect(Math.abs(game.strandAt([1000, 700]).silk.way.y)).toBe(1);
});

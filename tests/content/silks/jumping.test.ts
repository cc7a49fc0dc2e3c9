import { describe, expect, test } from "vitest";
import { isAlive } from "../../../shared/sim/creatures/body.ts";
import { flightTicksLeft } from "../../../shared/sim/creatures/spider-flight.ts";
import { DOWN, RIGHT, rounded, UP } from "../../support/scene.ts";
import { FORMS, HERE, onSilk, withPower } from "../../support/silk-scenes.ts";

function flyTo(game, y) {
  game.press(game.red);
  game.steer(game.red, DOWN);
  game.runUntil(() => game.red.position.y >= y);
  game.steer(game.red);
}

describe.each(FORMS)("as %s", (_form, under) => {
  test("a trampoline's jumps are free", () => {
    const game = under("trampoline", 3);
    game.jump(game.red, RIGHT);
    expect([rounded(game.red.position), game.red.points]).toEqual([[1000, 400], 3]);
  });

  test("sticky allows no jumping", () => {
    const game = under("sticky");
    game.jump(game.red, DOWN);
    expect(game.seen("refused")).toMatchObject([{ reason: "banned" }]);
  });

  test("flight carries a spider over strands, and lands it on the one where it lets go", () => {
    const game = under("flight");
    flyTo(game, 820);
    game.release(game.red);
    game.run({ ticks: 1 });
    expect([game.red.locomotion.kind, rounded(game.red.position)]).toEqual(["strand", [600, 850]]);
    expect(game.strandAt([600, 700])).toBeUndefined();
  });

  test.each([
    ["letting go over nothing is a fall", "release", false],
    ["a cancelled flight always lands", "cancel", true],
  ])("in flight, %s", (_rule, button, lives) => {
    const game = under("flight");
    flyTo(game, 700);
    game[button](game.red);
    game.run({ ticks: 1 });
    expect([isAlive(game.red), game.red.locomotion.kind === "flying"]).toEqual([lives, false]);
  });

  test("a cutter's button drops the strand aimed at, and whoever is on it, after a warning", () => {
    const game = under("cutter");
    game.put(game.blue, [800, 550]);
    game.tap(game.red, DOWN);
    expect(game.strandAt([600, 550]).fuse).not.toBeNull();
    expect(game.runUntil(() => !game.strandAt([600, 550]))).toBeCloseTo(1.2, 1);
    expect([rounded(game.red.position), isAlive(game.blue)]).toEqual([HERE, false]);
  });

  test("Lesson: a cutter cannot cut a home's strand", () => {
    const game = under("cutter");
    game.tap(game.red, UP);
    expect(game.seen("refused")).toMatchObject([{ reason: "no-target" }]);
  });
});

test("flight silk lingers for 4 s, and then the flyer falls", () => {
  const game = onSilk("flight");
  game.run({ ticks: 1 });
  flyTo(game, 700);
  game.runUntil(() => !isAlive(game.red));
  expect(game.world.tick / 60).toBeCloseTo(4, 1);
});

test("a meal in flight brings its power, and leaves 3 s to land", () => {
  const game = withPower("flight", 3);
  game.spawn("flea", [600, 700], { onWeb: false });
  flyTo(game, 700);
  expect([game.red.power.id, game.red.locomotion.kind]).toEqual(["speedy", "flying"]);
  expect(flightTicksLeft(game.game, game.red) / 60).toSatisfy((seconds) => seconds > 2.7 && seconds <= 3);
});

test("a flying spider catches a rival only where it lands", () => {
  const game = withPower("flight", 5);
  game.put(game.blue, [600, 550]);
  flyTo(game, 550);
  expect(isAlive(game.blue)).toBe(true);
  game.release(game.red);
  game.run({ ticks: 1 });
  expect(isAlive(game.blue)).toBe(false);
});

test("flying off fragile silk breaks it", () => {
  const game = withPower("flight");
  game.paint(HERE, "fragile");
  flyTo(game, 700);
  expect(game.strandAt(HERE)).toBeUndefined();
});

test("landings from flight cannot be mashed to pin others down", () => {
  const game = onSilk("flight");
  game.empower(game.red, "noisemaker");
  game.run({ ticks: 1 });
  for (let landing = 0; landing < 10; landing++) {
    game.press(game.red);
    game.run({ ticks: 2 });
    game.release(game.red);
    game.run({ ticks: 2 });
  }
  expect([game.seen("landed").length, game.seen("shoved").length]).toEqual([10, 1]);
});

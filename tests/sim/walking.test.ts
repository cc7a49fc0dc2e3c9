import { expect, test } from "vitest";
import { radiusOf } from "../../shared/sim/creatures/body.ts";
import { DOWN, degrees, LEFT, RIGHT, rounded, scene, UP } from "../support/scene.ts";

const redAt = (at, points = 0) => scene({ spiders: [{ team: "red", at, points }] });

test.each([
  ["along the strand", RIGHT, 780],
  ["against it", LEFT, 420],
  ["mostly across it", degrees(75), 780],
  ["straight across it", UP, 600],
  ["in the dead zone", [0.2, 0], 600],
])("a stick %s", (_how, stick, x) => {
  const game = redAt([600, 400]);
  game.walk(game.red, stick, 1);
  expect(rounded(game.red.position)).toEqual([x, 400]);
});

test("a full spider walks at 126 u/s, and is 45% bigger", () => {
  const game = redAt([600, 400], 9);
  game.walk(game.red, RIGHT, 1);
  expect(rounded(game.red.position)).toEqual([726, 400]);
  expect(radiusOf(game.game, game.red) / radiusOf(game.game, { ...game.red, points: 0 })).toBeCloseTo(1.45);
});

test("at a knot it takes the strand nearest to the stick", () => {
  const game = redAt([1000, 400]);
  game.walk(game.red, degrees(50), 0.5);
  expect(rounded(game.red.position)).toEqual([1000, 490]);
});

test("at a dead end, a stick that points at no strand moves nothing", () => {
  const game = redAt([1000, 1100]);
  game.walk(game.red, DOWN, 3);
  expect(rounded(game.red.position)).toEqual([1000, 1200]);
});

test("a junction holds it for 175 ms", () => {
  const game = redAt([900, 400]);
  game.walkTo(game.red, [1000, 400]);
  game.steer(game.red, RIGHT);
  expect(game.runUntil(() => game.red.position.x > 1000)).toBeCloseTo(0.175, 1.6);
});

test("the hold ends as soon as the stick swings to another strand", () => {
  const game = redAt([900, 400]);
  game.walkTo(game.red, [1000, 400]);
  game.steer(game.red, UP);
  game.run({ ticks: 1 });
  expect(rounded(game.red.position)).toEqual([1000, 397]);
});

test.each([980, 1020])("a turning just missed, or not quite reached, is still taken (x = %d)", (x) => {
  const game = redAt([x, 400]);
  game.walk(game.red, UP, 0.5);
  expect(game.red.position.x).toBe(1000);
  expect(game.red.position.y).toBeLessThan(345);
});

test("a steady stick never makes it quiver: it goes on, or comes to rest", () => {
  for (let angle = 0; angle < 360; angle += 5) {
    const game = redAt([985, 400]);
    game.walk(game.red, degrees(angle), 0.5);
    const [x, y] = degrees(angle);
    for (let tick = 0; tick < 120; tick++) {
      game.walk(game.red, [x, y], 1 / 60);
      const { position, previous } = game.red;
      expect((position.x - previous.x) * x + (position.y - previous.y) * y).toBeGreaterThanOrEqual(0);
    }
  }
});

test("a stick that already points at a turning is not held at the junction", () => {
  const game = redAt([900, 400], 0);
  game.jump(game.red, degrees(56));
  game.put(game.red, [820, 400]);
  game.walk(game.red, degrees(56), 0.55);
  expect(game.red.position.y).toBeGreaterThan(410);
});

test("casting lengthens the hold to 300 ms, and slows everyone by a fifth", () => {
  const game = scene({ casting: true, spiders: [{ team: "red", at: [856, 400], points: 0 }] });
  game.steer(game.red, RIGHT);
  expect(game.runUntil(() => game.red.position.x >= 1000)).toBeCloseTo(1, 1);
  expect(game.runUntil(() => game.red.position.x > 1000)).toBeCloseTo(0.3);
});

test("as many steps back as forth end on the knot, and not a rounding error short of it", () => {
  for (let points = 0; points <= 9; points++) {
    const game = scene({ spiders: [{ team: "red", at: [1000, 400], points }] });
    game.walk(game.red, [1, 0], 0.2);
    game.walk(game.red, [-1, 0], 0.2);
    expect(game.red.locomotion.kind).toBe("knot");
  }
});

test("on slippery ground a spider leaves a knot by the strand that it points at, not the one that it was sliding to", () => {
  const game = scene({
    spiders: [{ team: "red", at: [900, 400] }],
    arena: { effect: { traits: { slideSeconds: 0.3 } } },
  });
  game.walkTo(game.red, [1000, 400]);
  game.steer(game.red, [0, 1]);
  game.runUntil(() => game.red.locomotion.kind === "strand");
  expect(game.red.position.x).toBe(1000);
});

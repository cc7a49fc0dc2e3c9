import { describe, expect, test } from "vitest";
import { species } from "../../shared/content/species.ts";
import { closestApproach } from "../../shared/math/segment.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { canEat } from "../../shared/sim/creatures/can-eat.ts";
import { kill } from "../../shared/sim/death.ts";
import { DOWN, LEFT, point, RIGHT, rounded, scene, UP } from "../support/scene.ts";

const HERE = [600, 400];
const redWith = (points, at = HERE, more = {}) => scene({ spiders: [{ team: "red", at, points }], ...more });

function meeting(...spiders) {
  const game = scene({ spiders: spiders.map(([team, points]) => ({ team, points, at: HERE })) });
  game.run({ ticks: 1 });
  return game.world.spiders.map((spider) => (isAlive(spider) ? spider.points : "eaten"));
}

test("more points eats fewer, and gains them up to 9", () => {
  expect(meeting(["red", 3], ["blue", 2])).toEqual([5, "eaten"]);
  expect(meeting(["red", 5], ["blue", 8])).toEqual(["eaten", 9]);
});

test("equals pass each other", () => {
  expect(meeting(["red", 4], ["blue", 4])).toEqual([4, 4]);
});

test("Lesson: nobody eats a teammate", () => {
  expect(meeting(["red", 9], ["red", 1])).toEqual([9, 1]);
});

test("a spider does not eat a spider that has 0 points, but a bug does", () => {
  expect(meeting(["red", 5], ["blue", 0])).toEqual([5, 0]);
  const game = redWith(0);
  game.spawn("flea", HERE);
  game.run({ ticks: 1 });
  expect(isAlive(game.red)).toBe(false);
});

test("bugs eat each other and grow, but only a cannibal eats its own kind", () => {
  const game = scene({ species: [{ ...species.beetle, id: "cannibal", innate: { traits: { cannibal: true } } }] });
  for (const [x, big, small] of [
    [400, "beetle", "flea"],
    [800, "beetle", "beetle"],
    [1400, "cannibal", "cannibal"],
  ]) {
    game.spawn(big, [x, 400]);
    game.spawn(small, [x, 400], { points: 2 });
  }
  game.run({ ticks: 1 });
  expect(game.world.bugs.map((bug) => `${bug.species} ${bug.points}`)).toEqual([
    "beetle 8",
    "beetle 6",
    "beetle 2",
    "cannibal 8",
  ]);
});

test("any spider eats a larva or anything stuck, and neither eats back", () => {
  const game = redWith(0);
  game.spawn("larva", HERE);
  game.run({ ticks: 1 });
  expect(game.red.points).toBe(1);
  game.stick(game.spawn("beetle", HERE));
  game.run({ ticks: 1 });
  expect(game.red.points).toBe(7);
});

describe("Lesson: protection holds", () => {
  test("at home, for a spider that is stuck there", () => {
    const game = scene({
      spiders: [
        { team: "red", at: [300, 200] },
        { team: "blue", at: [300, 200], points: 9 },
      ],
    });
    game.stick(game.red, "blue");
    game.run({ seconds: 1 });
    expect(canEat(game.game, game.blue, game.red).reason).toBe("sheltered");
    expect(isAlive(game.red)).toBe(true);
  });

  test("under a shield, for a creature that is stuck", () => {
    const game = redWith(9);
    const bug = game.stick(game.spawn("flea", HERE));
    game.paint(HERE, "shield");
    game.run({ seconds: 1 });
    expect(isAlive(bug)).toBe(true);
  });

  test("for a spider that is dead, and for a moment after it returns, wherever it is", () => {
    const game = redWith(2);
    game.spawn("beetle", HERE);
    game.run({ seconds: 1 });
    game.runUntil(() => isAlive(game.red));
    expect(game.red.tally.deaths).toBe(1);
    game.put(game.red, HERE);
    expect(game.runUntil(() => !isAlive(game.red))).toBeCloseTo(2);
  });
});

test("reach is generous and the hurt shape is small", () => {
  const survives = (redPoints, gap) => {
    const game = redWith(redPoints);
    const cricket = game.spawn("cricket", [600 + gap, 400]);
    game.run({ ticks: 1 });
    return isAlive(cricket) && isAlive(game.red);
  };
  // The two bodies touch at a gap of 60 or so; it is the eater's reach and the prey's hurt shape that count.
  expect([survives(4, 49), survives(4, 52)]).toEqual([false, true]);
  expect([survives(6, 51), survives(6, 54)]).toEqual([false, true]);
});

test("fast movers do not pass through each other between ticks", () => {
  const passing = [
    { previous: point([0, 0]), position: point([200, 0]) },
    { previous: point([200, 5]), position: point([0, 5]) },
  ];
  expect(closestApproach(...passing)).toBe(5);
  // The larva is in reach only between two ticks of the jump.
  const game = redWith(2, [1400, 400]);
  const larva = game.spawn("larva", [1438.3, 606.25], { onWeb: false });
  game.jump(game.red, DOWN);
  expect(isAlive(larva)).toBe(false);
});

test("a spider in the air catches a rival only where it lands", () => {
  const game = scene({
    spiders: [
      { team: "red", at: [1400, 400], points: 9 },
      { team: "blue", at: [1440, 850], points: 3 },
    ],
  });
  game.tap(game.blue, UP);
  game.jump(game.red, DOWN);
  expect([game.seen("landed").length, isAlive(game.blue)]).toEqual([2, true]);
});

test("a contested meal goes to the nearer spider, not the first to join", () => {
  const game = scene({
    spiders: [
      { team: "red", at: [565, 400] },
      { team: "blue", at: [630, 400] },
    ],
  });
  game.spawn("larva", HERE);
  game.run({ ticks: 1 });
  expect([game.red.points, game.blue.points]).toEqual([2, 3]);
});

describe("a close call", () => {
  function brushPast(game) {
    game.walk(game.red, RIGHT, 0.5);
    game.walk(game.red, LEFT, 0.5);
    game.run({ seconds: 1 });
  }

  test("earns 1 point on getting away, at most once in 10 s", () => {
    const game = redWith(2);
    game.spawn("beetle", [750, 400]);
    game.walk(game.red, RIGHT, 0.5);
    expect(game.red.points).toBe(2);
    game.walk(game.red, LEFT, 0.5);
    game.run({ seconds: 1 });
    expect(game.red.points).toBe(3);
    brushPast(game);
    expect(game.red.points).toBe(3);
    game.run({ seconds: 9 });
    brushPast(game);
    expect(game.red.points).toBe(4);
  });

  test("earns nothing for a spider that is caught a moment after it has left the ring", () => {
    const game = redWith(2);
    const beetle = game.spawn("beetle", [750, 400]);
    game.walk(game.red, RIGHT, 0.5);
    game.walk(game.red, LEFT, 0.5);
    game.put(beetle, rounded(game.red.position));
    game.run({ seconds: 2 });
    expect([isAlive(game.red), game.seen("points").filter(({ cause }) => cause === "close-call")]).toEqual([false, []]);
  });

  test.each([
    ["shielded", (game) => game.empower(game.red, "shield")],
    ["as big as the bug", (game) => Object.assign(game.red, { points: 6 })],
    [
      "at home",
      (game) => {
        game.put(game.red, [200, 200]);
        game.put(game.world.bugs[0], [350, 200]);
      },
    ],
  ])("earns nothing when %s", (_how, makeSafe) => {
    const game = redWith(2);
    game.spawn("beetle", [750, 400]);
    makeSafe(game);
    brushPast(game);
    expect(game.seen("points")).toEqual([]);
  });
});

test("a dead spider loses its points and power, and returns home after 4 s", () => {
  const game = redWith(7);
  game.empower(game.red, "speedy");
  kill(game.game, game.red);
  expect(game.runUntil(() => isAlive(game.red))).toBe(4);
  expect([rounded(game.red.position), game.red.points, game.red.power]).toEqual([[200, 200], 2, null]);
});

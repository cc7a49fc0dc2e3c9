import { describe, expect, test } from "vitest";
import { distance } from "../../shared/math/vec.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { cut, nudgeKnots, spin } from "../../shared/sim/web/edit.ts";
import { positionOf } from "../../shared/sim/web/graph.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import { nearestPlace } from "../../shared/sim/web/nearby.ts";
import { pointBeside, randomPlace } from "../../shared/sim/web/placing.ts";
import { DOWN, degrees, lattice, point, RIGHT, rounded, scene, UP } from "../support/scene.ts";

const redAt = (at, more = {}) => scene({ spiders: [{ team: "red", at }], ...more });
const ends = ({ jumpPath }) => [rounded(jumpPath.from), rounded(jumpPath.to)];

describe("a jump's path", () => {
  test("stops at the first strand, and both ends become knots", () => {
    const game = redAt([600, 400]);
    const { knots, strands } = game.world.web;
    const before = [knots.size, strands.size];
    game.jump(game.red, DOWN);
    expect(rounded(game.red.position)).toEqual([600, 550]);
    expect([knots.size, strands.size]).toEqual([before[0] + 2, before[1] + 3]);
  });

  test("ends on the frame if it meets no strand", () => {
    const game = redAt([600, 850]);
    game.jump(game.red, DOWN);
    expect(rounded(game.red.position)).toEqual([600, 1200]);
    expect(game.strandAt([600, 1000])).toBeDefined();
  });

  test("snaps an end that is within 35 u of a knot, and no other", () => {
    const aimedAt = (x) => {
      const game = redAt([800, 400]);
      return rounded(game.plan(game.red, [x - 800, 150]).jumpPath.to);
    };
    expect(aimedAt(970)).toEqual([1000, 550]);
    expect(aimedAt(960)).toEqual([960, 550]);
    const game = redAt([1030, 400]);
    expect(ends(game.plan(game.red, [1, 1]))[0]).toEqual([1000, 400]);
  });

  test("leaves both halves of a split strand their claim, silk and riders", () => {
    const game = redAt([600, 400]);
    game.paint([500, 550], "speedy");
    game.claim([500, 550], "blue", 30);
    const riders = [
      game.stick(game.spawn("beetle", [400, 550]), "blue"),
      game.stick(game.spawn("beetle", [800, 550]), "blue"),
    ];
    const { claim, silk } = game.strandAt([500, 550]);
    game.jump(game.red, DOWN);
    for (const [index, x] of [400, 800].entries()) {
      expect(game.strandAt([x, 550])).toMatchObject({ claim, silk, length: 400, id: riders[index].locomotion.strand });
      expect(rounded(riders[index].position)).toEqual([x, 550]);
    }
  });

  test("bends up to 15° to keep 20° from the strands at its ends", () => {
    const game = redAt([1000, 400]);
    const { jumpPath } = game.plan(game.red, degrees(74));
    const angle = (Math.atan2(jumpPath.to.y - 400, jumpPath.to.x - 1000) * 180) / Math.PI;
    expect(jumpPath.spins).toBe(true);
    expect(angle).toBeLessThanOrEqual(70);
    expect(angle).toBeGreaterThan(67);
  });

  test("fails where no direction within 15° is legal", () => {
    const game = redAt([1000, 1200]);
    expect(game.plan(game.red, DOWN)).toMatchObject({ allowed: false, reason: "no-room" });
  });

  test("along the strand underfoot is a leap to the next knot, and spins nothing", () => {
    const game = redAt([700, 400]);
    const strands = game.world.web.strands.size;
    game.jump(game.red, degrees(6));
    expect(rounded(game.red.position)).toEqual([1000, 400]);
    expect(game.world.web.strands.size).toBe(strands);
    expect(game.red.points).toBe(1);
  });

  test.each([
    ["crosses a strand", [600, 200], [600, 550]],
    ["doubles a strand", [200, 400], [1000, 400]],
    ["leaves a knot at under 20°", [200, 400], [900, 550]],
    ["ends in thin air", [600, 400], [600, 480]],
  ])("is not spun if it %s", (_why, from, to) => {
    expect(spin(scene().game, { from: point(from), to: point(to) })).toBeNull();
  });
});

describe("a cut", () => {
  test("kills whoever is on the strand, and spares whoever is at its knots", () => {
    const game = scene({
      spiders: [
        { team: "red", at: [600, 400] },
        { team: "blue", at: [1000, 400] },
      ],
    });
    const bug = game.spawn("larva", [400, 400]);
    cut(game.game, game.strandAt([500, 400]));
    expect([game.red, bug, game.blue].map(isAlive)).toEqual([false, false, true]);
  });

  test("takes a dead end's knot with it", () => {
    const game = redAt([1000, 1200]);
    cut(game.game, game.strandAt([1000, 1000]));
    expect(isAlive(game.red)).toBe(false);
    expect(findViolations(game.world)).toEqual([]);
  });

  test("leaves no knot between two strands in line", () => {
    const game = redAt([1000, 500]);
    cut(game.game, game.strandAt([600, 550]));
    game.run({ seconds: 0.5 });
    expect(game.strandAt([1000, 550]).length).toBe(450);
    expect(rounded(game.red.position)).toEqual([1000, 500]);
  });
});

test("a slight kink between two strands is pulled straight, and dissolves", () => {
  const game = redAt([200, 200]);
  nudgeKnots(game.world, [
    { knot: game.world.web.knots.get(nearestPlace(game.world.web, point([1000, 550])).knot), by: point([12, 0]) },
  ]);
  cut(game.game, game.strandAt([600, 550]));
  game.run({ seconds: 4 });
  expect(game.strandAt([1000, 550]).length).toBe(450);
});

describe("fraying", () => {
  function overBudget(excess, options) {
    const game = scene(options);
    game.world.web.strandBudget = game.world.web.strands.size - excess;
    for (const strand of game.world.web.strands.values()) strand.usedAt = 1;
    return game;
  }

  test("leaves a web within its budget alone", () => {
    const game = overBudget(0);
    game.run({ seconds: 10 });
    expect(game.seen("cut")).toEqual([]);
  });

  test("takes the strand unused for longest, after 3 s of warning", () => {
    const game = overBudget(1);
    game.strandAt([1400, 400]).usedAt = 0;
    game.run({ seconds: 3 });
    expect(game.strandAt([1400, 400]).goesAt).not.toBeNull();
    game.run({ seconds: 5 });
    expect(game.strandAt([1400, 400])).toBeUndefined();
    expect(game.seen("cut")).toHaveLength(1);
  });

  test("stops when somebody steps on the strand", () => {
    const game = overBudget(1);
    game.strandAt([1400, 400]).usedAt = 0;
    game.run({ seconds: 3 });
    game.put(game.red, [1400, 400]);
    game.run({ seconds: 1 });
    expect(isAlive(game.red)).toBe(true);
    expect(game.strandAt([1400, 400]).goesAt).toBeNull();
  });

  test("spares claims, homes and whatever holds the web together", () => {
    const game = overBudget(99);
    game.claim([1400, 850], "blue");
    game.run({ seconds: 40 });
    expect(game.world.web.strands.size).toBeLessThan(12);
    expect(game.claimAt([1400, 850])).toEqual(["blue", 20]);
    expect(game.world.web.knots.get(game.team("red").home).strands).toHaveLength(4);
    game.put(game.red, [1400, 850]);
    // A spider that was cut off would jump for free.
    expect(game.plan(game.red, DOWN).cost).toBe(1);
  });
});

test("placing picks a place on a strand, or beside one for things that take a jump", () => {
  const { world } = scene();
  const gap = (at) => distance(at, positionOf(world.web, nearestPlace(world.web, at)));
  const places = Array.from({ length: 50 }, () => randomPlace(world));
  const beside = places.flatMap((place) => pointBeside(world, place) ?? []);
  expect(Math.max(...places.map((place) => gap(positionOf(world.web, place))))).toBeLessThan(1e-6);
  expect(beside.length).toBeGreaterThan(25);
  expect(Math.min(...beside.map(gap))).toBeGreaterThanOrEqual(60);
});

describe("the invariant check notices", () => {
  const knotAt = (game, at) => game.world.web.knots.get(nearestPlace(game.world.web, point(at)).knot);
  const move = (game, from, [x, y]) => {
    Object.assign(knotAt(game, from), { x, y });
    game.world.web.revision++;
  };
  test.each([
    ["too close", (game) => move(game, [1000, 550], [1000, 420])],
    ["meet away from a knot", (game) => move(game, [1000, 1200], [700, 300])],
    ["too close together", (game) => Object.assign(game.strandAt([1000, 1000]), { direction: point(degrees(10)) })],
    ["outside the frame", (game) => move(game, [1000, 1200], [1000, 1300])],
    ["off the web", (game) => Object.assign(game.red.locomotion, { knot: 999 })],
    ["loose end", (game) => game.world.web.knots.delete(knotAt(game, [1000, 1200]).id)],
  ])("%s", (words, corrupt) => {
    const game = scene({ web: lattice });
    corrupt(game);
    expect(findViolations(game.world).join()).toContain(words);
  });
});

test("a strand can be spun onward from a dead end", () => {
  const game = redAt([1000, 1200]);
  game.red.points = 9;
  game.jump(game.red, [RIGHT[0], UP[1]]);
  expect(rounded(game.red.position)).toEqual([1350, 850]);
});

import { describe, expect, test } from "vitest";
import { species } from "../../shared/content/species.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { traitsOf } from "../../shared/sim/effects/active.ts";
import { cut } from "../../shared/sim/web/edit.ts";
import { DOWN, lattice, point, RIGHT, scene } from "../support/scene.ts";

const HERE = [600, 400];
const redAt = (at, more = {}) => scene({ spiders: [{ team: "red", at, points: 3 }], ...more });

/** Silks and species that the engine has never heard of. */
const silks = [
  { id: "half", traits: { speedFactor: 0.5 } },
  { id: "free", traits: { jumpsFree: true } },
  { id: "glue", traits: { grounded: true } },
  { id: "brittle", onLeaveStrand: (game, _spider, strand) => cut(game, strand) },
];
const going = (id, direction, airborne) => ({
  ...species.flea,
  id,
  speed: 300,
  gait: { steer: () => ({ direction: point(direction), pace: 1, airborne }) },
});
const moving = { liveBugs: true, silks, species: [going("walker", RIGHT, false), going("flyer", DOWN, true)] };

describe("trails", () => {
  test("a bug paints the strand that it leaves, for 25 s, whatever its claim", () => {
    const game = scene(moving);
    game.claim(HERE, "red");
    const bug = game.spawn("walker", [990, 400]);
    expect(game.strandAt(HERE).silk).toBeNull();
    game.runUntil(() => game.strandAt(HERE).silk?.id === "speedy");
    game.world.bugs.splice(game.world.bugs.indexOf(bug));
    expect(game.runUntil(() => !game.strandAt(HERE).silk, 50)).toBe(25);
    expect(game.claimAt(HERE)[0]).toBe("red");
  });

  test("a flyer paints what it crosses, at most once in 3 s", () => {
    const game = scene(moving);
    game.spawn("flyer", [600, 300], { onWeb: false });
    game.run({ seconds: 2.5 });
    expect([400, 550, 850].map((y) => game.strandAt([600, y]).silk?.id)).toEqual(["speedy", undefined, undefined]);
  });

  test("a strand under 80 u takes no silk", () => {
    const game = scene({ ...moving, web: [...lattice, [1070, 400, 1070, 850]] });
    game.spawn("walker", [1010, 400]);
    game.run({ seconds: 0.5 });
    expect(game.strandAt([1030, 400]).silk).toBeNull();
  });

  test("silk acts on bugs too", () => {
    const game = scene(moving);
    game.paint(HERE, "half");
    const bug = game.spawn("walker", HERE);
    game.run({ seconds: 1 });
    expect(bug.position.x).toBeCloseTo(750);
  });

  test("only spiders set off silk that destroys strands", () => {
    const game = redAt([300, 400], moving);
    game.paint(HERE, "brittle");
    game.spawn("walker", [900, 400], { paintReadyAt: 1e9 });
    game.run({ seconds: 1 });
    expect(game.strandAt(HERE)).toBeDefined();
    game.walkTo(game.red, [200, 400]);
    expect([game.strandAt(HERE), isAlive(game.red)]).toEqual([undefined, true]);
  });
});

test("eating a bug gives its power for 10 s, and a new power replaces the old", () => {
  const game = redAt(HERE);
  game.spawn("flea", HERE);
  game.run({ seconds: 4 });
  expect(game.red.power.id).toBe("speedy");
  game.spawn("caterpillar", HERE);
  game.run({ ticks: 1 });
  expect(traitsOf(game.game, game.red)).toMatchObject({ speedFactor: 1, outranksAll: true });
  expect(game.runUntil(() => !game.red.power)).toBe(10);
});

test.each([
  ["different factors multiply", "half", "speedy", 0.75 * 0.8],
  ["the same effect counts once", "speedy", "speedy", 1.5 * 0.8],
])("silk, power and arena all apply: %s", (_rule, silk, power, speedFactor) => {
  const game = redAt(HERE, { silks, arena: { effect: { traits: { speedFactor: 0.8 } } } });
  game.paint(HERE, silk);
  game.empower(game.red, power);
  expect(traitsOf(game.game, game.red).speedFactor).toBeCloseTo(speedFactor);
});

test("a ban beats a permission", () => {
  const game = redAt([1400, 400], { silks });
  game.empower(game.red, "free");
  expect(game.plan(game.red, DOWN)).toMatchObject({ allowed: true, cost: 0 });
  game.paint([1400, 400], "glue");
  expect(game.plan(game.red, DOWN).reason).toBe("banned");
});

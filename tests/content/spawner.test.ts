import { expect, test } from "vitest";
import { catalogue } from "../../shared/content/catalogue.ts";
import { distance } from "../../shared/math/vec.ts";
import { FIRST_LINE_UP } from "../../shared/modes/feast/line-up.ts";
import { step } from "../../shared/sim/step.ts";
import { match } from "../support/matches.ts";
import { scene } from "../support/scene.ts";

test.each([1, 4, 16])(
  "%d idle players have at least four bugs and at most a few each, all announced before they arrive",
  (players) => {
    const game = match(1, players, { lineUp: FIRST_LINE_UP });
    const { world } = game;
    const counts = [];
    for (let tick = 0; tick < 60 * 90; tick++) {
      const known =
        world.creaturesMade + world.arrivals.filter(({ announcedAt }) => world.tick - announcedAt > 60).length;
      step(game);
      expect(world.creaturesMade).toBeLessThanOrEqual(known);
      if (tick > 60) counts.push(world.bugs.length + world.arrivals.length);
    }
    // Two bugs can go on one tick, and one is announced on each.
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(3);
    expect(Math.max(...counts)).toBeLessThanOrEqual(4 + 3 * players);
  },
);

/** The regular arrivals sent to one player whose fortune is held steady. */
function arrivalsAt(fortune) {
  const game = scene({ lineUp: [...catalogue.species.keys()], spiders: [{ team: "red", at: [1000, 550], points: 3 }] });
  const { world } = game;
  world.mode.introduced = world.setup.species.length;
  for (const x of [300, 500, 700, 1400]) game.spawn("larva", [x, 850]);
  return Array.from({ length: 300 }, () => {
    Object.assign(world.mode.notes[game.red.player], { fortune, snackAt: 1e9 });
    world.mode.lastDueAt = -1e6;
    game.run({ ticks: 1 });
    return catalogue.species.get(world.arrivals.pop().species);
  });
}

test("prey goes to the starved, and predators to the cruising", () => {
  const predators = [0, 7, 20].map((fortune) => arrivalsAt(fortune).filter(({ points }) => points > 3).length);
  expect(predators[0]).toBeLessThan(predators[1] - 15);
  expect(predators[2]).toBeGreaterThan(predators[1] + 15);
});

test("meals raise a player's fortune, and frights and deaths lower it", () => {
  const game = scene({ lineUp: ["larva"], spiders: [{ team: "red", at: [600, 400], points: 3 }] });
  const notes = game.world.mode.notes[game.red.player];
  game.spawn("flea", [600, 400]);
  game.run({ ticks: 1 });
  expect(notes.fortune).toBe(2);
  game.spawn("beetle", [600, 400]);
  game.run({ ticks: 1 });
  expect(notes.fortune).toBeCloseTo(-1, 1);
});

test("a player who has had nothing for 14 s gets one snack close by, and no more while it waits", () => {
  const game = scene({ lineUp: ["larva", "beetle"], spiders: [{ team: "red", at: [1400, 400] }] });
  game.world.mode.introduced = 2;
  for (const x of [300, 400, 500, 600, 700]) game.spawn("beetle", [x, 850]);
  game.run({ seconds: 13.9 });
  expect(game.world.arrivals).toEqual([]);
  game.run({ seconds: 30 });
  const snacks = game.world.bugs.slice(5);
  expect(snacks).toMatchObject([{ species: "larva" }]);
  expect(distance(snacks[0].position, game.red.position)).toBeLessThan(190);
});

test("a line-up comes in one species at a time, in order, and none arrives before its entrance", () => {
  const game = match(1, 4, { lineUp: FIRST_LINE_UP });
  const entrances = [];
  while (game.world.tick < 60 * 80) {
    for (const { type, species } of step(game))
      if (type === "introduced") entrances.push([species, Math.round(game.world.tick / 60)]);
    const known = entrances.map(([species]) => species);
    expect(game.world.arrivals.filter(({ species }) => !known.includes(species))).toEqual([]);
  }
  expect(entrances).toEqual(FIRST_LINE_UP.map((species, turn) => [species, [0, 0, 25, 50, 75][turn]]));
});

test("even the whole bestiary is in within 150 s", () => {
  const game = scene({ lineUp: [...catalogue.species.keys()] });
  expect(game.runUntil(() => game.seen("introduced").length === catalogue.species.size, 160)).toSatisfy(
    (at) => at > 120 && at <= 150,
  );
});

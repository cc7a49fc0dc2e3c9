import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom, pick, randomDirection } from "../../shared/math/random.ts";
import { highest } from "../../shared/math/scalar.ts";
import { distance } from "../../shared/math/vec.ts";
import { appearAt } from "../../shared/sim/creatures/body.ts";
import { hashWorld, restoreGame, saveWorld } from "../../shared/sim/snapshot.ts";
import { step } from "../../shared/sim/step.ts";
import { areAlike } from "../../shared/sim/table.ts";
import { cut, spin } from "../../shared/sim/web/edit.ts";
import { deadEndsOf, frameworkLengthOf, isJoined, knotOf, strandsAt } from "../../shared/sim/web/graph.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import { planJumpPath } from "../../shared/sim/web/jump-path.ts";
import { randomPlace } from "../../shared/sim/web/placing.ts";
import { mashing, match } from "../support/matches.ts";

const seeds = fc.noShrink(fc.nat());
const partySizes = fc.integer({ min: 1, max: 16 });

test("a random web is connected, and its homes are spread out on junctions", () => {
  const property = fc.property(seeds, partySizes, (seed, players) => {
    const { world } = match(seed, players);
    const homes = world.mode.teams.map((team) => knotOf(world.web, team.home));
    expect(findViolations(world)).toEqual([]);
    expect([...world.web.knots.keys()].filter((knot) => !isJoined(world.web, homes[0].id, knot))).toEqual([]);
    expect(homes).toHaveLength(Math.min(players, 8));
    for (const home of homes) {
      expect(home.strands.length).toBeGreaterThanOrEqual(3);
      for (const other of homes) if (other !== home) expect(distance(home, other)).toBeGreaterThan(200);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("a random web is an orb: a hub of twelve spokes, and no dead end", () => {
  const property = fc.property(seeds, partySizes, (seed, players) => {
    const { web } = match(seed, players).world;
    expect(Math.max(...Array.from(web.knots.values(), ({ strands }) => strands.length))).toBeGreaterThanOrEqual(12);
    expect(deadEndsOf(web).length).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a dead end is reeled in once it has been left alone, but never from under a spider", () => {
  const game = match(1, 2, { lineUp: [] });
  const { web, spiders } = game.world;
  const spoke = highest(web.strands.values(), ({ a, b, length }) =>
    knotOf(web, a).isAnchor || knotOf(web, b).isAnchor ? 0 : length,
  );
  const tip = knotOf(web, spoke.b);
  appearAt(game.world, spiders[0], { kind: "strand", strand: spoke.id, along: spoke.length / 2 });
  web.wovenFrameworkLength = 0;
  for (const strand of strandsAt(web, tip)) if (strand !== spoke) cut(game, strand);
  const run = (seconds) => Array.from({ length: seconds * 60 }, () => step(game));
  run(4);
  expect(deadEndsOf(web)).toContain(tip);
  appearAt(game.world, spiders[0], { kind: "knot", knot: game.world.mode.teams[0].home });
  run(3);
  expect([web.knots.has(tip.id), deadEndsOf(web), findViolations(game.world)]).toEqual([false, [], []]);
});

test("the field grows from 1920 by 1080 at 6 players to 1.35 times that at 16", () => {
  const sizes = [1, 6, 11, 16]
    .map((players) => match(1, players).world.field)
    .map(({ right, bottom }) => [right, bottom].map(Math.round));
  expect(sizes).toEqual([
    [1920, 1080],
    [1920, 1080],
    [2256, 1269],
    [2592, 1458],
  ]);
});

test("every planned jump path can be spun, and keeps the invariants, however dense the web", () => {
  let spun = 0;
  const property = fc.property(seeds, (seed) => {
    const game = match(seed, 2);
    const { world } = game;
    for (let attempt = 0; attempt < 400; attempt++) {
      const jumpPath = planJumpPath(world.web, randomPlace(world, [0, 1]), randomDirection(world.random));
      if (!jumpPath?.spins) continue;
      expect(spin(game, jumpPath)).not.toBeNull();
      expect(findViolations(world)).toEqual([]);
      spun++;
    }
  });
  fc.assert(property, { seed: 2, numRuns: 12 });
  expect(spun).toBeGreaterThan(2000);
});

test("the invariants hold while spinning, cuts and fraying go on under jumps in flight", () => {
  const seen = { jumps: 0, cuts: 0, spun: 0, mostInFlight: 0, upsetLandings: 0 };
  const property = fc.property(seeds, (seed) => {
    const game = match(seed, 16);
    const { world } = game;
    const random = createRandom(seed);
    for (const commands of mashing(seed, 16, 1500)) {
      const { revision } = world.web;
      for (const spider of world.spiders) spider.points = 5;
      if (world.tick % 5 === 0) seen.cuts += Number(cut(game, pick(random, [...world.web.strands.values()])));
      const jumpPath =
        world.tick % 7 === 0 && planJumpPath(world.web, randomPlace(world, [0, 1]), randomDirection(random));
      if (jumpPath?.spins) seen.spun += Number(spin(game, jumpPath) !== null);
      for (const event of step(game, { commands })) {
        seen.jumps += Number(event.type === "jumped");
        seen.upsetLandings += Number(event.type === "landed" && !event.asPlanned);
      }
      world.outcome = null;
      seen.mostInFlight = Math.max(
        seen.mostInFlight,
        world.spiders.filter((spider) => spider.locomotion.kind === "jumping").length,
      );
      if (world.web.revision !== revision) expect(findViolations(world)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 12 });
  // The property would hold trivially if nothing had happened.
  expect(seen.jumps).toBeGreaterThan(2000);
  expect(seen.cuts).toBeGreaterThan(2000);
  expect(seen.spun).toBeGreaterThan(1000);
  expect(seen.mostInFlight).toBeGreaterThan(5);
  expect(seen.upsetLandings).toBeGreaterThan(20);
});

test("one seed and one list of commands give one hash, also across a save and restore", () => {
  const property = fc.property(seeds, partySizes, fc.integer({ min: 0, max: 1799 }), (seed, players, saveAt) => {
    const straight = match(seed, players);
    let restored = match(seed, players);
    for (const [tick, commands] of mashing(seed, players, 1800).entries()) {
      if (tick === saveAt) {
        // A table would mix up the values of a knot whose fields were in another order.
        expect(areAlike([...restored.world.web.knots.values()])).toBe(true);
        restored = restoreGame(restored.content, saveWorld(restored.world));
      }
      step(straight, { commands });
      step(restored, { commands });
    }
    expect(hashWorld(restored.world)).toBe(hashWorld(straight.world));
  });
  fc.assert(property, { seed: 4, numRuns: 8 });
});

test("another seed, or other commands, give another hash", () => {
  const hashOf = (seed, commandSeed) => {
    const game = match(seed, 2);
    for (const commands of mashing(commandSeed, 2, 120)) step(game, { commands });
    return hashWorld(game.world);
  };
  expect(new Set([hashOf(1, 1), hashOf(2, 1), hashOf(1, 2)]).size).toBe(3);
});

test("fraying never takes the framework, and a framework that is cut grows back", () => {
  const game = match(1, 2, { lineUp: [] });
  const { web } = game.world;
  const run = (seconds) => {
    for (let tick = 0; tick < seconds * 60; tick++) step(game);
  };
  web.strandBudget = 10;
  run(10);
  expect(frameworkLengthOf(web)).toBeCloseTo(web.wovenFrameworkLength);
  for (const strand of [...web.strands.values()]) if (strand.id % 2 === 0) cut(game, strand);
  expect(frameworkLengthOf(web)).toBeLessThan(web.wovenFrameworkLength * 0.75);
  run(40);
  expect(frameworkLengthOf(web)).toBeGreaterThan(web.wovenFrameworkLength * 0.85);
});

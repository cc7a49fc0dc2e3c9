import { expect, test } from "vitest";
import { catalogue } from "../../../shared/content/catalogue.ts";
import { depthInside } from "../../../shared/math/rect.ts";
import { cross, distance } from "../../../shared/math/vec.ts";
import { isAlive } from "../../../shared/sim/creatures/body.ts";
import { SEEDS, speedOf, wild } from "../../support/bug-scenes.ts";
import { point } from "../../support/scene.ts";

const FLYERS = [...catalogue.species.values()].filter(({ gait }) => gait.arrives === "flying").map(({ id }) => id);

/** The bug as it was after each tick. */
function flightOf(species, seconds, at = [1300, 650], game = wild()) {
  const bug = game.spawn(species, at, { onWeb: false, facing: point([1, 0]) });
  return game.track(seconds, () => ({ ...bug }));
}

const kindsIn = (flight) => flight.map(({ locomotion }) => locomotion.kind[0]).join("");

test.each(["fruit-fly", "bee", "butterfly"])("a %s flies, rests on a strand, and takes off again", (species) => {
  expect(kindsIn(flightOf(species, 30))).toMatch(/f{120,}s{120,}f{120,}/);
});

test.each(["wasp", "gnat", "mosquito", "housefly", "moth", "firefly", "dragonfly"])("a %s never lands", (species) => {
  expect(kindsIn(flightOf(species, 20))).toMatch(/^f+$/);
});

test.each(SEEDS)("a resting fruit fly is startled away from a spider (seed %d)", (seed) => {
  const game = wild({ at: [1300, 400], seed });
  const fly = game.spawn("fruit-fly", [1400, 400]);
  fly.mind.until = 1e9;
  game.run({ seconds: 0.5 });
  expect(fly.locomotion.kind).toBe("flying");
  expect(fly.position.x).toBeGreaterThan(1450);
});

test.each([
  ["housefly", 130, 130],
  ["moth", 80, 192],
])("a %s sweeps level: at %d u/s to the right, and %d back", (species, out, back) => {
  const flight = flightOf(species, 25);
  const level = (way) => flight.filter(({ facing }) => facing.x === way);
  expect(level(1).length + level(-1).length).toBeGreaterThan(0.8 * flight.length);
  expect([1, -1].map((way) => Math.round(speedOf(level(way)[60])))).toEqual([out, back]);
});

test("a wasp zigzags", () => {
  const flight = flightOf("wasp", 3, [800, 650]);
  const legs = [30, 72, 114, 156].map((tick) => flight[tick].facing);
  expect(legs.slice(1).map((leg, index) => Math.round(cross(legs[index], leg)))).toEqual([-1, 1, -1]);
});

test("a firefly loops clockwise, and comes back to where it began", () => {
  const flight = flightOf("firefly", 7.5, [1300, 500]);
  expect(flight[112].facing.y).toBeCloseTo(1);
  expect(distance(flight.at(-1).position, point([1300, 500]))).toBeLessThan(5);
});

test("a dragonfly hovers, points at a flyer for 0.7 s, and darts at it, passing over a nearer walker", () => {
  const game = wild();
  const dragonfly = game.spawn("dragonfly", [1400, 520], { onWeb: false });
  const [walker, flyer] = [game.spawn("larva", [1400, 400]), game.spawn("larva", [1600, 520], { onWeb: false })];
  game.runUntil(() => dragonfly.mind.activity === "winding-up");
  expect(dragonfly.facing).toEqual(point([1, 0]));
  expect(game.runUntil(() => speedOf(dragonfly) > 0)).toBeCloseTo(0.7, 1);
  game.run({ seconds: 0.6 });
  expect([isAlive(walker), isAlive(flyer), speedOf(dragonfly)]).toEqual([true, false, 0]);
});

test.each(SEEDS)("a hornet swoops on a spider off to one side (seed %d)", (seed) => {
  const game = wild({ at: [1400, 400], seed });
  game.spawn("hornet", [1300, 540], { onWeb: false, facing: point([1, 0]) });
  expect(game.runUntil(() => !isAlive(game.red))).toBeLessThan(3);
});

test("a hornet's own poison wears it down", () => {
  expect(flightOf("hornet", 20).at(-1).points).toBe(5);
});

test.each(FLYERS)("a %s gets out of a corner, and never stays against the frame", (species) => {
  for (const seed of SEEDS) {
    const game = wild({ seed });
    const atFrame = flightOf(species, 30, [1990, 1190], game).map(({ locomotion, position }) =>
      Number(locomotion.kind === "flying" && depthInside(game.world.web.frame, position) < 15),
    );
    expect(atFrame.slice(180).join("")).not.toMatch(/1{90}/);
  }
});

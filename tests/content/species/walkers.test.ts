import { expect, test } from "vitest";
import { pond } from "../../../shared/content/arenas/pond.ts";
import { catalogue } from "../../../shared/content/catalogue.ts";
import { distance, dot } from "../../../shared/math/vec.ts";
import { announceBug } from "../../../shared/sim/creatures/bugs.ts";
import { nearestPlace } from "../../../shared/sim/web/nearby.ts";
import { SEEDS, speedOf, wild } from "../../support/bug-scenes.ts";
import { point, rounded } from "../../support/scene.ts";

function speedsOf(species, seconds, game = wild()) {
  const bug = game.spawn(species, [1400, 400], { paintReadyAt: 1e9 });
  return game.track(seconds, () => Math.round(speedOf(bug)));
}

const movesOf = (speeds) => speeds.map((speed) => Number(speed > 0)).join("");

test("a larva lies still", () => {
  expect(new Set(speedsOf("larva", 5))).toEqual(new Set([0]));
});

test.each([
  ["spiderling", 50],
  ["ladybird", 60],
  ["aphid", 55],
  ["ant", 85],
  ["earwig", 80],
  ["wingless-fruit-fly", 75],
  ["cockroach", 110],
])("a %s strolls at %d u/s, and rests", (species, speed) => {
  const speeds = speedsOf(species, 8);
  expect(Math.max(...speeds)).toBe(speed);
  expect(movesOf(speeds)).toMatch(/1{120,}0{30,}1/);
});

test.each([
  ["silverfish", 125],
  ["snail", 28],
])("a %s goes at %d u/s, and never rests", (species, speed) => {
  const speeds = speedsOf(species, 15);
  expect(Math.max(...speeds)).toBe(speed);
  expect(movesOf(speeds)).not.toMatch(/00/);
});

test("a flea flees in sprints that outrun any spider, with a breather between", () => {
  const speeds = speedsOf("flea", 1.5, wild({ at: [1300, 400], points: 3 }));
  expect([speeds[20], speeds[70]]).toEqual([182, 70]);
});

test.each([
  ["caterpillar", 30],
  ["mealworm", 30],
  ["silkworm", 36],
  ["centipede", 15],
])("a %s moves in fits: it stretches for %d ticks, and drags for as many", (species, half) => {
  expect(movesOf(speedsOf(species, 3))).toMatch(new RegExp(`^(1{${half}}0{${half}}){2}`));
});

test("a mealworm sprints at prey", () => {
  expect(Math.max(...speedsOf("mealworm", 0.6, wild({ at: [1260, 400] })))).toBe(200);
});

test.each([
  ["dry silk", {}],
  ["a slippery pond", { effect: pond.effect }],
])("a mealybug paces one strand, on %s", (_ground, arena) => {
  const game = wild({ arena });
  const mealybug = game.spawn("mealybug", [1000, 470]);
  const places = game.track(30, () => rounded(mealybug.position));
  expect(new Set(places.map(([x]) => x))).toEqual(new Set([1000]));
  expect([Math.min, Math.max].map((extreme) => extreme(...places.map(([, y]) => y)))).toEqual([400, 550]);
});

test.each(SEEDS)("a centipede turns back only at a dead end (seed %d)", (seed) => {
  const game = wild({ seed });
  const centipede = game.spawn("centipede", [1000, 470]);
  const steps = game.track(40, () => ({ ...centipede }));
  const turns = steps.slice(1).filter(({ facing }, index) => dot(facing, steps[index].facing) < -0.9);
  const isAtFrame = ({ previous: { x, y } }) => x % 2000 === 0 || y % 1200 === 0;
  expect(turns.filter((turn) => !isAtFrame(turn))).toEqual([]);
});

test.each(SEEDS)("a centipede makes for claimed strands (seed %d)", (seed) => {
  const game = wild({ seed });
  game.claim([1000, 300], "red");
  const centipede = game.spawn("centipede", [960, 400], { facing: point([1, 0]) });
  game.run({ seconds: 1.5 });
  expect(centipede.position.y).toBeLessThan(390);
});

test("a cockroach hunts its own kind", () => {
  const game = wild();
  const big = game.spawn("cockroach", [1300, 400], { points: 5 });
  game.stick(game.spawn("cockroach", [1400, 400]));
  game.runUntil(() => game.world.bugs.length === 1, 2);
  expect(big.points).toBe(9);
});

test.each(SEEDS)("leafcutters come in threes, and keep in file (seed %d)", (seed) => {
  const game = wild({ seed });
  announceBug(game.world, catalogue.species.get("leafcutter"), nearestPlace(game.world.web, point([1400, 400])));
  game.runUntil(() => game.world.bugs.length === 3);
  const [first, second, third] = game.world.bugs;
  expect([second, third].map(({ arrivedAt }) => arrivedAt - first.arrivedAt)).toEqual([48, 96]);
  const gaps = game.track(20, () =>
    Math.max(distance(first.position, second.position), distance(second.position, third.position)),
  );
  expect(Math.max(...gaps)).toBeLessThan(110);
});

import { expect, test } from "vitest";
import { offsetsFor } from "../../host/view/placing.ts";
import { between, createRandom } from "../../shared/math/random.ts";
import { sumOf } from "../../shared/math/scalar.ts";
import { add, advance, distance, magnitude, towards, vec, ZERO } from "../../shared/math/vec.ts";
import { kill } from "../../shared/sim/death.ts";
import { match } from "../support/matches.ts";
import { scene } from "../support/scene.ts";

/** Twelve spiders shuffle about on one spot for 120 frames. It returns each frame's offsets. */
function heapOf(opensHeapsWide, { elapsed = 1 / 60, middle = vec(1000, 600), dead = 0 } = {}) {
  const game = match(1, 12);
  for (const spider of game.world.spiders.slice(0, dead)) kill(game, spider);
  const random = createRandom(1);
  const frame = { game, elapsed, creatureScale: 1, silk: { offsetOf: () => ZERO } };
  const frames = [new Map()];
  for (let count = 0; count < 120; count++) {
    for (const spider of game.world.spiders)
      spider.position = add(middle, vec(between(random, [-5, 5]), between(random, [-5, 5])));
    frames.push(offsetsFor(frame, { landmarks: [], opensHeapsWide }, frames.at(-1)));
  }
  return { spiders: game.world.spiders, frames };
}

function leastGapIn(spiders, offsets) {
  const shown = spiders.map(({ id, position }) => add(position, offsets.get(id)));
  return Math.min(...shown.flatMap((one, index) => shown.slice(index + 1).map((other) => distance(one, other))));
}

test("a heap of spiders is shown apart, and keeps still", () => {
  const { spiders, frames } = heapOf(true);
  const [before, last] = frames.slice(-2);
  expect(leastGapIn(spiders, last)).toBeGreaterThan(100);
  expect(Math.max(...spiders.map(({ id }) => distance(before.get(id), last.get(id))))).toBeLessThan(25);
});

test("a heap under the scores opens about as wide on a slow machine", () => {
  const usualGapAt = (elapsed) => {
    const { spiders, frames } = heapOf(true, { elapsed, middle: vec(1000, 260) });
    return sumOf(frames.slice(-60), (offsets) => leastGapIn(spiders, offsets)) / 60;
  };
  expect(usualGapAt(1 / 15)).toBeGreaterThan(0.8 * usualGapAt(1 / 60));
});

test("where each step counts, nobody is shown far from their true place", () => {
  const { spiders, frames } = heapOf(false);
  expect(Math.max(...spiders.map(({ id }) => magnitude(frames.at(-1).get(id))))).toBeLessThan(165);
});

test("allies stand farther apart than rivals, who have to aim at each other", () => {
  const gapIf = (isCooperative) => {
    const game = scene({ spiders: ["red", "blue"].map((team) => ({ team, at: [900, 400] })) });
    const frame = { game: game.game, isCooperative, elapsed: 1 / 60, creatureScale: 1, silk: { offsetOf: () => ZERO } };
    return leastGapIn([game.red, game.blue], offsetsFor(frame, { landmarks: [] }, new Map()));
  };
  expect(gapIf(true) / gapIf(false)).toBeGreaterThan(1.2);
});

test("a ghost makes way for a living spider, which stays near its true place", () => {
  const game = scene({ spiders: ["red", "blue"].map((team) => ({ team, at: [900, 400] })) });
  kill(game.game, game.blue);
  const frame = { game: game.game, elapsed: 1 / 60, creatureScale: 1, silk: { offsetOf: () => ZERO } };
  const offsets = offsetsFor(frame, { landmarks: [] }, new Map());
  expect(leastGapIn([game.red, game.blue], offsets)).toBeGreaterThan(110);
  expect(magnitude(offsets.get(game.red.id))).toBeLessThan(magnitude(offsets.get(game.blue.id)) / 5);
});

test("a spider comes back at its true place, however far its ghost had drifted", () => {
  const game = scene();
  kill(game.game, game.red);
  game.runUntil(() => game.red.locomotion.kind !== "dead");
  const frame = { game: game.game, elapsed: 1 / 60, creatureScale: 1, silk: { offsetOf: () => ZERO } };
  const offsets = offsetsFor(frame, { landmarks: [] }, new Map([[game.red.id, vec(400, 0)]]));
  expect(magnitude(offsets.get(game.red.id))).toBeLessThan(5);
});

test("ghosts in a heap do not hide each other", () => {
  const { spiders, frames } = heapOf(true, { middle: vec(1000, 260), dead: 6 });
  expect(leastGapIn(spiders, frames.at(-1))).toBeGreaterThan(100);
});

test("bugs on one spot are shown apart", () => {
  const game = scene({ spiders: [] });
  const bugs = [0, 1].map(() => game.spawn("fruit-fly", [900, 400]));
  const frame = { game: game.game, elapsed: 1 / 60, creatureScale: 1, silk: { offsetOf: () => ZERO } };
  const offsets = offsetsFor(frame, { landmarks: [] }, new Map());
  expect(distance(...bugs.map(({ id }) => offsets.get(id)))).toBeGreaterThan(50);
});

test.each([
  [40, true],
  [110, false],
])("a spider %i u from the middle of a zone is shown in it: %s", (gap, isInside) => {
  const game = scene({ spiders: [{ team: "red", at: [900 + gap, 400] }] });
  const frame = { game: game.game, elapsed: 1 / 60, creatureScale: 1, silk: { offsetOf: () => ZERO } };
  const zone = { x: 900, y: 400, radius: 100, isZone: true };
  const shown = add(game.red.position, offsetsFor(frame, { landmarks: [zone] }, new Map()).get(game.red.id));
  const clearance = distance(shown, zone) - zone.radius;
  expect([clearance < 0, clearance > 25]).toEqual([isInside, !isInside]);
});

test("a heap does not spread over a predator, nor put anyone farther from it than they are", () => {
  const game = scene({ spiders: ["red", "blue"].map((team) => ({ team, at: [900, 400] })) });
  const frame = { game: game.game, elapsed: 1 / 60, creatureScale: 1, silk: { offsetOf: () => ZERO } };
  const shownRed = () => add(game.red.position, offsetsFor(frame, { landmarks: [] }, new Map()).get(game.red.id));
  const hornet = game.spawn("hornet", [900, 400]);
  hornet.position = vec(1800, 900);
  const unafraid = shownRed();
  hornet.position = advance(game.red.position, towards(game.red.position, unafraid), 110);
  expect(distance(unafraid, hornet.position)).toBeLessThan(60);
  expect(distance(shownRed(), hornet.position)).toBeCloseTo(110, 0);
});

test("a crowd stands wider than it stands tall, to leave room for its name tags", () => {
  const gapAlong = (way) => {
    const game = match(1, 12);
    const [one, other, ...rest] = game.world.spiders;
    for (const [index, spider] of rest.entries()) spider.position = vec(300 + 250 * index, 1150);
    [one.position, other.position] = [vec(1000, 600), advance(vec(1000, 600), way, 120)];
    const frame = { game, elapsed: 1 / 60, creatureScale: 1, silk: { offsetOf: () => ZERO } };
    return leastGapIn([one, other], offsetsFor(frame, { landmarks: [] }, new Map()));
  };
  expect(gapAlong(vec(1, 0)) / gapAlong(vec(0, 1))).toBeCloseTo(1.35, 1);
});

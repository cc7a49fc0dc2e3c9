import { expect, test } from "vitest";
import { frog } from "../../../shared/modes/frog/mode.ts";
import { SECONDS } from "../../../shared/modes/frog/state.ts";
import { seatRiders } from "../../../shared/modes/frog/turns.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { RIGHT, sceneOf, UP } from "../../support/scene.ts";

/** Red is on the frog and ready, and blue is at the hub, straight above it. The flies are out of the way. */
function pond(setup = {}) {
  const scene = sceneOf(frog.rules, { spiders: [{}, { at: [960, 430] }], ...setup });
  scene.state.turnEndsAt = ticks(SECONDS);
  scene.state.flies = scene.state.flies.map((fly) => ({ ...fly, x: 96, y: 440 }));
  seatRiders(scene.game, [scene.red]);
  scene.run({ seconds: 1 });
  return scene;
}

test.each([
  [false, 0.65],
  [true, 0.9],
])("a lick has a warning (casting %s), scores two, and its catch is soon back", (casting, warning) => {
  const scene = pond({ casting });
  scene.tap(scene.red, UP);
  expect(scene.runUntil(() => scene.happened("caught").length > 0)).toBeCloseTo(warning, 1);
  expect(scene.red.tally.merit).toBe(2);
  expect(scene.runUntil(() => scene.blue.locomotion.kind !== "riding")).toBeLessThan(2);
});

test("the tongue goes where it warned, so a spider can get away", () => {
  const scene = pond();
  scene.tap(scene.red, UP);
  scene.steer(scene.red, [0.3, -1]);
  scene.run({ seconds: 0.3 });
  scene.jump(scene.blue, RIGHT);
  scene.run({ seconds: 0.6 });
  expect(scene.happened("caught")).toEqual([]);
  expect(scene.happened("dodged")).toHaveLength(1);
});

test.each([
  ["a teammate", { team: "red" }],
  ["an assisted spider, the first time", { assisted: true }],
])("the tongue spares %s", (_who, change) => {
  const scene = pond();
  Object.assign(scene.blue, change);
  scene.tap(scene.red, UP);
  scene.run({ seconds: 1.2 });
  expect(scene.happened("struck")).toHaveLength(1);
  expect(scene.happened("caught")).toEqual([]);
});

test("a golden fly comes to whoever is well behind, and is worth five", () => {
  const scene = pond();
  scene.red.tally.merit = 20;
  scene.state.flies.pop();
  scene.run({ ticks: 1 });
  const { x, y } = scene.state.flies.find(({ isGolden }) => isGolden);
  scene.put(scene.blue, [x, y]);
  scene.run({ ticks: 1 });
  expect(scene.blue.tally.merit).toBe(5);
});

test.each([2, 5, 14])("each of %i players rides for as long as the rest", (players) => {
  const scene = sceneOf(frog.rules, { spiders: Array(players).fill({}) });
  const riders = scene.track(SECONDS, () => scene.state.frogs.map(({ rider }) => rider)).flat();
  const spells = scene.world.spiders.map(({ player }) => riders.filter((rider) => rider === player).length);
  expect(Math.min(...spells)).toBeGreaterThan(ticks(8));
  expect(Math.max(...spells) - Math.min(...spells)).toBeLessThanOrEqual(2);
});

test("a rider may leave in mid-strike, and a latecomer gets a turn", () => {
  const scene = sceneOf(frog.rules, { spiders: [{}, {}, {}] });
  scene.runUntil(() => scene.happened("warned").length > 0);
  scene.change(
    { type: "leave", player: scene.state.frogs[0].rider },
    { type: "join", player: { id: 9, team: "pink" } },
  );
  scene.run({ seconds: 30 });
  expect(scene.happened("mounted").map(({ player }) => player)).toContain(9);
});

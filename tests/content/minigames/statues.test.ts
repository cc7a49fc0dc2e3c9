import { expect, test } from "vitest";
import { distance } from "../../../shared/math/vec.ts";
import { legBetween, nextLeg } from "../../../shared/modes/statues/flags.ts";
import { statues } from "../../../shared/modes/statues/mode.ts";
import { gazeOf } from "../../../shared/modes/statues/owl.ts";
import { legOf } from "../../../shared/modes/statues/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { point, RIGHT, sceneOf } from "../../support/scene.ts";

/** Red is on the left spoke, with its flag at the hub. The owl looks from 1.5 s to 3 s. */
function race() {
  const scene = sceneOf(statues.rules, { spiders: [{ at: [96, 610] }, {}] });
  scene.state.legs[scene.red.player] = legBetween(scene.world, scene.red.position, point([960, 610]));
  scene.state.watch = { hidesAt: 0, peeksAt: ticks(0.7), looksAt: ticks(1.5), endsAt: ticks(3) };
  scene.steer(scene.red, RIGHT);
  return scene;
}

test("a spider that moves under the owl's eye goes back to its last flag, once, and loses the way that it had come", () => {
  const scene = race();
  scene.run({ seconds: 1.4 });
  expect(scene.red.tally.merit).toBeGreaterThan(2);
  scene.run({ seconds: 1.55 });
  expect(scene.happened("seen")).toHaveLength(1);
  expect(scene.red.position.x).toBeCloseTo(96);
  expect(scene.red.tally.merit).toBe(0);
  scene.run({ seconds: 0.4 });
  expect(scene.red.position.x).toBeGreaterThan(130);
});

test.each(["steer", "press"])("a spider that stops in time is safe (%s)", (stop) => {
  const scene = race();
  scene.run({ seconds: 1.4 });
  scene[stop](scene.red);
  scene.run({ seconds: 1.6 });
  expect(scene.happened("seen")).toEqual([]);
  expect(scene.happened("dared")).toHaveLength(1);
});

test("assist forgives a first slip", () => {
  const scene = race();
  scene.red.assisted = true;
  scene.run({ seconds: 3 });
  expect(scene.happened("seen")).toEqual([]);
  expect(scene.seen("bumped")).toHaveLength(1);
});

test("a flag is worth ten, and then moves on", () => {
  const scene = race();
  scene.state.watch.peeksAt = scene.state.watch.looksAt = scene.state.watch.endsAt = ticks(30);
  scene.runUntil(() => scene.happened("reached").length > 0);
  expect(scene.red.tally.merit).toBe(10);
  expect(distance(legOf(scene.world, scene.red).flag, scene.red.position)).toBeGreaterThan(500);
});

test("the leader's next flag is farther than a straggler's", () => {
  const scene = race();
  scene.run({ ticks: 1 });
  scene.red.tally.merit = 10;
  const [leader, straggler] = [scene.red, scene.blue].map((spider) => nextLeg(scene.world, spider));
  expect(distance(leader.from, leader.flag)).toBeGreaterThan(2 * distance(straggler.from, straggler.flag));
});

test.each([
  [false, 0.75],
  [true, 1],
])("every look has a warning (casting %s), and some peeks are bluffs", (casting, least) => {
  const scene = sceneOf(statues.rules, { spiders: [], casting });
  const gazes = scene.track(60, () => gazeOf(scene.world)[0]).join("");
  expect(gazes).not.toContain("hl");
  for (const peek of gazes.match(/p+(?=l)/g)) expect(peek.length).toBeGreaterThanOrEqual(ticks(least));
  expect(scene.happened("bluffed").length).toBeGreaterThan(0);
});

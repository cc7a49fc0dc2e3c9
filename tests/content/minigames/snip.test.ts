import { expect, test } from "vitest";
import { snip } from "../../../shared/modes/snip/mode.ts";
import { handicapOf, openScissors } from "../../../shared/modes/snip/scissors.ts";
import { isCaught, isWasp, survivorsIn } from "../../../shared/modes/snip/state.ts";
import { frameworkLengthOf } from "../../../shared/sim/web/graph.ts";
import { DOWN, LEFT, point, RIGHT, sceneOf } from "../../support/scene.ts";

const PLACES = [
  [712, 487],
  [1340, 574],
  [990, 390],
];

/** No wild scissors come unless they are asked for. */
function quiet(count = 3) {
  const scene = sceneOf(snip.rules, { spiders: PLACES.slice(0, count).map((at) => ({ at })), timeLimitSeconds: 45 });
  for (const notes of Object.values(scene.state.notes)) notes.wildAt = 1e9;
  return scene;
}

function threaten(scene, spider, seconds = 1) {
  openScissors(scene.game, spider.position, seconds, null);
  scene.state.notes[spider.player].wildAt = 1e9;
  scene.run({ ticks: 1 });
}

function makeWasp(scene, spider) {
  threaten(scene, spider);
  scene.runUntil(() => isWasp(spider));
  scene.run({ seconds: 0.5 });
}

test("wild scissors give a warning, and a spider that stays falls and comes back as a wasp", () => {
  const scene = quiet();
  scene.state.notes[1].wildAt = 0;
  expect(scene.runUntil(() => scene.seen("died").length > 0)).toBeGreaterThan(1.5);
  expect(scene.runUntil(() => isWasp(scene.red))).toBeLessThan(1);
  const points = scene.red.tally.merit;
  scene.run({ seconds: 2 });
  expect([scene.red.tally.merit, scene.blue.tally.merit]).toEqual([points, 4]);
});

test("a caught spider cannot walk away, but can jump", () => {
  const scene = quiet();
  threaten(scene, scene.red);
  const { position } = scene.red;
  scene.walk(scene.red, DOWN, 0.5);
  expect(scene.red.position).toEqual(position);
  scene.jump(scene.red, LEFT);
  scene.run({ seconds: 1 });
  expect(scene.seen("died")).toEqual([]);
});

test.each([
  [0, 2],
  [10, 8],
])("a wasp that is %i behind its victim earns %i, and has one pair of scissors", (lead, points) => {
  const scene = quiet();
  makeWasp(scene, scene.red);
  scene.red.tally.merit = lead > 0 ? 0 : 20;
  scene.blue.tally.merit = lead;
  scene.red.position = point([1260, 574]);
  scene.tap(scene.red, RIGHT);
  expect(isCaught(scene.world, scene.blue)).toBe(true);
  scene.red.position = scene.green.position;
  scene.tap(scene.red, RIGHT);
  expect(isCaught(scene.world, scene.green)).toBe(false);
  scene.runUntil(() => scene.happened("dropped").length > 0);
  expect(scene.happened("dropped")).toMatchObject([{ player: 1, amount: points }]);
  expect(scene.happened("outlasted")).toMatchObject([{ player: 3 }]);
});

test("when the last spider falls the wasps land, and it is the next wasp", () => {
  const scene = quiet(2);
  makeWasp(scene, scene.red);
  makeWasp(scene, scene.blue);
  expect(survivorsIn(scene.world)).toEqual([scene.red]);
});

test("a lone player comes straight back", () => {
  const scene = quiet(1);
  threaten(scene, scene.red);
  scene.run({ seconds: 2.1 });
  expect([scene.red.tally.deaths, survivorsIn(scene.world)]).toEqual([1, [scene.red]]);
});

test("the leader gets less warning than those behind", () => {
  const { world, red, blue } = quiet();
  red.tally.merit = 9;
  expect(handicapOf(world, red)).toBeLessThan(1);
  expect(handicapOf(world, blue)).toBeGreaterThan(1);
});

test("assist tosses a spider to safety once", () => {
  const scene = quiet();
  scene.red.assisted = true;
  for (const deaths of [0, 1]) {
    threaten(scene, scene.red);
    scene.run({ seconds: 2 });
    expect(scene.red.tally.deaths).toBe(deaths);
  }
});

test("the web grows back whole, even from its hub", () => {
  const scene = quiet();
  const { web } = scene.world;
  const length = frameworkLengthOf(web);
  for (const at of [point([960, 553]), point([391, 515])]) openScissors(scene.game, at, 0.5, null);
  scene.run({ seconds: 1 });
  expect(frameworkLengthOf(web)).toBeLessThan(0.9 * length);
  scene.run({ seconds: 2 });
  expect(frameworkLengthOf(web) / length).toBeCloseTo(1, 2);
});

import { expect, test } from "vitest";
import { scoreOf } from "../../../shared/modes/minigame.ts";
import { addFlock } from "../../../shared/modes/round-up/flocks.ts";
import { roundUp } from "../../../shared/modes/round-up/mode.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { DOWN, LEFT, point, sceneOf } from "../../support/scene.ts";

const CORNER = [1750, 945];

/** One flock is in play. The rest never come down, so no more arrive. */
function pasture(flockAt, red, blue = CORNER) {
  const scene = sceneOf(roundUp.rules, { spiders: [{ at: red }, { at: blue }], timeLimitSeconds: 45 });
  for (let flock = 0; flock < 4; flock++) addFlock(scene.world, point(flockAt));
  for (const aphid of scene.state.aphids) aphid.landsAt = aphid.id < 4 ? 0 : 1e9;
  return scene;
}

const scoresIn = ({ world }) => ["red", "blue"].map((team) => scoreOf(world, team));

test("a walk behind a flock drives it into the pen as one haul, and claims no silk", () => {
  const scene = pasture([690, 553], [900, 553]);
  scene.walk(scene.red, LEFT, 3.5);
  expect(scoresIn(scene)).toEqual([4, 0]);
  expect(scene.happened("penned").map(({ amount }) => amount)).toEqual([1, 2, 3, 4]);
  expect([...scene.world.web.strands.values()].filter(({ claim }) => claim)).toEqual([]);
});

test("aphids that are left alone stay out of the pens", () => {
  const scene = pasture([600, 553], CORNER);
  scene.run({ seconds: 12 });
  expect(scoresIn(scene)).toEqual([0, 0]);
});

test("an aphid counts for the pen that it ends in, and no keeper can turn it from the gate", () => {
  const scene = pasture([420, 553], CORNER, [300, 553]);
  Object.assign(scene.state.aphids[0], { position: point([420, 553]), herder: scene.blue.player });
  scene.run({ seconds: 1 });
  expect(scene.happened("gifted").length).toBeGreaterThan(0);
  expect(scene.state.pens.red.points).toBeGreaterThan(0);
});

test("a jump's silk traps one fleeing aphid for its own side", () => {
  const scene = pasture([740, 520], CORNER, [680, 414]);
  for (const aphid of scene.state.aphids) aphid.landsAt += ticks(0.5);
  scene.jump(scene.blue, DOWN);
  scene.put(scene.blue, CORNER);
  scene.put(scene.red, [880, 553]);
  scene.runUntil(() => scene.state.pens.blue.points > 0, 6);
  expect(scene.happened("trapped")).toMatchObject([{ player: scene.blue.player }]);
});

test("joining changes no side's score, and an outnumbered spider scares from farther off", () => {
  const scene = pasture([960, 553], CORNER, [1215, 553]);
  const [aphid] = scene.state.aphids;
  const isScared = () => {
    aphid.position = point([960, 553]);
    scene.run({ ticks: 1 });
    return aphid.isScared;
  };
  scene.state.pens.red.points = 7;
  expect(isScared()).toBe(false);
  scene.change({ type: "join", player: { id: 3, team: "red", assisted: false } });
  expect(isScared()).toBe(true);
  expect(scoresIn(scene)).toEqual([7, 0]);
});

test("late flocks have a gold aphid, and come down nearer the losing side's pen", () => {
  const scene = sceneOf(roundUp.rules, { spiders: [{ at: CORNER }, { at: CORNER }], timeLimitSeconds: 45 });
  scene.state.pens.blue.points = 10;
  scene.world.tick = ticks(35);
  scene.run({ ticks: 5 });
  expect(scene.state.aphids.map(({ worth }) => worth)).toEqual([5, 1, 1, 1, 5, 1, 1, 1]);
  expect(scene.state.aphids.every(({ position }) => position.x < 960)).toBe(true);
});

import { expect, test } from "vitest";
import { distance } from "../../../shared/math/vec.ts";
import { dewdrops } from "../../../shared/modes/dewdrops/mode.ts";
import { dewTuning } from "../../../shared/modes/dewdrops/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { gapToWeb } from "../../../shared/sim/web/nearby.ts";
import { LEFT, RIGHT, sceneOf, UP } from "../../support/scene.ts";

const NEVER = 1e9;
const ON_SPOKE = [600, 537];

const play = (spiders) => sceneOf(dewdrops.rules, { spiders, timeLimitSeconds: dewTuning.seconds });

/** Only what a test lays is there. */
function bare(spiders, drops = {}) {
  const game = play(spiders);
  Object.assign(game.state, { dew: [], gold: [], dewDueAt: NEVER, goldDueAt: NEVER }, drops);
  return game;
}

const drop = (x, y, ripeAt = 0) => ({ x, y, ripeAt });

test("each drop of a row scores one, and the run counts up", () => {
  const game = bare([{ at: [460, 533] }], { dew: [540, 600, 660].map((x) => drop(x, 537)) });
  game.walk(game.red, RIGHT, 1.4);
  expect(game.red.tally.merit).toBe(3);
  expect(game.happened("sipped").map(({ amount }) => amount)).toEqual([1, 2, 3]);
});

test("a drop cannot be had until it is ripe, and a dead heat goes to whoever has less", () => {
  const game = bare([{ at: ON_SPOKE }, { at: ON_SPOKE }], { dew: [drop(600, 537, 20)] });
  game.red.tally.merit = 5;
  game.run({ ticks: 19 });
  expect(game.state.dew).toHaveLength(1);
  game.run({ ticks: 1 });
  expect([game.red.tally.merit, game.blue.tally.merit]).toEqual([5, 1]);
});

test.each([
  [0, 5],
  [dewTuning.giant.fromSeconds, 20],
])("at %i s a jump through gold scores %i, and a walk past it nothing", (seconds, worth) => {
  const game = bare([{ at: [660, 539] }], { gold: [drop(600, 490)] });
  game.world.tick = ticks(seconds);
  game.walk(game.red, LEFT, 0.35);
  expect(game.red.tally.merit).toBe(0);
  game.jump(game.red, UP);
  expect(game.red.tally.merit).toBe(worth);
});

test("assist reaches farther", () => {
  const game = bare([{ at: ON_SPOKE }], { dew: [drop(652, 539)] });
  game.run({ ticks: 1 });
  expect(game.red.tally.merit).toBe(0);
  game.red.assisted = true;
  game.run({ ticks: 1 });
  expect(game.red.tally.merit).toBe(1);
});

test("at first all dew is on the silk, later gold hangs in the gaps, and standing still earns nothing", () => {
  const game = play([{}, {}, {}]);
  game.run({ seconds: dewTuning.gold.fromSeconds - 0.1 });
  expect(game.state.gold).toEqual([]);
  expect(Math.max(...game.state.dew.map((dew) => gapToWeb(game.world.web, dew)))).toBeLessThan(1);
  game.run({ seconds: 5 });
  expect(game.state.gold).toHaveLength(3);
  expect(Math.min(...game.state.gold.map((gold) => gapToWeb(game.world.web, gold)))).toBeGreaterThan(40);
  expect(game.world.spiders.map(({ tally }) => tally.merit)).toEqual([0, 0, 0]);
});

test("gold favours whoever is behind", () => {
  const game = bare([{ at: [400, 530] }, { at: [1500, 570] }]);
  game.red.tally.merit = 30;
  const nearBlue = Array.from({ length: 40 }, () => {
    Object.assign(game.state, { gold: [], goldDueAt: 0 });
    game.run({ ticks: 1 });
    return game.state.gold[0];
  }).filter((gold) => distance(gold, game.blue.position) < distance(gold, game.red.position));
  expect(nearBlue.length).toBeGreaterThan(30);
});

test("a jump onto a rival hurts nobody, and claims nothing", () => {
  const game = bare([{ at: ON_SPOKE, points: 9 }, { at: [600, 358] }]);
  game.jump(game.red, UP);
  game.run({ seconds: 1 });
  expect(game.seen("landed")).toHaveLength(1);
  expect(game.seen("died")).toEqual([]);
  expect([...game.world.web.strands.values()].filter(({ claim }) => claim)).toEqual([]);
});

import { expect, test } from "vitest";
import { distance } from "../../../shared/math/vec.ts";
import { hotSpark } from "../../../shared/modes/hot-spark/mode.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { RIGHT, sceneOf } from "../../support/scene.ts";

const APART = [{ at: [300, 575] }, { at: [1100, 594] }, { at: [1700, 607] }];

const start = (spiders = APART) => sceneOf(hotSpark.rules, { spiders, timeLimitSeconds: 45 });
const holdersOf = (game) => game.state.sparks.map(({ holder }) => holder);

function withRedHolding(spiders) {
  const game = start(spiders);
  game.state.sparks = [{ holder: game.red.player, from: null, thrownAt: -1, readyAt: 0 }];
  return game;
}

test("a touch passes the spark, and it cannot come straight back", () => {
  const game = withRedHolding();
  game.steer(game.red, RIGHT);
  game.runUntil(() => game.happened("passed").length > 0, 5);
  game.steer(game.red);
  game.put(game.red, [game.blue.position.x + 30, 594]);
  game.run({ seconds: 1.2 });
  expect(holdersOf(game)).toEqual([game.blue.player]);
  game.run({ seconds: 0.2 });
  expect(holdersOf(game)).toEqual([game.red.player]);
});

test("a spark reaches farther the longer it is held", () => {
  const game = withRedHolding([{ at: [1000, 592] }, { at: [1150, 595] }]);
  expect(game.runUntil(() => game.happened("passed").length > 0)).toBeCloseTo(2.4, 1);
});

test("only those without a spark score, and a pop halves its holder's points and throws it across the web", () => {
  const game = withRedHolding();
  const from = game.red.position;
  game.red.tally.merit = 12;
  game.run({ seconds: 10.9 });
  expect([game.red.tally.merit, Math.round(game.blue.tally.merit)]).toEqual([6, 10]);
  expect(distance(game.red.position, from)).toBeGreaterThan(300);
});

test("the next spark falls on whoever is ahead", () => {
  const game = withRedHolding();
  game.green.tally.merit = 1;
  game.run({ seconds: 11.1 });
  expect(holdersOf(game)).toEqual([game.green.player]);
});

test("a holder outruns the others, and a dash must rest", () => {
  const game = withRedHolding();
  const [red, blue] = [game.red.position, game.blue.position];
  for (const spider of [game.red, game.blue]) game.steer(spider, RIGHT);
  game.run({ seconds: 0.2 });
  expect(distance(red, game.red.position) / distance(blue, game.blue.position)).toBeCloseTo(1.45);
  for (let tap = 0; tap < ticks(3); tap++) game.tap(game.green, [-1, 0]);
  expect(game.happened("dashed")).toHaveLength(2);
});

test("assist turns the first touch into a bump", () => {
  const game = withRedHolding([{ at: [1000, 592] }, { at: [1050, 593] }]);
  game.blue.assisted = true;
  game.run({ seconds: 1 });
  expect([holdersOf(game), game.seen("bumped").length]).toEqual([[game.red.player], 1]);
});

test("a spark whose holder leaves is dealt again, unless it is about to pop", () => {
  const [early, late] = [withRedHolding(), withRedHolding()];
  late.run({ seconds: 8 });
  for (const game of [early, late]) game.change({ type: "leave", player: game.red.player });
  expect([holdersOf(early).length, holdersOf(late).length]).toEqual([1, 0]);
});

test.each([
  [0, 0],
  [1, 5],
  [6, 10],
  [16, 20],
])("%i players see %i pops before the bell", (players, pops) => {
  const game = start(Array.from({ length: players }, () => ({})));
  game.runUntil(() => game.world.outcome, 46);
  expect(game.happened("popped")).toHaveLength(pops);
});

test("the web is the same for a party of any size", () => {
  const parties = Array.from({ length: 17 }, (_, length) => Array.from({ length }, () => ({})));
  expect(new Set(parties.map((party) => start(party).world.web.strands.size))).toEqual(new Set([61]));
});

import { expect, test } from "vitest";
import { distance } from "../../../shared/math/vec.ts";
import { crown } from "../../../shared/modes/crown/mode.ts";
import { DOWN, LEFT, RIGHT, sceneOf, UP } from "../../support/scene.ts";

const IN_LINE = [{ at: [720, 590] }, { at: [880, 590] }, { at: [1700, 590] }];

const start = (spiders) => sceneOf(crown.rules, { spiders, timeLimitSeconds: 45 });
const wearersOf = (game) => game.state.crowns.map(({ wearer }) => wearer);

function withBlueCrowned(spiders = IN_LINE) {
  const game = start(spiders);
  game.state.crowns = [{ wearer: game.blue.player, at: game.blue.position, since: 0, worth: 1 }];
  return game;
}

test("two players start equally far from the crown, and the first to reach it wears it", () => {
  const game = start([{}, {}]);
  const [{ at }] = game.state.crowns;
  expect(distance(game.red.position, at)).toBeCloseTo(distance(game.blue.position, at));
  game.steer(game.red, game.red.position.x < at.x ? RIGHT : LEFT);
  game.runUntil(() => game.happened("found").length > 0, 5);
  expect(wearersOf(game)).toEqual([game.red.player]);
});

test("a pounce steals the crown and bounces the thief clear, and leaves no silk", () => {
  const game = withBlueCrowned();
  const strands = game.world.web.strands.size;
  game.jump(game.red, RIGHT);
  expect(wearersOf(game)).toEqual([game.red.player]);
  expect(distance(game.red.position, game.blue.position)).toBeGreaterThan(200);
  game.jump(game.green, [-1, 1]);
  expect([game.green.tally.jumps, game.world.web.strands.size]).toEqual([1, strands]);
});

test("walking into the wearer steals nothing, and nor does a teammate's pounce", () => {
  const [walked, teamed] = [withBlueCrowned(), withBlueCrowned()];
  walked.walk(walked.red, RIGHT, 1);
  teamed.red.team = teamed.blue.team;
  teamed.jump(teamed.red, RIGHT);
  expect([walked, teamed].flatMap(wearersOf)).toEqual([walked.blue.player, teamed.blue.player]);
});

test("a crown pays a point a second, and double at the end", () => {
  const game = withBlueCrowned();
  game.runUntil(() => game.world.outcome, 46);
  expect(game.blue.tally.merit).toBeCloseTo(33 + 2 * 12, 1);
  expect(game.world.outcome.winners).toEqual(["blue"]);
});

test("a thief who is far behind reaches farther, and is paid more", () => {
  const apart = [{ at: [720, 590] }, { at: [1090, 590] }];
  const [level, behind] = [withBlueCrowned(apart), withBlueCrowned(apart)];
  behind.blue.tally.merit = 20;
  for (const game of [level, behind]) game.jump(game.red, RIGHT);
  expect(wearersOf(level)).toEqual([level.blue.player]);
  expect(behind.state.crowns).toMatchObject([{ wearer: behind.red.player, worth: 4 }]);
});

test("a long reign slows the wearer's walk and its jumps", () => {
  const game = withBlueCrowned();
  const stride = (way) => {
    const from = game.blue.position;
    game.walk(game.blue, way, 0.2);
    return distance(from, game.blue.position);
  };
  const fresh = stride(LEFT);
  game.run({ seconds: 6 });
  expect(stride(RIGHT) / fresh).toBeCloseTo(0.55);
  game.jump(game.blue, UP);
  game.run({ seconds: 2 });
  expect(game.plan(game.blue, DOWN).reason).toBe("resting");
});

test("a crown that nobody fetches finds a wearer, so a game has one winner", () => {
  const game = start([{}, {}]);
  game.runUntil(() => game.world.outcome, 46);
  expect(game.world.outcome.winners).toHaveLength(1);
});

test("a leaver drops the crown, and the crowns follow the size of the room", () => {
  const game = withBlueCrowned();
  game.change({ type: "leave", player: game.blue.player });
  expect(wearersOf(game)).toEqual([null]);
  const ids = Array.from({ length: 14 }, (_, index) => 10 + index);
  game.change(...ids.map((id) => ({ type: "join", player: { id, team: "pink", assisted: false } })));
  expect(game.state.crowns).toHaveLength(4);
  game.change(...[1, 3, ...ids].map((player) => ({ type: "leave", player })));
  expect(wearersOf(game)).toEqual([null]);
});

test("the web is the same for a party of any size", () => {
  const parties = Array.from({ length: 17 }, (_, length) => Array.from({ length }, () => ({})));
  expect(new Set(parties.map((party) => start(party).world.web.strands.size))).toEqual(new Set([48]));
});

test("a late player rests for less by their delay, as a wearer and as a victim", () => {
  const restsWith = (delayTicks) => {
    const [worn, robbed] = [withBlueCrowned(), withBlueCrowned()];
    for (const game of [worn, robbed]) game.blue.delayTicks = delayTicks;
    worn.jump(worn.blue, UP);
    robbed.jump(robbed.red, RIGHT);
    return [worn.blue.jumpReadyAt, robbed.blue.jumpReadyAt];
  };
  expect(restsWith(9)).toEqual(restsWith(0).map((tick) => tick - 9));
});

import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { SKILLS } from "../../../shared/bots/skills.ts";
import { say } from "../../../shared/browser/say.ts";
import { createRandom } from "../../../shared/math/random.ts";
import { blight } from "../../../shared/modes/blight/mode.ts";
import { hashWorld, restoreGame, saveWorld } from "../../../shared/sim/snapshot.ts";
import { step } from "../../../shared/sim/step.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { sceneOf } from "../../support/scene.ts";

const { options, record } = blight;

function finished(level, { isWon, nestHealth = isWon ? 0.401 : -0.01 }) {
  const { world, state, game } = sceneOf(blight.rules, { options: { level } });
  Object.assign(state, { nestHealth, nestStrikes: 3, nestHurtAt: ticks(125), hasQueenCome: isWon });
  for (const source of state.sources.slice(isWon ? 0 : 2)) source.health = 0;
  world.tick = ticks(125.5);
  step(game);
  return world;
}

const resultOf = (world) => blight.result({ world, outcome: world.outcome, deedsOf: () => ({ mined: 1 }) });

describe("options", () => {
  test.each([
    [{}, [], 1],
    [{}, [1, 2, 4], 3],
    [{}, [1, 2, 3, 4, 5], 5],
    [{ level: 1 }, [1, 2], 1],
  ])("with %j chosen and %j won, the level is %i", (chosen, won, level) => {
    expect(options.settle(chosen, { record: won })).toEqual({ level, drawn: null });
  });

  test("the offer names each level, and marks those that have been won", () => {
    const [{ knot, choices }] = options.offers({ level: 2 }, { record: [2] });
    expect([knot.title, knot.shown].map(say)).toEqual(["Level 2, won", "Bean Poles"]);
    expect(choices.slice(0, 2).map(({ label, isChosen, sets }) => [say(label), isChosen, sets])).toEqual([
      ["1. Cabbage Row", false, { level: 1, drawn: null }],
      ["2. Bean Poles (won)", true, { level: 2, drawn: null }],
    ]);
  });

  test("only a level that exists can be in the address, or be stored", () => {
    expect(["0", "5", "6", "1.5"].map(options.address.level.parse)).toEqual([null, { level: 5 }, null, null]);
    expect([0, 5, 6, 1.5].map((level) => v.is(options.schema, { level }))).toEqual([false, true, false, false]);
  });
});

test("the record lists each level that has been won, once", () => {
  const won = Object.freeze([3]);
  expect(record.after(won, finished(1, { isWon: true }))).toEqual([3, 1]);
  expect(record.after(won, finished(3, { isWon: true }))).toEqual([3]);
  expect(record.after(won, finished(1, { isWon: false }))).toEqual([3]);
  expect([record.key, record.version, v.is(record.schema, won)]).toEqual(["blight-levels-won", 1, true]);
});

describe("the result", () => {
  const WON = "The queen fell after 2:05, with 41% of the eggs left.";

  test.each([
    [1, true, 2, ["Cabbage Row is saved!", WON, "Next level"]],
    [5, true, 5, ["The blight is beaten!", WON, "Play again"]],
    [5, false, 5, ["The eggs are eaten", "Compost Keep: 2 of 4 monsters were left.", "Try again"]],
  ])("of level %i, won: %s, leads to level %i", (level, isWon, next, words) => {
    const result = resultOf(finished(level, { isWon }));
    expect([result.headline, result.reason, result.again].map(say)).toEqual(words);
    expect([result.ending, result.next]).toEqual([isWon ? "cleared" : "nest", { level: next }]);
  });

  test("gives each player an award", () => {
    const [{ place, players }] = resultOf(finished(1, { isWon: true })).standings;
    expect([place, players.map(({ award }) => say(award))]).toEqual([1, ["Gem baron"]]);
  });
});

test("a world that is saved and restored at any of several points plays on to the same hash", () => {
  const { game, world } = sceneOf(blight.rules, { options: { level: 5 }, spiders: [{}, {}, {}] });
  const bots = world.spiders.map(({ player }) => [player, blight.bot(player, SKILLS.normal, createRandom(player), 0)]);
  const restored = [];
  const seen = new Set();
  while (world.tick < ticks(100)) {
    if (world.tick % ticks(17) === 1) restored.push(restoreGame(game.content, saveWorld(world)));
    const commands = bots.map(([player, bot]) => [player, bot.command(game)]);
    for (const { what } of step(game, { commands })) seen.add(what);
    for (const copy of restored) step(copy, { commands });
  }
  expect([...seen]).toEqual(expect.arrayContaining(["built", "splat", "lobbed", "stomped"]));
  expect(restored.map((copy) => hashWorld(copy.world))).toEqual(Array(6).fill(hashWorld(world)));
});

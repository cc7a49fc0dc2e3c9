import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { playersFor } from "../../../scripts/support/players.ts";
import { SKILLS } from "../../../shared/bots/skills.ts";
import { say } from "../../../shared/browser/say.ts";
import { createRandom } from "../../../shared/math/random.ts";
import { createMatch } from "../../../shared/modes/match-start.ts";
import { showtime } from "../../../shared/modes/showtime/mode.ts";
import { hashWorld, restoreGame, saveWorld } from "../../../shared/sim/snapshot.ts";
import { step } from "../../../shared/sim/step.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { showOf } from "./show-scene.ts";

const { schema, settle, offers, address } = showtime.options;
const ANN = { id: 7, name: "Ann" };
const occasion = (changes) => ({ matchesPlayed: 1, people: [ANN], playerCount: 2, ...changes });

describe("the options", () => {
  test("the stars visit in turn unless one is chosen, and the cold open does not move them on", () => {
    const levels = (chosen) =>
      [0, 1, 2, 3, 4, 5].map((matchesPlayed) => settle(chosen, occasion({ matchesPlayed })).level);
    expect(levels({})).toEqual([1, 1, 2, 3, 4, 1]);
    expect(levels({ level: 3 })).toEqual([3, 3, 3, 3, 3, 3]);
  });

  test.each([
    [
      "is here",
      {},
      7,
      [
        ["computer", false],
        ["7", true],
      ],
    ],
    ["has gone", { people: [] }, null, [["computer", true]]],
    ["is alone", { playerCount: 1 }, null, [["computer", true]]],
  ])("a lead who %s", (_name, changes, lead, choices) => {
    const values = settle({ lead: 7 }, occasion(changes));
    const offer = offers(values, occasion(changes)).find(({ id }) => id === "lead");
    expect([showtime.lead(values), offer.choices.map(({ id, isChosen }) => [id, isChosen])]).toEqual([lead, choices]);
  });

  test("only a star that exists can be stored, or asked for in the address", () => {
    const stored = [{}, { level: 4, lead: null }, { lead: 7 }, { level: 0 }, { level: 5 }, { lead: "Ann" }];
    expect(stored.map((chosen) => v.is(schema, chosen))).toEqual([true, true, true, false, false, false]);
    expect(["2", "5"].map(address.level.parse)).toEqual([{ level: 2 }, null]);
  });
});

describe("the result", () => {
  function finish(options, end) {
    const game = showOf(options);
    game.state.bossMeter = 1;
    game.run({ ticks: 1 });
    Object.assign(game.state.moodTicks, { flow: 801, bored: 199 });
    end(game.state, game.world);
    game.run({ ticks: 1 });
    const result = showtime.result({ world: game.world, outcome: game.world.outcome, deedsOf: () => ({ grazed: 1 }) });
    return { ...result, words: [result.headline, result.reason, result.again].map(say) };
  }

  test.each([
    ["flop", ({ star }) => Object.assign(star, { lives: 0 }), "A flop!", "You killed the plant."],
    ["bored", (state) => Object.assign(state, { patience: -1 }), "A flop!", "The Veteran walked out."],
    [
      "time",
      (_state, world) => Object.assign(world, { tick: ticks(300) }),
      "A flop!",
      "The curtain fell before the boss did.",
    ],
    [
      "curtain",
      ({ boss }) => Object.assign(boss, { health: 0 }),
      "Polite applause",
      "The Veteran won with 5 hearts left.",
    ],
  ])("of a show that ends in %s says why, and goes on to the next star", (ending, end, headline, reason) => {
    const result = finish({ level: 4 }, end);
    expect(result).toMatchObject({
      ending,
      words: [headline, `${reason} In the flow for 80% of the show.`, "Next show"],
      next: { level: 1 },
    });
    expect(say(result.standings[0].players[0].award)).toBe("Master of suspense");
  });

  test("of the cold open calls the same star back", () => {
    expect(finish({ level: 2, isDebut: true }, ({ star }) => Object.assign(star, { lives: 0 }))).toMatchObject({
      words: ["Cut!", "The producer would like a word.", "Take two"],
      next: { level: 2 },
    });
  });
});

/** Bots play a match of three, and `nextInputs` asks them for one tick's commands. */
function botMatch(options) {
  const game = createMatch({ mode: "showtime", options, seed: 1, casting: false, players: playersFor(3) });
  const bots = game.world.spiders.map(({ player }) => [
    player,
    showtime.bot(player, SKILLS.hard, createRandom(player), 0),
  ]);
  return { game, nextInputs: () => ({ commands: bots.map(([player, bot]) => [player, bot.command(game)]) }) };
}

test("a world that is saved and restored every few seconds plays on to the same hash", () => {
  const { game, nextInputs } = botMatch({ level: 1, lead: null, isDebut: false });
  let copy = restoreGame(game.content, saveWorld(game.world));
  while (!game.world.outcome) {
    if (game.world.tick % 401 === 0) copy = restoreGame(game.content, saveWorld(game.world));
    const inputs = nextInputs();
    step(game, inputs);
    step(copy, inputs);
    if (game.world.tick % 401 === 0 || game.world.outcome) expect(hashWorld(copy.world)).toBe(hashWorld(game.world));
  }
  expect(game.world.mode.boss).not.toBeNull();
});

test("the show goes on when a part of the boss leaves, and the computer takes over from a lead who does", () => {
  const { game, nextInputs } = botMatch({ level: 1, lead: 1, isDebut: false });
  const { mode } = game.world;
  const run = (seconds) => Array.from({ length: ticks(seconds) }, () => step(game, nextInputs())).flat();
  run(5);
  mode.bossMeter = 1;
  run(4);
  step(game, { changes: [1, 2].map((player) => ({ type: "leave", player })) });
  const happenings = run(3).map(({ what }) => what);
  expect([mode.lead, Object.keys(mode.directors), mode.boss.parts.map(({ player }) => player)]).toEqual([
    null,
    ["0"],
    [0],
  ]);
  expect(happenings).toContain("starFired");
});

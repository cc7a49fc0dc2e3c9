import { describe, expect, test } from "vitest";
import { createRandom, nextRandom } from "../../shared/math/random.ts";
import { contentOf, createMatch } from "../../shared/modes/match-start.ts";
import { MODE_IDS, modeOf } from "../../shared/modes/modes.ts";
import { hashWorld, restoreGame, saveWorld } from "../../shared/sim/snapshot.ts";
import { step } from "../../shared/sim/step.ts";
import { mashing } from "../support/matches.ts";

const TICKS = 840;
const player = (id, team) => ({ id, team, assisted: id === 2 });

/** These are the changes, by tick. One newcomer founds a team and one joins a team, and each kind of player leaves. */
const CHANGES = {
  100: [{ type: "join", player: player(4, "green") }],
  250: [{ type: "set-casting", casting: true }],
  300: [{ type: "join", player: player(5, "red") }],
  450: [{ type: "leave", player: 2 }],
  600: [{ type: "set-casting", casting: false }],
  700: [{ type: "leave", player: 1 }],
};

const INPUTS = mashing(7, 5, TICKS).map((commands, tick) => ({ commands: [...commands], changes: CHANGES[tick] }));

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function play(start, inputs) {
  const game = createMatch(start);
  for (const input of inputs) step(game, input);
  return game.world;
}

describe.each(MODE_IDS)("%s", (mode) => {
  const { options, record } = modeOf(mode);
  const start = {
    mode,
    options: options.settle({}, { record: record?.empty, matchesPlayed: 1, people: [], playerCount: 3 }),
    seed: 7,
    casting: false,
    players: [player(1, "red"), player(2, "blue"), player(3, "yellow")],
  };

  test("replays to the same hash from its start and its inputs, written out as JSON", () => {
    const world = play(start, INPUTS);
    expect([world.tick, world.spiders.map((spider) => spider.player)]).toEqual([TICKS, [3, 4, 5]]);
    expect(hashWorld(play(throughJson(start), throughJson(INPUTS)))).toBe(hashWorld(world));
  });

  test("is saved with no number as a key, which would slow down every save", () => {
    expect(saveWorld(play(start, INPUTS))).not.toMatch(/"\d+":/);
  });

  test("gets its strands back exactly, though their lengths and directions are not saved", () => {
    const world = play(start, INPUTS);
    const strandsOf = ({ web }) => JSON.stringify([...web.strands]);
    expect(strandsOf(restoreGame(contentOf(start), saveWorld(world)).world)).toBe(strandsOf(world));
  });

  test("plays differently without the change of casting", () => {
    const neverCasting = INPUTS.map(({ commands, changes }) => ({
      commands,
      changes: changes?.filter(({ type }) => type !== "set-casting"),
    }));
    expect(hashWorld(play(start, neverCasting))).not.toBe(hashWorld(play(start, INPUTS)));
  });

  test.each([
    ["before every tick", 1],
    ["now and then", 0.02],
  ])("plays on to the same hash when it is saved and restored %s", (_when, share) => {
    const random = createRandom(1);
    let game = createMatch(start);
    for (const input of INPUTS) {
      if (nextRandom(random) < share) game = restoreGame(contentOf(start), saveWorld(game.world));
      step(game, input);
    }
    expect(hashWorld(game.world)).toBe(hashWorld(play(start, INPUTS)));
  });
});

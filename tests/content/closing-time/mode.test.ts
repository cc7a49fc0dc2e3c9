import { expect, test } from "vitest";
import { playersFor } from "../../../scripts/support/players.ts";
import { memoryStorage } from "../../../scripts/support/storage.ts";
import { SKILLS } from "../../../shared/bots/skills.ts";
import { say } from "../../../shared/browser/say.ts";
import { createRandom } from "../../../shared/math/random.ts";
import { closingTime } from "../../../shared/modes/closing-time/mode.ts";
import { startOf } from "../../../shared/modes/closing-time/periods.ts";
import { createMatch } from "../../../shared/modes/match-start.ts";
import { readAddress } from "../../../shared/party/address.ts";
import { SavedParty } from "../../../shared/party/saved-party.ts";
import { optionsOf } from "../../../shared/party/settings.ts";
import { stored } from "../../../shared/protocol/stored.ts";
import { hashWorld, restoreGame, saveWorld } from "../../../shared/sim/snapshot.ts";
import { step } from "../../../shared/sim/step.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { sceneOf } from "../../support/scene.ts";
import version1 from "../../support/stored-version-1.json" with { type: "json" };
import { DAY, ENDLESS } from "./small-shop.ts";

const { record: format, rules } = closingTime;
const recordIn = (storage) =>
  stored(
    () => storage,
    format,
    () => format.empty,
  );

/** Ends a run at that time, and returns its result. The record in `storage` is brought up to date. */
function finish(storage, seconds, isCleared, options = ENDLESS) {
  const game = sceneOf(rules, { options });
  const { world, state } = game;
  world.tick = ticks(seconds);
  if (isCleared) for (const shelf of state.shelves) Object.assign(shelf, { smashedAt: 0, restocksAt: 1e9 });
  else state.shareOfLimit = 1;
  game.run({ ticks: 1 });
  const record = recordIn(storage).read();
  recordIn(storage).write(format.after(record, world));
  return closingTime.result({ world, outcome: world.outcome, record, deedsOf: () => ({}) });
}

test("the best run is remembered, and a cleared shop ranks above any time", () => {
  const storage = memoryStorage();
  const run = (seconds, isCleared) =>
    say(finish(storage, seconds, isCleared).reason)
      .split(". ")
      .at(-1);
  expect([run(300), run(100), run(250, true), run(900)]).toEqual([
    "That is your best run!",
    "Your best: 5:00.",
    "That is your best run!",
    "Your best: cleared in 4:10.",
  ]);
});

test("a record that is already stored is read", () => {
  const storage = memoryStorage();
  storage.setItem("silkparty.closing-time-best", '{"version":1,"value":{"isCleared":true,"seconds":250.5}}');
  expect(recordIn(storage).read()).toEqual({ isCleared: true, seconds: 250.5 });
});

test.each([
  ["takings", 100, "You held out for 1:40", "The shop is a success, alas, at stage 3. That is your best run!"],
  ["cleared", 250, "Closed for good!", "Every shelf gone in 4:10. That is your best run!"],
])("a run that ends in %s says so", (ending, seconds, headline, reason) => {
  const result = finish(memoryStorage(), seconds, ending === "cleared");
  expect([result.ending, say(result.headline), say(result.reason)]).toEqual([ending, headline, reason]);
});

test("a working day leaves the record alone, and says how near it came", () => {
  const storage = memoryStorage();
  finish(storage, 100, false);
  const { reason } = finish(storage, 170, false, DAY);
  expect([recordIn(storage).read().seconds < 101, say(reason)]).toEqual([
    true,
    "The shop is a success, alas, with 0:10 left until closing.",
  ]);
});

test("the working day is the default, and the address and the offer choose Endless, which shows its record", () => {
  const { settle, offers } = closingTime.options;
  const occasion = { record: { isCleared: false, seconds: 336.6 }, matchesPlayed: 0, people: [], playerCount: 2 };
  const { settings } = readAddress(new URLSearchParams("mode=closing-time&level=2"));
  const [{ knot, choices }] = offers(settle(settings.options["closing-time"], occasion), occasion);
  expect([settle({}, occasion).level, say(knot.title)]).toEqual([1, "Best 5:36"]);
  expect(choices.map(({ label, isChosen }) => [say(label), isChosen])).toEqual([
    ["Working day", false],
    ["Endless (best: 5:36)", true],
  ]);
});

test.each([
  [0, 1],
  [1, 1],
  [2, 2],
  [5, 1],
])("a party stored by version 1 with level %i opens at level %i", (level, opened) => {
  const saved = Object.values(version1)
    .map((stores) => stores["silkparty.party"] && JSON.parse(stores["silkparty.party"]))
    .find((party) => party?.value.settings.mode === "closing-time");
  saved.value.settings.level = level;
  const storage = memoryStorage();
  storage.setItem("silkparty.party", JSON.stringify(saved));
  const { query, seats } = saved.value;
  const party = new SavedParty(() => storage, { query, build: "" }).open({
    ...readAddress(new URLSearchParams(query)),
    cheerfulNames: [],
  });
  expect([party.seats.length, optionsOf(party).level]).toEqual([seats.length, opened]);
});

test("Endless says when its record is passed", () => {
  const game = sceneOf(rules, { options: { ...ENDLESS, best: { isCleared: false, seconds: 2 } } });
  expect(game.runUntil(() => game.happened("bestPassed").length > 0)).toBeCloseTo(2, 1);
});

/** Bots play a match of three, and `nextInputs` asks them for one tick's commands. */
function botMatch(options) {
  const game = createMatch({ mode: "closing-time", options, seed: 1, casting: false, players: playersFor(3) });
  const bots = game.world.spiders.map(({ player }) => [
    player,
    closingTime.bot(player, SKILLS.hard, createRandom(player), 0),
  ]);
  return { game, nextInputs: () => ({ commands: bots.map(([player, bot]) => [player, bot.command(game)]) }) };
}

test.each([DAY, ENDLESS])(
  "level $level, saved and restored every few seconds, plays on to the same hash",
  (options) => {
    const { game, nextInputs } = botMatch(options);
    let copy = restoreGame(game.content, saveWorld(game.world));
    while (!game.world.outcome) {
      if (game.world.tick % 401 === 0) copy = restoreGame(game.content, saveWorld(game.world));
      const inputs = nextInputs();
      step(game, inputs);
      step(copy, inputs);
      if (game.world.tick % 401 === 0 || game.world.outcome) expect(hashWorld(copy.world)).toBe(hashWorld(game.world));
    }
    expect(game.world.tick).toBeGreaterThan(startOf(game.world, "gadgets"));
  },
);

test("a player can leave in mid-dash, and the run goes on to its result", () => {
  const { game, nextInputs } = botMatch(DAY);
  const { world } = game;
  world.tick = startOf(world, "dash");
  while (!world.mode.assistants[1].latestDash && !world.outcome) step(game, nextInputs());
  step(game, { changes: [{ type: "leave", player: 1 }] });
  while (!world.outcome) step(game, nextInputs());
  const { standings } = closingTime.result({ world, outcome: world.outcome, record: null, deedsOf: () => ({}) });
  expect(standings.flatMap(({ players }) => players.map(({ id }) => id)).sort()).toEqual([0, 2]);
  expect(Object.keys(world.mode.assistants)).toEqual(["0", "2"]);
});

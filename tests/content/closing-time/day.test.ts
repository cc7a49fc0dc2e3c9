import { describe, expect, test } from "vitest";
import { say } from "../../../shared/browser/say.ts";
import { closesAt, lastOrdersAt } from "../../../shared/modes/closing-time/day.ts";
import { hasHandUp } from "../../../shared/modes/closing-time/high-fives.ts";
import { closingTime } from "../../../shared/modes/closing-time/mode.ts";
import { PERIODS, startOf } from "../../../shared/modes/closing-time/periods.ts";
import { assistantOf, limitOf, partyScaleOf } from "../../../shared/modes/closing-time/state.ts";
import { shopTuning } from "../../../shared/modes/closing-time/tuning.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { degrees, LEFT, point, RIGHT } from "../../support/scene.ts";
import { at, DAY, ENDLESS, shop, smashAll } from "./small-shop.ts";

const day = (period, more = {}) => shop(period, { options: DAY, ...more });
const chargesIn = ({ world }) => world.spiders.map((spider) => assistantOf(world, spider).charges);

test("a party's first day leaves more time before each new rule, and the last rush comes when it always does", () => {
  const [first, later] = [true, false].map((isDebut) => day("shoo", { options: { ...DAY, isDebut } }).world);
  expect(PERIODS.map((id) => Math.sign(startOf(first, id) - startOf(later, id)))).toEqual([0, 1, 1, 1, 1, 1, 0]);
});

test("a half day, for the Cup, closes at 1:30 and has half the limit", () => {
  const [whole, half] = [false, true].map((isHalfDay) => day("shoo", { options: { ...DAY, isHalfDay } }).world);
  expect([closesAt(half), limitOf(half)]).toEqual([ticks(90), limitOf(whole) / 2]);
});

test.each([
  [0.49, "closed", "Closed! Three stars"],
  [0.5, "closed", "Closed! Two stars"],
  [0.99, "closed", "Closed! One star"],
  [1, "takings", "The till is full!"],
])("closing time with %f of the limit ends in %s", (share, ending, headline) => {
  const game = day("rush");
  const { world } = game;
  world.tick = closesAt(world) - 1;
  game.state.shareOfLimit = share;
  game.run({ ticks: 1 });
  const result = closingTime.result({ world, outcome: world.outcome, record: null, deedsOf: () => ({}) });
  expect([result.ending, say(result.headline), world.outcome.winners.length]).toEqual([
    ending,
    headline,
    Number(share < 1),
  ]);
});

test("smashing every shelf does not end a day", () => {
  const game = day("rush");
  smashAll(game.state.shelves);
  game.run({ ticks: 1 });
  expect(game.world.outcome).toBeNull();
});

test("the sale that costs a star says how many are left", () => {
  const game = day("dash");
  game.state.shareOfLimit = 0.499;
  for (const column of [14, 15])
    Object.assign(game.customer("regular", column), { targetShelf: null }).basket.push("jam");
  game.runUntil(() => game.state.takings === 2);
  expect(game.happened("starLost").map(({ amount }) => amount)).toEqual([2]);
});

test.each([
  [0, 3],
  [0.6, 2],
  [0.8, 1],
])("with %f of the limit taken, a coach of %i decks hoots and then unloads", (share, decks) => {
  const game = day("dash");
  Object.assign(game.state, { shareOfLimit: share }).due.passenger = 0.5;
  game.runUntil(() => game.happened("coachCame").length > 0);
  game.run({ seconds: shopTuning.coaches.warningSeconds - 0.1 });
  expect(game.happened("entered")).toEqual([]);
  game.run({ seconds: shopTuning.coaches.unloadSeconds + 1 });
  const [{ passengers }] = shopTuning.coaches.timetables.day;
  expect(game.happened("entered")).toHaveLength(Math.round(passengers * decks * partyScaleOf(game.world)));
});

test("at last orders the door shuts, spiders get charges, and whoever holds anything runs to pay", () => {
  const game = day("rush");
  game.world.tick = lastOrdersAt(game.world) - 1;
  game.state.due.customer = 0.99;
  const [laden, empty] = [game.customer(), game.customer()];
  laden.basket.push("jam");
  game.run({ ticks: 2 });
  expect([laden.targetShelf, empty.targetShelf, chargesIn(game)]).toEqual([null, 0, [3]]);
  game.run({ seconds: 8 });
  expect([game.happened("sold").map(({ amount }) => amount), game.happened("entered").length]).toEqual([[1, 1], 2]);
});

test.each([
  [5, 3],
  [6, 2],
  [11, 1],
])("in a party of %i one dash sends home %i", (players, sent) => {
  const friends = Array.from({ length: players - 1 }, () => ({ at: at(18, 6) }));
  const game = day("dash", { at: at(4, 8), charges: 1, friends });
  for (let count = 0; count < 4; count++) game.customer();
  game.dash(RIGHT);
  expect(game.happened("shooed")).toHaveLength(sent);
});

describe("a high five", () => {
  const pair = (options) => shop("dash", { options, at: at(3, 6), charges: 2, friends: [{ at: at(5, 6) }] });

  test("gives a charge each when one has none, and then not again for a while", () => {
    const game = pair(DAY);
    expect([game.red, game.blue].map((spider) => hasHandUp(game.world, spider))).toEqual([false, true]);
    game.walk(game.red, RIGHT, 0.6);
    expect(chargesIn(game)).toEqual([3, 1]);
    assistantOf(game.world, game.blue).charges = 0;
    const seconds = game.runUntil(() => game.happened("highFived").length === 2);
    expect(ticks(seconds)).toBeGreaterThan(ticks(shopTuning.highFive.restSeconds - 1));
  });

  test("is not offered alone, or in Endless", () => {
    const [alone, endless] = [day("dash"), pair(ENDLESS)];
    expect([hasHandUp(alone.world, alone.red), hasHandUp(endless.world, endless.blue)]).toEqual([false, false]);
  });
});

describe.each([true, false])("with assist %s", (assisted) => {
  function facing(column) {
    const game = day("dash", { at: at(4, 8), charges: 1 });
    game.red.assisted = assisted;
    game.customer("regular", column).activity = { kind: "grabbing", until: 1e9 };
    return game;
  }

  test("a dash that is aimed badly snaps to a customer", () => {
    const game = facing(5);
    game.put(game.red, at(0, 7));
    game.state.customers[0].position = point([at(0, 8)[0] + 60, at(0, 8)[1]]);
    game.dash(degrees(40));
    expect(game.happened("shooed")).toHaveLength(Number(assisted));
  });

  test("a dash with no aim finds a customer behind", () => {
    const game = facing(6);
    game.walk(game.red, LEFT, 0.05);
    game.dash([0, 0]);
    expect(game.happened("shooed")).toHaveLength(Number(assisted));
  });

  test("walking into a customer dashes", () => {
    const game = facing(6);
    game.walk(game.red, RIGHT, 1);
    expect([game.happened("shooed").length, chargesIn(game)]).toEqual(assisted ? [1, [0]] : [0, [1]]);
  });
});

test.each([0, 18])("a dash that is aimed a little off snaps only for a late player: %i ticks", (delayTicks) => {
  const game = day("dash", { at: at(0, 7), charges: 1 });
  game.red.delayTicks = delayTicks;
  const customer = game.customer("regular", 5);
  customer.activity = { kind: "grabbing", until: 1e9 };
  customer.position = point([at(0, 8)[0] + 60, at(0, 8)[1]]);
  game.dash(degrees(40));
  expect(game.happened("shooed")).toHaveLength(delayTicks > 0 ? 1 : 0);
});

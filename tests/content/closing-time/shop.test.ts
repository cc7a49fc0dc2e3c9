import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { distance } from "../../../shared/math/vec.ts";
import { addCustomer } from "../../../shared/modes/closing-time/customers.ts";
import { dashTargetOf } from "../../../shared/modes/closing-time/dash.ts";
import { GOODS, stepsTo } from "../../../shared/modes/closing-time/layout.ts";
import { startOf } from "../../../shared/modes/closing-time/periods.ts";
import { endingOf } from "../../../shared/modes/closing-time/results.ts";
import { closingTimeRules } from "../../../shared/modes/closing-time/rules.ts";
import { isStanding, partyScaleOf } from "../../../shared/modes/closing-time/state.ts";
import { middleOfTile, neighboursOf } from "../../../shared/modes/closing-time/tiles.ts";
import { shopTuning } from "../../../shared/modes/closing-time/tuning.ts";
import { buttonOf } from "../../../shared/sim/creatures/button.ts";
import { walkingSpeed } from "../../../shared/sim/creatures/spiders.ts";
import { badgeOf } from "../../../shared/sim/lookup.ts";
import { ticks, tuning } from "../../../shared/sim/tuning.ts";
import { islandsOf } from "../../../shared/sim/web/graph.ts";
import { findViolations } from "../../../shared/sim/web/invariants.ts";
import { gapToWeb } from "../../../shared/sim/web/nearby.ts";
import { LEFT, RIGHT, rounded, sceneOf, UP } from "../../support/scene.ts";
import { at, ENDLESS, shop, smashAll, tile } from "./small-shop.ts";

test("in every generated shop the door reaches every shelf and the checkout, on a web that is whole", () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const { world, state } = sceneOf(closingTimeRules, { seed, options: ENDLESS });
      const { layout } = state;
      const steps = stepsTo(layout)(layout.door);
      expect([layout.checkout, ...layout.shelves.map(({ from }) => from)].filter((goal) => !steps.has(goal))).toEqual(
        [],
      );
      expect(layout.shelves.every(({ tile, from }) => neighboursOf(from).includes(tile) && !steps.has(tile))).toBe(
        true,
      );
      expect([layout.shelves.length > 25, new Set(layout.shelves.map(({ good }) => good)).size]).toEqual([true, 4]);
      expect([findViolations(world), islandsOf(world.web).length]).toEqual([[], 1]);
      expect(Math.max(...[...steps.keys()].map((aisle) => gapToWeb(world.web, middleOfTile(aisle))))).toBeLessThan(1);
    }),
    { seed: 1, numRuns: 120 },
  );
});

test("a dash is offered only when it would hit, and its button looks idle with no charge", () => {
  const game = shop("dash", { charges: 1 });
  const customer = game.customer("regular", 6, 8);
  const offerAt = (column, facing) => {
    game.put(game.red, at(column, 8));
    game.red.facing = facing;
    return dashTargetOf(game.game, game.red);
  };
  const [east, west] = [1, -1].map((x) => ({ x, y: 0 }));
  expect([offerAt(14, west), offerAt(4, west), offerAt(4, east)]).toEqual([undefined, undefined, customer]);
  expect(buttonOf(game.game, game.red).action.isIdle).toBeFalsy();
  game.dash(RIGHT);
  expect([customer.activity.kind, buttonOf(game.game, game.red).action.isIdle]).toEqual(["leaving", true]);
});

describe("a customer", () => {
  test("arrives, walks, grabs until its basket is full, pays, and leaves", () => {
    const game = shop();
    game.put(game.red, at(18, 6));
    const customer = addCustomer(game.game, "kid");
    customer.targetShelf = 1;
    const states = game.track(15, () => customer.activity.kind).filter((kind, index, all) => kind !== all[index - 1]);
    expect([states, game.state.takings, game.state.customers]).toEqual([
      ["arriving", "walking", "grabbing", "walking", "leaving"],
      1,
      [],
    ]);
  });

  test("touches nothing while arriving or leaving", () => {
    const game = shop("shoo", { at: at(2, 8) });
    const customer = Object.assign(addCustomer(game.game, "regular"), { targetShelf: 1 });
    game.runUntil(() => customer.activity.kind === "walking");
    expect(game.happened("shooed")).toEqual([]);
    customer.activity = { kind: "leaving", wasSentHome: true };
    game.runUntil(() => customer.isGone);
    expect(game.happened("shooed")).toEqual([]);
  });

  test("walks on to a shelf that has vanished, and only there chooses again", () => {
    const game = shop("smash");
    const customer = game.customer();
    smashAll([game.state.shelves[0]]);
    game.runUntil(() => customer.targetShelf !== 0);
    expect([rounded(customer.position), customer.basket, customer.activity.kind]).toEqual([at(10, 8), [], "walking"]);
  });

  test("gets nothing from a shelf that is smashed as it grabs, and leaves a shop with none", () => {
    const game = shop("smash", { at: at(18, 6) });
    const customer = game.customer();
    game.runUntil(() => customer.activity.kind === "grabbing");
    smashAll(game.state.shelves);
    game.runUntil(() => customer.isGone, 90);
    expect(game.state.takings).toBe(0);
  });
});

describe("Endless's periods", () => {
  test("1: a touch shoos a customer out, and the button does nothing yet", () => {
    const game = shop("shoo", { at: at(8, 8), charges: 1 });
    const customer = game.customer();
    game.dash(RIGHT, 1.5);
    expect([customer.activity, badgeOf(game.game, game.red)]).toEqual([{ kind: "leaving", wasSentHome: true }, 1]);
  });

  test("2: a touch only stuns, and not for ever", () => {
    const game = shop("dash", { at: at(8, 8) });
    const customer = game.customer();
    game.runUntil(() => customer.activity.kind === "stunned");
    expect(game.runUntil(() => customer.activity.kind === "walking")).toBeCloseTo(shopTuning.visit.stunSeconds, 1);
    game.runUntil(() => customer.activity.kind === "grabbing");
  });

  test("2: a dash needs a charge, decays to a walk, and sends a customer home", () => {
    const game = shop("dash", { at: at(3, 8) });
    game.dash(RIGHT);
    expect(game.happened("noCharge")).toHaveLength(1);
    for (const column of [3, 3]) game.state.pickups.push({ kind: "charge", ...middleOfTile(tile(column, 8)) });
    game.run({ ticks: 2 });
    const customer = game.customer("regular", 5);
    game.tap(game.red, RIGHT);
    const strides = game.track(0.6, () => game.red.position.x - game.red.previous.x);
    expect([strides[0] > 14, strides[0] > strides[15], strides.at(-1)]).toEqual([true, true, 0]);
    expect([customer.activity.kind, badgeOf(game.game, game.red)]).toEqual(["leaving", 1]);
  });

  test("2: a dash takes a turning from anywhere near it, and saved charges slow nobody", () => {
    const game = shop("dash", { at: [at(0, 8)[0], at(0, 8)[1] - 25], charges: 9 });
    game.dash(RIGHT);
    expect(game.red.position.x - at(0, 8)[0]).toBeGreaterThan(240);
    expect(walkingSpeed(game.game, game.red)).toBe(tuning.walk.emptySpeed * shopTuning.speedFactor);
  });

  test("2: charges appear away from the spiders and the door", () => {
    const game = sceneOf(closingTimeRules, { options: ENDLESS });
    game.world.tick = startOf(game.world, "dash") - 1;
    game.run({ ticks: 5 });
    const gaps = game.state.pickups.flatMap((pickup) =>
      [game.red.position, middleOfTile(game.state.layout.door)].map((other) => distance(pickup, other)),
    );
    expect([game.state.pickups.length, Math.min(...gaps) > 300]).toEqual([4, true]);
  });

  test.each([
    ["dash", true],
    ["smash", false],
  ])(
    "a dash across the aisle leaps to the next and spins nothing; in the %s period the shelf stands: %s",
    (period, stands) => {
      const game = shop(period, { at: at(10, 8), charges: 1 });
      const strands = game.world.web.strands.size;
      game.dash(UP);
      expect([rounded(game.red.position), game.world.web.strands.size, isStanding(game.state.shelves[0])]).toEqual([
        at(10, 6),
        strands,
        stands,
      ]);
    },
  );

  test("3: a shelf with no aisle behind it can be smashed too, and is slowly restocked", () => {
    const game = shop("smash", { at: at(4, 6), charges: 2 });
    game.dash(UP);
    const shelf = game.state.shelves[2];
    expect([rounded(game.red.position), isStanding(shelf)]).toEqual([at(4, 6), false]);
    game.dash(UP);
    expect(badgeOf(game.game, game.red)).toBe(1);
    expect(game.runUntil(() => isStanding(shelf), 300)).toBeCloseTo(165 / partyScaleOf(game.world) - 1.2, 0);
  });

  test("4: kids and hoarders come only now, and a hoarder takes two hits", () => {
    const kindsIn = (period) => {
      const game = shop(period);
      game.state.due.customer = 60;
      game.run({ seconds: 1 });
      return new Set(game.state.customers.map(({ kind }) => kind)).size;
    };
    expect([kindsIn("smash"), kindsIn("crowd")]).toEqual([1, 3]);
    const game = shop("crowd", { at: at(4, 8), charges: 2 });
    const hoarder = game.customer("hoarder");
    game.dash(RIGHT, 1);
    expect(hoarder.activity.kind).toBe("stunned");
    game.dash(LEFT);
    expect(hoarder.activity.kind).toBe("leaving");
  });

  test("5: a reverse sale marks a good, which is then worth more", () => {
    const game = shop("sale");
    game.world.tick = startOf(game.world, "sale") - 1;
    game.run({ ticks: 1 });
    Object.assign(game.customer("regular", 15), { targetShelf: null }).basket.push(...GOODS);
    game.runUntil(() => game.state.takings > 0);
    expect(game.state.takings).toBe(3 + shopTuning.sale.price);
  });

  test.each([
    ["sale", 0],
    ["gadgets", shopTuning.belts.speed],
  ])("6: in the %s period a belt carries a spider %i in a second", (period, carried) => {
    const game = shop(period, { at: at(10, 6) });
    game.run({ seconds: 1 });
    expect(game.red.position.x - at(10, 6)[0]).toBeCloseTo(carried);
  });

  test("6: boots make a spider faster, and a burst hits across aisles", () => {
    const game = shop("gadgets", { at: at(6, 6) });
    const [near, far] = [game.customer(), game.customer("regular", 15)];
    const speed = walkingSpeed(game.game, game.red);
    for (const kind of ["speed", "burst"]) game.state.pickups.push({ kind, ...game.red.position });
    game.run({ ticks: 2 });
    expect([walkingSpeed(game.game, game.red) > speed, near.activity.kind, far.activity.kind]).toEqual([
      true,
      "leaving",
      "walking",
    ]);
  });

  test("7: rush hour keeps rising", () => {
    const arrivals = [0, 60, 180].map((seconds) => {
      const game = shop("rush");
      game.world.tick += ticks(seconds);
      game.state.due.customer = 0;
      game.run({ seconds: 10 });
      return game.happened("entered").length;
    });
    expect(arrivals).toEqual([...new Set(arrivals)].sort((one, other) => one - other));
  });

  test.each([
    ["gadgets", null, null],
    ["rush", "cleared", { winners: ["red"] }],
  ])("clearing every shelf in the %s period gives %j", (period, ending, outcome) => {
    const game = shop(period);
    smashAll(game.state.shelves);
    game.run({ ticks: 1 });
    expect([endingOf(game.world), game.world.outcome]).toEqual([ending, outcome]);
  });
});

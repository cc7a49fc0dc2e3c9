import { describe, expect, test } from "vitest";
import { lagging } from "../../shared/bots/pilot.ts";
import { SKILLS } from "../../shared/bots/skills.ts";
import { orchard } from "../../shared/content/arenas/orchard.ts";
import { addProp } from "../../shared/content/arenas/props.ts";
import { createRandom } from "../../shared/math/random.ts";
import { distance } from "../../shared/math/vec.ts";
import { FeastBot } from "../../shared/modes/feast/bot/feast-bot.ts";
import { PERSONAS } from "../../shared/modes/feast/bot/personas.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { lightFuse } from "../../shared/sim/web/fuses.ts";
import { lattice, point, scene } from "../support/scene.ts";

describe.each(PERSONAS)("a $id", (persona) => {
  function botAt(at, { points = 2, power, lagTicks = 0, seed = 1, ...more } = {}) {
    const game = scene({ spiders: [{ team: "red", at, points }, { team: "blue" }], ...more });
    const bot = new FeastBot(game.red.player, persona, SKILLS.hard, createRandom(seed));
    game.pilots.set(game.red.player, lagging(bot, lagTicks));
    if (power) game.empower(game.red, power);
    return game;
  }

  test.each([0, 18])("flies, and lands before its flight ends, when it sees the screen %d ticks late", (lagTicks) => {
    for (const seed of [1, 2, 3]) {
      const game = botAt([600, 400], { power: "flight", lagTicks, seed });
      for (const at of [
        [600, 850],
        [1000, 300],
      ])
        game.spawn("larva", at);
      const flown = game.track(12, () => game.red.locomotion.kind).filter((kind) => kind === "flying");
      expect([flown.length > 60, game.red.tally.deaths]).toEqual([true, 0]);
    }
  });

  test("cuts the strand under a rival", () => {
    const game = botAt([600, 400], { power: "cutter" });
    game.put(game.blue, [600, 550]);
    expect(game.runUntil(() => !isAlive(game.blue))).toBeLessThan(3);
  });

  test("pushes a predator away", () => {
    const game = botAt([600, 400], { power: "noisemaker" });
    game.paint([600, 400], "sticky");
    const beetle = game.spawn("beetle", [690, 400]);
    game.run({ seconds: 1 });
    expect(beetle.position.x).toBeCloseTo(750);
  });

  test("pulls prey in", () => {
    const game = botAt([600, 400], { power: "attractor" });
    game.paint([600, 400], "sticky");
    const larva = game.spawn("larva", [600, 490], { onWeb: false });
    expect(game.runUntil(() => !isAlive(larva))).toBeLessThan(2);
  });

  test.each([
    ["far from home", [600, 400], lattice],
    ["beside its home", [260, 270], [...lattice, [200, 270, 1000, 270]]],
  ])("gets off a burning fuse %s", (_where, [x, y], web) => {
    const game = botAt([x, y], { web });
    game.paint([x, y], "sticky");
    lightFuse(game.game, game.strandAt([x, y]), 3);
    game.run({ seconds: 4 });
    expect([game.strandAt([x, y]), game.red.tally.deaths]).toEqual([undefined, 0]);
  });

  test("walks out of a dead end that is waiting to break behind it", () => {
    const game = botAt([2000, 400]);
    game.red.jumpReadyAt = 1e9;
    lightFuse(game.game, game.strandAt([1900, 400]), 0.1, game.red);
    game.runUntil(() => game.seen("cut").length > 0, 3);
    expect(isAlive(game.red)).toBe(true);
  });

  test("goes round rotten fruit to get to fresh", () => {
    const game = botAt([400, 400], { arena: { species: orchard.species } });
    const [rotten, fresh] = [game.spawn("fruit", [550, 400], { points: -2 }), game.spawn("fruit", [750, 400])];
    game.runUntil(() => !isAlive(fresh), 9);
    expect(isAlive(rotten)).toBe(true);
  });

  test("cannot see under dust", () => {
    const pathWith = (hasMeal, hides) => {
      const game = botAt([400, 400]);
      addProp(game.game, "dust", point([330, 490]), { radius: 80, hides });
      if (hasMeal) game.spawn("larva", [330, 490], { onWeb: false });
      return game.track(1.5, () => game.red.position);
    };
    expect(pathWith(true, true)).toEqual(pathWith(false, true));
    expect(pathWith(true, false)).not.toEqual(pathWith(false, false));
  });

  test("finds another way when it may not turn back", () => {
    const game = botAt([1000, 400], { power: "one-way" });
    game.red.facing = point([1, 0]);
    game.red.jumpReadyAt = 1e9;
    game.spawn("larva", [800, 400]);
    const farthest = Math.max(...game.track(3, () => distance(game.red.position, point([1000, 400]))));
    expect(farthest).toBeGreaterThan(100);
  });

  test("prefers to claim a strand whose silk rewards a claim", () => {
    const timesClaimed = (silk) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((seed) => {
        const game = botAt([200, 400], { seed });
        game.red.jumpReadyAt = 1e9;
        game.paint([600, 550], silk);
        game.run({ seconds: 7 });
        return game.claimAt([600, 550]);
      }).length;
    expect(timesClaimed("toll")).toBeGreaterThanOrEqual(timesClaimed("strong") + 3);
  });

  test("steps on a rival's claim when that takes it over", () => {
    const game = botAt([200, 400], { power: "scour" });
    game.red.jumpReadyAt = 1e9;
    game.claim([200, 700], "blue");
    game.runUntil(() => game.claimAt([200, 700])[0] === "red", 4);
  });
});

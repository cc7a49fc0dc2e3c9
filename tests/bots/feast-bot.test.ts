import { describe, expect, test } from "vitest";
import { SKILLS } from "../../shared/bots/skills.ts";
import { createRandom } from "../../shared/math/random.ts";
import { lowest } from "../../shared/math/scalar.ts";
import { distance } from "../../shared/math/vec.ts";
import { FeastBot } from "../../shared/modes/feast/bot/feast-bot.ts";
import { lookAround } from "../../shared/modes/feast/bot/outlook.ts";
import { PERSONAS } from "../../shared/modes/feast/bot/personas.ts";
import { Planner } from "../../shared/modes/feast/bot/planner.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import { step } from "../../shared/sim/step.ts";
import { match } from "../support/matches.ts";
import { point, scene } from "../support/scene.ts";

const personas = Object.fromEntries(PERSONAS.map((persona) => [persona.id, persona]));

describe.each(PERSONAS)("a $id", (persona) => {
  function botAt(at, points = 2, more = {}) {
    const game = scene({ spiders: [{ team: "red", at, points }], ...more });
    game.pilots.set(game.red.player, new FeastBot(game.red.player, persona, SKILLS.hard, createRandom(1)));
    return game;
  }

  test("gets to an easy meal round two corners", () => {
    const game = botAt([400, 200]);
    const larva = game.spawn("larva", [500, 550]);
    expect(game.runUntil(() => !isAlive(larva))).toBeLessThan(8);
  });

  test("jumps for a meal that hangs beside the web", () => {
    const game = botAt([400, 400]);
    const larva = game.spawn("larva", [600, 475], { onWeb: false });
    expect(game.runUntil(() => !isAlive(larva))).toBeLessThan(5);
  });

  test("banks when it is full", () => {
    const game = botAt([1000, 400], 9);
    expect(game.runUntil(() => game.team("red").banked >= 4)).toBeLessThan(12);
  });

  test("gets away from a beetle that is on its heels", () => {
    const game = botAt([1400, 400], 2, { liveBugs: true });
    game.spawn("beetle", [1500, 400]);
    game.run({ seconds: 8 });
    expect(game.red.tally.deaths).toBe(0);
  });

  test("leaves a meal that lies in a predator's mouth", () => {
    const game = botAt([400, 400]);
    game.stick(game.spawn("beetle", [700, 400]));
    game.spawn("beetle", [700, 420], { onWeb: false });
    game.run({ seconds: 10 });
    expect(game.red.tally.deaths).toBe(0);
  });

  test("lays traps when there is nothing to eat", () => {
    const game = botAt([400, 400]);
    // Walked claims fade after 20 s, and these strands take 5 s each.
    const claims = () => [...game.world.web.strands.values()].filter(({ claim }) => claim).length;
    expect(game.runUntil(() => claims() >= 3)).toBeLessThan(25);
  });
});

describe("smell", () => {
  function sniffer(game) {
    const planner = new Planner(createRandom(1));
    return (at) => {
      planner.plan(lookAround(game.game, game.red, game.red.locomotion, personas.trapper, SKILLS.hard), false);
      const { terrain, scent, stink } = planner.smells;
      const spots = terrain.spots.filter((spot) => distance(spot, point(at)) < 70);
      return {
        scent: Math.max(...spots.map((spot) => scent.at(spot))),
        stink: stink.at(lowest(spots, (spot) => distance(spot, point(at)))),
      };
    };
  }
  const redAt = (at, points = 2) => scene({ spiders: [{ team: "red", at, points }] });

  test("a place can be both tempting and dangerous", () => {
    const game = redAt([300, 400]);
    game.spawn("larva", [600, 400]);
    game.spawn("beetle", [620, 400]);
    expect(sniffer(game)([600, 400])).toSatisfy(({ scent, stink }) => scent > 0.5 && stink > 0.5);
  });

  test("scent builds up while its source stays", () => {
    const game = redAt([300, 400]);
    const smell = sniffer(game);
    game.spawn("larva", [600, 400]);
    const fresh = smell([600, 400]).scent;
    game.run({ seconds: 2 });
    expect(smell([600, 400]).scent).toBeGreaterThan(fresh * 1.5);
  });

  test("a predator's next second stinks, and its last does not", () => {
    const game = redAt([1400, 850]);
    game.spawn("hornet", [1400, 400], { onWeb: false, previous: point([1396, 400]) });
    const smell = sniffer(game);
    expect(smell([1640, 400]).stink).toBeGreaterThan(0.5);
    expect(smell([1160, 400]).stink).toBe(0);
  });

  test("home smells stronger for each point carried", () => {
    const [two, four, eight] = [2, 4, 8].map((points) => sniffer(redAt([600, 400], points))([200, 200]).scent);
    expect(two).toBeLessThan(four);
    expect(four).toBeLessThan(eight);
  });

  test("the far side of a timid bug smells when a trap lies on the near side", () => {
    const scentBeyond = (hasTrap) => {
      const game = redAt([400, 200]);
      if (hasTrap) game.claim([600, 550], "red");
      game.spawn("flea", [600, 475], { onWeb: false });
      return sniffer(game)([600, 400]).scent;
    };
    expect(scentBeyond(true)).toBeGreaterThan(scentBeyond(false) + 0.3);
  });
});

test("bots only look, change their command at most ten times a second, and neither stall nor quiver", () => {
  const game = match(1, 4);
  const { world } = game;
  const seats = world.spiders.map((spider, seat) => ({
    spider,
    bot: new FeastBot(spider.player, PERSONAS[seat], SKILLS.normal, createRandom(seat)),
    changes: [],
    last: null,
    anchor: { at: spider.position, tick: 0 },
  }));
  let longestStay = 0;
  while (world.tick < 60 * 120) {
    const before = world.tick % 97 === 0 && hashWorld(world);
    const commands = new Map(seats.map(({ spider, bot }) => [spider.player, bot.command(game)]));
    if (before) expect(hashWorld(world)).toBe(before);
    for (const seat of seats) {
      const command = JSON.stringify(commands.get(seat.spider.player));
      if (seat.last && command !== seat.last) seat.changes.push(world.tick);
      seat.last = command;
      if (!isAlive(seat.spider) || distance(seat.spider.position, seat.anchor.at) > 70)
        seat.anchor = { at: seat.spider.position, tick: world.tick };
      longestStay = Math.max(longestStay, world.tick - seat.anchor.tick);
    }
    step(game, { commands });
    world.outcome = null;
  }
  for (const { changes } of seats)
    expect(Math.min(...changes.slice(1).map((tick, index) => tick - changes[index]))).toBe(6);
  expect(longestStay / 60).toBeLessThan(7);
});

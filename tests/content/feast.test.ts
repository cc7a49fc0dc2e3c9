import { describe, expect, test } from "vitest";
import { distance } from "../../shared/math/vec.ts";
import { homeOf } from "../../shared/modes/feast/homes.ts";
import { feastRules } from "../../shared/modes/feast/rules.ts";
import { verdictOf } from "../../shared/modes/feast/targets.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { kill } from "../../shared/sim/death.ts";
import { step } from "../../shared/sim/step.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import { match } from "../support/matches.ts";
import { point, scene } from "../support/scene.ts";

const AWAY = [600, 400];
const teamsOf = (...teams) => teams.map((team) => ({ team }));

function die(game, spider, times = 1) {
  for (let death = 0; death < times; death++) {
    spider.gainedSinceDeath = true;
    kill(game.game, spider);
    game.run({ ticks: 1 });
  }
}

describe("homes", () => {
  test("touching its own home banks all but 2 of a spider's points", () => {
    const game = scene({
      spiders: [
        { team: "red", at: [1800, 200], points: 7 },
        { team: "blue", at: AWAY },
      ],
    });
    game.run({ seconds: 1 });
    expect([game.red.points, game.team("red").banked, game.team("blue").banked]).toEqual([7, 0, 0]);
    game.put(game.red, [240, 200]);
    game.run({ ticks: 1 });
    expect([game.red.points, game.team("red").banked]).toEqual([2, 5]);
  });

  test.each([
    [149, true],
    [151, false],
  ])("%d u from home, safe is %s", (gap, safe) => {
    const game = scene({ spiders: [{ team: "red", at: [200 + gap, 200] }] });
    game.spawn("beetle", [200 + gap, 200]);
    game.run({ ticks: 1 });
    expect(isAlive(game.red)).toBe(safe);
  });

  test.each(["beetle", "hornet"])("Lesson: a %s is steered away from a home, and cannot camp there", (species) => {
    let ticksAtHome = 0;
    for (let seed = 0; seed < 8; seed++) {
      const game = scene({ liveBugs: true, seed, spiders: teamsOf("red", "blue", "green", "pink") });
      const bug = game.spawn(species, [290, 200], { onWeb: species === "beetle" });
      game.run({ seconds: 5 });
      for (let tick = 0; tick < 1800; tick++) {
        step(game.game);
        ticksAtHome += Number(
          game.world.mode.teams.some((team) => distance(homeOf(game.world, team), bug.position) < 110),
        );
      }
    }
    expect(ticksAtHome).toBe(0);
  });

  describe("Lesson: a spider with 0 or 1 points and nothing to catch", () => {
    const larvae = (game) => game.world.bugs.filter((bug) => bug.species === "larva");

    test("gets a larva near its home, at most one in 10 s", () => {
      const game = scene({ spiders: [{ team: "red", at: [1400, 850], points: 1 }] });
      game.runUntil(() => larvae(game).length === 1, 3);
      expect(distance(larvae(game)[0].position, point([200, 200]))).toBeLessThan(150);
      game.world.bugs = [];
      expect(game.runUntil(() => larvae(game).length === 1)).toBe(10);
    });

    test("gets none while it has 2 points, or a meal within reach", () => {
      const fed = scene({ spiders: [{ team: "red", at: AWAY, points: 2 }] });
      const hunting = scene({ spiders: [{ team: "red", at: [1400, 850], points: 1 }] });
      hunting.stick(hunting.spawn("flea", [1200, 850]));
      for (const game of [fed, hunting]) game.run({ seconds: 12 });
      expect([...larvae(fed), ...larvae(hunting)]).toEqual([]);
    });
  });
});

describe("targets", () => {
  test("are 40 for each player, with assist or without", () => {
    const game = scene({ spiders: [...teamsOf("red", "blue", "blue"), { team: "green", assisted: true }] });
    expect(game.targets()).toEqual({ red: 40, blue: 80, green: 40 });
  });

  test("a death lowers every target but the victim's", () => {
    const game = scene({ spiders: [{ team: "red", at: AWAY, points: 1 }, { team: "blue" }] });
    game.spawn("hornet", AWAY);
    game.run({ seconds: 1 });
    expect(game.targets()).toEqual({ red: 40, blue: 39 });
  });

  test("with six teams they fall as fast as with four", () => {
    const dropAfterOneDeathEach = (...teams) => {
      const game = scene({ spiders: teamsOf(...teams) });
      for (const spider of game.world.spiders) die(game, spider);
      return 40 - game.targets().red;
    };
    expect(dropAfterOneDeathEach("red", "blue", "green", "pink")).toBe(3);
    expect(dropAfterOneDeathEach("red", "blue", "green", "pink", "cyan", "orange")).toBe(3);
  });

  test("stop at half", () => {
    const game = scene({ spiders: teamsOf("red", "blue") });
    die(game, game.red, 30);
    expect(game.targets().blue).toBe(20);
  });

  test("a spider that has gained nothing since its last death lowers none", () => {
    const game = scene({ spiders: teamsOf("red", "blue") });
    const feedToBeetle = () => {
      game.put(game.red, AWAY);
      game.runUntil(() => !isAlive(game.red));
      game.runUntil(() => isAlive(game.red));
    };
    game.spawn("beetle", AWAY);
    feedToBeetle();
    feedToBeetle();
    expect(game.targets().blue).toBe(39);
    game.spawn("larva", [200, 200]);
    game.run({ ticks: 1 });
    feedToBeetle();
    expect(game.targets().blue).toBe(38);
  });
});

describe("winning", () => {
  test("the first team at its target wins, and the world stops", () => {
    const game = scene({ spiders: [{ team: "red" }, { team: "blue", points: 5 }], target: 3 });
    game.run({ seconds: 1 });
    expect(game.world).toMatchObject({ tick: 1, outcome: { winners: ["blue"] } });
    expect(verdictOf(game.world).ending).toBe("target");
  });

  test("Lesson: when a death lowers a target to a team's score, that team wins, not the one that died", () => {
    const game = scene({ spiders: teamsOf("red", "blue") });
    for (const team of game.world.mode.teams) team.banked = 39;
    game.blue.tally.deaths = 5;
    die(game, game.red);
    expect(game.world.outcome.winners).toEqual(["blue"]);
  });

  test.each([
    ["fewest deaths", { deaths: 1, spun: 9 }, ["blue"], "deaths"],
    ["most strands spun", { spun: 1 }, ["red"], "strands"],
    ["sharing", {}, ["red", "blue"], "none"],
  ])("a dead heat is settled by %s", (_rule, redsTally, winners, tiebreak) => {
    const game = scene({
      spiders: [
        { team: "red", points: 5 },
        { team: "blue", points: 9 },
      ],
      target: 3,
    });
    Object.assign(game.red.tally, redsTally);
    game.run({ ticks: 1 });
    expect(game.world.outcome).toEqual({ winners });
    expect(verdictOf(game.world)).toMatchObject({ tiebreak, ending: "target" });
  });

  test("at the time limit the team nearest its target wins, whatever its size", () => {
    const game = scene({ spiders: teamsOf("red", "blue", "blue"), timeLimitSeconds: 2 });
    game.team("red").banked = 20;
    game.team("blue").banked = 50;
    expect(game.runUntil(() => game.world.outcome)).toBe(2);
    expect(game.world.outcome).toEqual({ winners: ["blue"] });
    expect(verdictOf(game.world).ending).toBe("time");
  });

  test("a lone team that runs out of time loses", () => {
    const game = scene({ timeLimitSeconds: 1 });
    game.run({ seconds: 1 });
    expect(game.world.outcome.winners).toEqual([]);
  });
});

describe("a late joiner", () => {
  test("of a new team gets a home away from the others", () => {
    for (let seed = 0; seed < 20; seed++) {
      const game = match(seed, 3);
      const { world } = game;
      step(game, { changes: [{ type: "join", player: { id: 99, team: "late", assisted: false } }] });
      const homes = world.mode.teams.map((team) => homeOf(world, team));
      expect(world.spiders[3].position).toEqual(homes[3]);
      expect(Math.min(...homes.slice(0, 3).map((home) => distance(home, homes[3])))).toBeGreaterThan(300);
      expect(findViolations(world)).toEqual([]);
    }
  });

  test("of an old team grows its remaining target in proportion", () => {
    const game = scene({ spiders: teamsOf("red", "blue") });
    game.team("red").banked = 30;
    game.change({ type: "join", player: { id: 99, team: "red", assisted: false } });
    expect(game.targets()).toEqual({ red: 50, blue: 40 });
  });
});

test.each([1, 2, 3, 4])("teammates start clear of each other, and safe at home: seed %i", (seed) => {
  const game = match(seed, 16);
  const { world } = game;
  for (const [index, spider] of world.spiders.slice(0, 8).entries()) {
    const mate = world.spiders[index + 8];
    expect([distance(spider.position, mate.position) >= 100, feastRules.shelters(game, mate)]).toEqual([true, true]);
  }
});

test("a home is an ordinary knot again once the last team that lives there has left", () => {
  const game = scene({ spiders: teamsOf("red", "blue", "green") });
  const home = game.world.web.knots.get(game.team("red").home);
  game.team("blue").home = home.id;
  const anchored = [game.red, game.blue].map(({ player }) => {
    game.change({ type: "leave", player });
    return home.isAnchor;
  });
  expect([anchored, findViolations(game.world)]).toEqual([[true, false], []]);
});

import { describe, expect, test } from "vitest";
import { SKILLS } from "../../shared/bots/skills.ts";
import { createRandom } from "../../shared/math/random.ts";
import { distance, ZERO } from "../../shared/math/vec.ts";
import { FeastBot } from "../../shared/modes/feast/bot/feast-bot.ts";
import { PERSONAS } from "../../shared/modes/feast/bot/personas.ts";
import { homeOf } from "../../shared/modes/feast/homes.ts";
import { feast } from "../../shared/modes/feast/mode.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { planJump } from "../../shared/sim/creatures/plan-jump.ts";
import { cut } from "../../shared/sim/web/edit.ts";
import { DOWN, rounded, scene, UP } from "../support/scene.ts";

/** Red is a free jump above blue. */
const faceOff = (redPoints, bluePoints, blue = {}) =>
  scene({
    spiders: [
      { team: "red", at: [600, 400], points: redPoints },
      { team: "blue", at: [600, 550], points: bluePoints, ...blue },
    ],
  });
const lootIn = (game) => game.world.mode.loot;

function bankNow(game, spider, points) {
  const team = game.team(spider.team);
  const before = team.banked;
  spider.points = 2 + points;
  game.put(spider, rounded(homeOf(game.world, team)));
  game.run({ ticks: 1 });
  return team.banked - before;
}

describe("a pounce", () => {
  test.each([
    [2, 1],
    [5, 2],
    [9, 4],
  ])("on a rival with %i knocks %i off, and kills nobody", (points, spilt) => {
    const game = faceOff(2, points);
    game.jump(game.red, DOWN);
    game.run({ seconds: 0.5 });
    expect([game.blue.points, lootIn(game).length, game.seen("died")]).toEqual([points - spilt, spilt, []]);
    expect(game.happened("pounced")).toMatchObject([{ player: game.red.player, amount: spilt }]);
  });

  test("leaves coins that anyone can take, for 12 s", () => {
    const game = faceOff(2, 8);
    game.jump(game.red, DOWN);
    const [first, second] = lootIn(game);
    game.put(game.red, [1400, 850]);
    game.put(game.blue, [1400, 400]);
    game.run({ seconds: 1 });
    second.at = { x: 1000, y: 400 };
    lootIn(game).splice(2);
    game.put(game.blue, rounded(first.at));
    game.run({ ticks: 1 });
    expect([game.blue.points, lootIn(game)]).toEqual([5, [second]]);
    expect(game.runUntil(() => !lootIn(game).includes(second))).toBeCloseTo(11.6, 1);
  });

  test("cannot be repeated on its victim for 4 s", () => {
    const game = faceOff(2, 8);
    game.jump(game.red, DOWN);
    const mayPounce = () => {
      game.put(game.red, [600, 400]);
      game.put(game.blue, [600, 550]);
      return game.plan(game.red, DOWN).allowed;
    };
    expect(game.runUntil(mayPounce)).toBe(4);
  });

  test.each([
    ["a teammate", { team: "red" }, () => {}],
    ["a shielded rival", {}, (game) => game.empower(game.blue, "shield")],
    ["a rival's last point", { points: 1 }, (game) => Object.assign(game.red, { points: 1 })],
  ])("spares %s", (_whom, blue, prepare) => {
    const game = faceOff(2, 6, { ...blue, at: [660, 550] });
    prepare(game);
    game.jump(game.red, DOWN);
    expect([game.seen("landed").length, game.happened("pounced")]).toEqual([1, []]);
  });

  test("spares a rival at home", () => {
    const game = scene({
      spiders: [
        { team: "red", at: [1700, 400] },
        { team: "blue", at: [1740, 200], points: 6 },
      ],
    });
    game.jump(game.red, UP);
    expect([game.seen("landed").length, game.happened("pounced")]).toEqual([1, []]);
  });

  test("is what a bite comes to with assist", () => {
    const game = faceOff(9, 6, { assisted: true });
    game.jump(game.red, DOWN);
    expect([isAlive(game.blue), game.blue.points, lootIn(game).length]).toEqual([true, 3, 3]);
  });

  test("is what a bot does to a laden rival", () => {
    const game = faceOff(2, 8);
    game.pilots.set(game.red.player, new FeastBot(game.red.player, PERSONAS[1], SKILLS.hard, createRandom(1)));
    expect(game.runUntil(() => game.happened("pounced").length > 0)).toBeLessThan(2);
  });

  test("at the very spot that it stands on is refused", () => {
    const game = faceOff(2, 8);
    expect(planJump(game.game, game.red, ZERO)).toMatchObject({ allowed: false, reason: "no-room" });
  });
});

describe("the crown", () => {
  test.each([
    [20, [true, true, false]],
    [19, [true, false, false]],
  ])("is on the track for all who are level in front: 20 against %i", (blue, crowns) => {
    const game = scene({ spiders: ["red", "blue", "green"].map((team) => ({ team })) });
    game.team("red").banked = 20;
    game.team("blue").banked = blue;
    expect(feast.race(game.world).map(({ isCrowned }) => isCrowned)).toEqual(crowns);
  });

  test.each([
    ["pounced on", 1, 2],
    ["eaten", 3, 9],
  ])("when %s, pays %i", (_how, bounty, redPoints) => {
    const game = faceOff(redPoints, 4);
    game.team("blue").banked = 10;
    game.jump(game.red, DOWN);
    expect([game.team("red").banked, game.team("blue").banked]).toEqual([bounty, 10]);
  });

  test.each([
    ["tied", 10, 10],
    ["behind", 12, 10],
    ["barely started", 0, 3],
  ])("is not worn by a team that is %s", (_how, red, blue) => {
    const game = faceOff(2, 4);
    [game.team("red").banked, game.team("blue").banked] = [red, blue];
    game.jump(game.red, DOWN);
    expect([game.happened("pounced").length, game.happened("crownCaught")]).toEqual([1, []]);
  });
});

test.each([
  [true, 3, 1],
  [false, 0, 0],
])("with assist %s, 3 s at rest banks %i and brings %i snack", (assisted, banked, snacks) => {
  const game = scene({ lineUp: ["larva"], spiders: [{ team: "red", at: [1400, 850], points: 8, assisted }] });
  game.run({ seconds: 0.5 });
  // The opening bugs are moved out of the way, so that only a snack can be near.
  for (const arrival of game.world.arrivals) Object.assign(arrival, { position: { x: 600, y: 200 } });
  game.run({ seconds: 2.6 });
  const near = [...game.world.bugs, ...game.world.arrivals].filter(
    ({ position }) => distance(position, game.red.position) < 200,
  );
  expect([game.team("red").banked, near.length]).toEqual([banked, snacks]);
});

describe("a prize", () => {
  function announced() {
    const game = scene({ spiders: ["red", "blue", "green", "pink"].map((team) => ({ team })) });
    game.runUntil(() => game.happened("prizeComing").length > 0);
    return [game, lootIn(game)[0]];
  }

  test("is announced 5 s ahead, far from every home, and cannot be taken in the air", () => {
    const [game, prize] = announced();
    for (const team of game.world.mode.teams) expect(distance(homeOf(game.world, team), prize.at)).toBeGreaterThan(600);
    game.put(game.red, rounded(prize.at));
    expect([game.runUntil(() => game.happened("prizeTaken").length > 0), game.red.points]).toEqual([5, 9]);
  });

  test("spills what its taker has no room for", () => {
    const [game, prize] = announced();
    game.red.points = 6;
    game.put(game.red, rounded(prize.at));
    game.runUntil(() => game.happened("prizeTaken").length > 0);
    expect([game.red.points, lootIn(game).map(({ kind }) => kind)]).toEqual([9, Array(4).fill("coin")]);
  });

  test("moves to another strand when its own goes", () => {
    const [game, prize] = announced();
    prize.at = { x: 600, y: 550 };
    cut(game.game, game.strandAt([600, 550]));
    game.run({ seconds: 0.5 });
    expect(rounded(prize.at)).toEqual([600, 400]);
  });
});

describe("catching up", () => {
  function standing(red, blue, assisted = false) {
    const game = scene({ spiders: [{ team: "red", assisted }, { team: "blue" }] });
    [game.team("red").banked, game.team("blue").banked] = [red, blue];
    game.run({ ticks: 1 });
    return game;
  }

  test.each([
    ["before the finale", 5, 25, false, 4],
    ["in the finale", 5, 26, false, 8],
    ["up to a tie", 20, 26, false, 6],
    ["with nothing extra for passing the leader", 24, 26, false, 4],
    ["in front", 30, 26, false, 4],
    ["with assist, far behind", 5, 25, true, 12],
    ["with assist, only a little behind", 18, 25, true, 4],
    ["with assist in front", 23, 5, true, 4],
  ])("banking 4 %s, at %i against %i", (_when, red, blue, assisted, gain) => {
    const game = standing(red, blue, assisted);
    expect(bankNow(game, game.red, 4)).toBe(gain);
  });

  test("assist goes by what a team has earned, so its bonuses do not end its help", () => {
    const game = standing(3, 25, true);
    const gains = [4, 1, 1].map((points) => bankNow(game, game.red, points));
    expect([gains, game.team("red").banked]).toEqual([[12, 3, 3], 21]);
  });

  test("the finale begins once, and lasts even if the lead shrinks", () => {
    const game = standing(0, 26);
    game.team("blue").banked = 20;
    game.run({ seconds: 1 });
    expect([game.happened("finale").length, bankNow(game, game.red, 3), isAlive(game.red)]).toEqual([1, 6, true]);
  });
});

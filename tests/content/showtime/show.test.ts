import { describe, expect, test } from "vitest";
import { producersWords } from "../../../host/modes/showtime/producers-words.ts";
import { say } from "../../../shared/browser/say.ts";
import { dot, towards } from "../../../shared/math/vec.ts";
import { DEMONSTRATION_SECONDS } from "../../../shared/modes/demonstration.ts";
import { showtime } from "../../../shared/modes/showtime/mode.ts";
import { applaud, moodOf } from "../../../shared/modes/showtime/mood.ts";
import { STARS } from "../../../shared/modes/showtime/personas.ts";
import { endingOf, ratingOf, ticksLeft } from "../../../shared/modes/showtime/results.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { createParty } from "../../../shared/party/actions.ts";
import { PartyRunner } from "../../../shared/party/runner.ts";
import { defaultSettings } from "../../../shared/party/settings.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { DOWN } from "../../support/scene.ts";
import { rehearsal } from "./show-scene.ts";

const reasonOf = ({ world }) => say(showtime.result({ world, outcome: world.outcome, deedsOf: () => ({}) }).reason);

describe("mood", () => {
  test("an empty stage bores the star, and it walks away", () => {
    const game = rehearsal();
    game.runUntil(() => moodOf(game.state) === "bored");
    expect(game.runUntil(() => game.world.outcome)).toBeCloseTo(showTuning.mood.patienceSeconds, 0);
    expect([endingOf(game.world), game.world.outcome]).toEqual(["bored", { winners: [] }]);
  });

  test.each([
    [3, 1, "flow"],
    [10, 1, "overwhelmed"],
    [10, 16, "flow"],
  ])("%i beetles from %i players make it feel %s", (count, directors, mood) => {
    const game = rehearsal({ directors });
    for (let beetle = 0; beetle < count; beetle++) game.send("tuba");
    game.run({ seconds: 3 });
    expect(moodOf(game.state)).toBe(mood);
  });

  test("the house claps only in flow, and twice as loud with the star on the edge", () => {
    const [bored, swamped, safe, onEdge] = [
      [0.1, 2],
      [0.9, 2],
      [0.5, 3],
      [0.5, 2],
    ].map(([tension, lives]) => {
      const game = rehearsal();
      game.state.tension = tension;
      game.star.lives = lives;
      applaud(game.world, "kill", 1);
      return game.state.bossMeter;
    });
    expect([bored, swamped, onEdge / safe]).toEqual([0, 0, 2]);
  });

  test("the room is told when a hit puts the star on the edge", () => {
    const game = rehearsal();
    const told = [4, 3, 2, 1].map(() => {
      game.hit();
      return game.happened("onEdge").length;
    });
    expect(told).toEqual([0, 0, 1, 1]);
  });
});

describe("the boss", () => {
  test("a full meter makes each player a part, which their stick drives and their button fires", () => {
    const game = rehearsal({ directors: 2 });
    game.mount("conga");
    game.bringOnBoss();
    const [mine] = game.state.boss.parts;
    const start = mine.position;
    game.walk(game.red, DOWN, 0.4);
    expect([game.state.boss.parts.length, game.state.waveBugs, mine.position.y - start.y > 60]).toEqual([2, [], true]);
    game.tap(game.red);
    game.run({ seconds: 0.4 });
    expect(game.state.bullets.map(({ director }) => director)).toEqual([1, 1, 1]);
  });

  test.each([
    [3, 1, true],
    [2, 2, false],
    [2, 3, true],
  ])("at a star with %i lives, %i of four parts can fire: %s", (lives, eager, fires) => {
    const game = rehearsal({ directors: 4 });
    game.bringOnBoss();
    game.star.lives = lives;
    for (const spider of game.world.spiders.slice(0, eager)) game.press(spider);
    game.run({ seconds: 0.5 });
    expect(game.happened("bugFired")).toHaveLength(fires ? eager : 0);
  });

  test("sparks swell in the rigging, and then fly at the star", () => {
    const game = rehearsal();
    game.bringOnBoss();
    const [spark] = game.state.boss.sparks;
    expect(game.runUntil(() => game.state.bullets.length > 0)).toBeGreaterThan(1);
    expect(dot(game.state.bullets[0].direction, towards(spark, game.star.position))).toBeCloseTo(1);
  });

  test("a part blocks a spark, and not a teammate's shot", () => {
    const game = rehearsal();
    game.bringOnBoss();
    const { position } = game.state.boss.parts[0];
    game.state.bullets = [null, 7].map((director) => ({
      ...position,
      direction: { x: 0, y: 1 },
      firedAt: 0,
      director,
    }));
    game.run({ ticks: 1 });
    expect([game.state.bullets.map(({ director }) => director), game.happened("blocked").length]).toEqual([[7], 1]);
  });
});

describe("the ending", () => {
  function beatBoss(lives, flow) {
    const game = rehearsal();
    game.bringOnBoss();
    Object.assign(game.state.moodTicks, { flow, bored: 1000 - flow });
    game.state.boss.health = 0;
    game.star.lives = lives;
    game.run({ ticks: 1 });
    return game;
  }

  test.each([
    [3, 900, 2, false],
    [2, 500, 3, true],
    [2, 900, 4, true],
    [1, 900, 5, true],
    [0, 900, 1, false],
  ])("a star left with %i lives after %i ticks of 1000 in flow rates %i; won: %s", (lives, flow, rating, won) => {
    const { world } = beatBoss(lives, flow);
    expect([ratingOf(world), world.outcome.winners.length > 0]).toEqual([rating, won]);
  });

  test.each([
    [695, "69%", 3],
    [700, "70%", 4],
  ])("%i ticks of 1000 in flow are shown as %s, and rated as they are shown", (flow, shown, rating) => {
    const game = beatBoss(2, flow);
    expect([reasonOf(game), ratingOf(game.world)]).toEqual([expect.stringContaining(shown), rating]);
  });

  test.each([
    [false, /before the boss came on/, /never got to the boss/],
    [true, /before the boss did/, /boss was still standing/],
  ])("the curtain is announced, and the results say truly whether the boss had come: %s", (hasBoss, reason, advice) => {
    const game = rehearsal();
    if (hasBoss) game.bringOnBoss();
    game.world.tick += ticksLeft(game.world) - ticks(showTuning.curtain.warningSeconds) - 1;
    game.run({ ticks: 1 });
    expect(game.happened("lastCall")).toHaveLength(1);
    game.world.tick += ticksLeft(game.world) - 1;
    game.run({ ticks: 1 });
    expect(reasonOf(game)).toMatch(reason);
    expect(say(producersWords(game.world))).toMatch(advice);
  });

  test("casting slows the stage, so the curtain falls later", () => {
    expect(ticksLeft(rehearsal({ casting: true }).world)).toBeGreaterThan(ticksLeft(rehearsal().world));
  });
});

describe("the cold open", () => {
  test.each([false, true])("cannot be won, and is over within 30 s even in perfect flow; casting: %s", (casting) => {
    const game = rehearsal({ isDebut: true, casting });
    game.track(29, () => {
      game.state.tension = 0.5;
      applaud(game.world, "kill", 1);
    });
    expect([game.state.bossMeter, game.world.outcome]).toMatchObject([0, { winners: [] }]);
  });

  test("is a party's first show only, explains nothing, and ends in the producer's scolding", () => {
    let now = 0;
    const settings = { ...defaultSettings(), mode: "showtime" };
    const runner = new PartyRunner(createParty({ settings, seed: 1, cheerfulNames: ["Ann"] }), () => now);
    const { party } = runner;
    const run = (seconds) => {
      for (let tick = 0; tick < seconds * 60; tick++) {
        now += 1000 / 60;
        runner.tick();
      }
    };
    const startPlaying = () => {
      runner.ask({ type: "start" });
      run(3.1);
    };
    runner.dispatch({ type: "arrive", device: { kind: "phone", id: "ann" } });
    startPlaying();
    run(DEMONSTRATION_SECONDS + 5);
    expect(party.screen.cards).toEqual([]);
    party.world.mode.star.lives = 0;
    run(2);
    expect(say(producersWords(party.world))).toMatch(/You killed my star.*Almost beat it/);
    startPlaying();
    expect([party.world.mode.isDebut, party.screen.cards[0].id]).toEqual([false, "premise"]);
    run(30);
    startPlaying();
    expect([party.world.mode.star.persona.id, party.settings.options]).toEqual([STARS[1].id, {}]);
  });
});

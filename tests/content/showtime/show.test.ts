import { describe, expect, test } from "vitest";
import { producersWords } from "../../../host/modes/showtime/producers-words.ts";
import { playMatch } from "../../../scripts/playtest/match.ts";
import { say } from "../../../shared/browser/say.ts";
import { distance, dot, towards } from "../../../shared/math/vec.ts";
import { addThrill, moodOf } from "../../../shared/modes/showtime/mood.ts";
import { offsetAfter, placeOn } from "../../../shared/modes/showtime/paths.ts";
import { STARS } from "../../../shared/modes/showtime/personas.ts";
import { endingOf, ratingOf } from "../../../shared/modes/showtime/results.ts";
import { cooldownTicks, rowFrom } from "../../../shared/modes/showtime/sacs.ts";
import { directorOf } from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { takeTurn } from "../../../shared/modes/showtime/turns.ts";
import { isCharging, sendWave } from "../../../shared/modes/showtime/wave-bugs.ts";
import { STRAIGHT, WAVES, waveNamed, X_FIRST, Y_FIRST } from "../../../shared/modes/showtime/waves.ts";
import { createParty } from "../../../shared/party/actions.ts";
import { PartyRunner } from "../../../shared/party/runner.ts";
import { defaultSettings } from "../../../shared/party/settings.ts";
import { badgeOf } from "../../../shared/sim/lookup.ts";
import { DOWN, RIGHT, rounded } from "../../support/scene.ts";
import { showOf } from "./show-scene.ts";

const { stage } = showTuning;

/** The star is a second player who never moves or fires, so that the waves play out. */
function rehearsal(options = {}) {
  const game = showOf({ spiders: [{}, {}], lead: 2, ...options });
  Object.assign(game.state.star, { hitAt: 1e9 });
  return Object.assign(game, {
    send: (id, x = 700) => sendWave(game.world, waveNamed(id), [{ x, y: stage.top, lean: 1 }], 1),
    standOnSac(wave) {
      game.put(game.red, [950, 250]);
      game.state.sacs = [{ x: 950, y: 250, wave, ripeAt: 0 }];
    },
    /** Holds the gauge where it is put. */
    feel: (tension, seconds, also = () => {}) =>
      game.track(seconds, () => also(Object.assign(game.state, { tension }))),
  });
}

describe("waves", () => {
  test.each([
    ["straight", STRAIGHT, [50, 50]],
    ["x first", X_FIRST, [75, 25]],
    ["y first", Y_FIRST, [25, 75]],
    ["smooth", ["smooth", "steady"], [50, 50]],
  ])("a move that is %s is at %j half-way, and arrives", (_name, ease, half) => {
    const wave = { moves: [{ by: [100, 100], seconds: 2, ease }] };
    expect([0, 1, 2, 9].map((seconds) => rounded(offsetAfter(wave, seconds)))).toEqual([
      [0, 0],
      half,
      [100, 100],
      [100, 100],
    ]);
    expect(offsetAfter(wave, 0.2).x < 10).toBe(ease[0] === "late" || ease[0] === "smooth");
  });

  test("there are at least eight, from five bugs, and each stays on the stage however far it is shifted", () => {
    expect([WAVES.length >= 8, new Set(WAVES.map(({ kind }) => kind)).size]).toEqual([true, 5]);
    const game = rehearsal();
    for (const wave of WAVES) {
      for (const [x, shift] of [
        [200, -420],
        [1200, 420],
        [2200, 420],
      ]) {
        directorOf(game.world, game.red).shift = shift;
        const ends = rowFrom(game.world, { x, y: 250, wave: wave.id }, game.red).flatMap((entrance) =>
          [0, 2, 4, 6, 9].map((seconds) => placeOn(wave, entrance, seconds).x),
        );
        expect([wave.id, Math.min(...ends) >= stage.left, Math.max(...ends) <= stage.right]).toEqual([
          wave.id,
          true,
          true,
        ]);
      }
    }
  });

  test("a wasp shoots at the star while on the move, after a warning", () => {
    const game = rehearsal();
    game.send("swoop");
    const [wasp] = game.state.waveBugs;
    game.runUntil(() => isCharging(game.world, wasp));
    const before = { ...wasp };
    expect(game.runUntil(() => game.state.bullets.length > 0)).toBeCloseTo(showTuning.warningSeconds.aimed, 1);
    expect(distance(before, wasp)).toBeGreaterThan(50);
    expect(dot(game.state.bullets[0].direction, towards(wasp, game.state.star.position))).toBeCloseTo(1);
  });

  test("a beetle shoots between its moves", () => {
    const game = rehearsal();
    game.send("tuba");
    game.runUntil(() => game.state.bullets.length > 0);
    expect([game.state.bullets.length, rounded(game.state.waveBugs[0])]).toEqual([5, [700, stage.top + 200]]);
  });

  test("a spawner changes colour before it lets its young out", () => {
    const game = rehearsal();
    game.send("nursery");
    game.runUntil(() => isCharging(game.world, game.state.waveBugs[0]));
    expect(game.runUntil(() => game.state.waveBugs.length === 3)).toBeCloseTo(showTuning.warningSeconds.hatch, 1);
  });

  test("a zapper's beam is harmless while it charges, and then hits", () => {
    const game = rehearsal();
    game.state.star.hitAt = -1e9;
    game.send("limelight", game.state.star.position.x);
    game.runUntil(() => game.state.beams.length > 0);
    expect(game.runUntil(() => game.state.star.hits > 0)).toBeCloseTo(showTuning.warningSeconds.beam, 1);
  });
});

describe("directing", () => {
  test("on a ripe sac the stick shifts the wave and letting go releases it; elsewhere the button jumps", () => {
    const game = rehearsal();
    game.standOnSac("conga");
    game.press(game.red);
    game.walk(game.red, RIGHT, 0.5);
    expect([rounded(game.red.position), game.state.waveBugs]).toEqual([[950, 250], []]);
    game.release(game.red);
    game.run({ ticks: 1 });
    expect([Math.round(game.state.waveBugs[0].entrance.x), game.red.tally.jumps]).toEqual([
      950 + showTuning.sacs.shiftSpeed / 2,
      0,
    ]);
    game.jump(game.red, DOWN);
    expect(game.red.tally.jumps).toBe(1);
  });

  test("a hold keeps its meaning when a sac goes, or comes, underneath it", () => {
    const game = rehearsal();
    const holdWhile = (change) => {
      game.press(game.red);
      game.walk(game.red, DOWN, 0.1);
      change();
      game.steer(game.red, DOWN);
      game.release(game.red);
      game.run({ ticks: 1 });
      game.steer(game.red);
      return [game.red.tally.jumps, game.happened("released").length];
    };
    game.standOnSac("conga");
    expect(holdWhile(() => game.state.sacs.splice(0))).toEqual([0, 0]);
    game.put(game.red, [950, 250]);
    expect(holdWhile(() => game.standOnSac("conga"))).toEqual([1, 0]);
  });

  test("a player must wait between waves, and longer in a bigger party", () => {
    const game = rehearsal();
    for (let tries = 0; tries < 2; tries++) {
      game.standOnSac("conga");
      game.tap(game.red);
    }
    expect([game.happened("released").length, game.happened("tooSoon").length]).toEqual([1, 1]);
    const waits = [1, 2, 4, 16].map((count) => cooldownTicks(showOf({ spiders: Array(count).fill({}) }).world));
    expect(waits).toEqual([...new Set(waits)].sort((one, other) => one - other));
  });

  test("a spider shows the seconds until its next turn, and has no points", () => {
    const game = showOf({ spiders: [{}, {}, {}, {}] });
    game.put(game.red, [950, 250]);
    game.state.sacs = [{ x: 950, y: 250, wave: "conga", ripeAt: 0 }];
    game.tap(game.red);
    expect([badgeOf(game.game, game.red), badgeOf(game.game, game.blue), game.red.points]).toEqual([6, 0, 0]);
  });

  test.each([
    [0.3, 1],
    [0.6, 8],
  ])("with the gauge at %d, a player who takes every turn waits %i times as long", (tension, factor) => {
    const game = showOf({ spiders: [{}, {}, {}, {}] });
    game.state.tension = tension;
    for (let turn = 0; turn < 3; turn++) takeTurn(game.world, game.red, 100);
    expect(directorOf(game.world, game.red).readyAt).toBe(100 * factor);
  });

  test("one guest in four who releases all that they can does not flop the show", () => {
    const options = { mode: "showtime", arena: "pond", players: 4, level: 1, skill: ["flood", "hard", "hard", "hard"] };
    for (const seed of [1, 2, 3]) expect(playMatch(options, seed).figures.meter).toBe(1);
  });
});

describe("mood", () => {
  test("an empty stage bores the star, and it walks away", () => {
    const game = rehearsal();
    game.runUntil(() => moodOf(game.state) === "bored");
    expect(game.runUntil(() => game.world.outcome)).toBeCloseTo(showTuning.mood.patienceSeconds, 0);
    expect([endingOf(game.world), game.world.outcome]).toEqual(["bored", { winners: [] }]);
  });

  test.each([
    [4, "flow"],
    [14, "overwhelmed"],
  ])("%i beetles make it feel %s", (count, mood) => {
    const game = rehearsal();
    for (let beetle = 0; beetle < count; beetle++) game.send("tuba");
    game.run({ seconds: 3 });
    expect(moodOf(game.state)).toBe(mood);
  });

  test.each([
    [0.1, false],
    [0.5, true],
    [0.9, false],
  ])("with the gauge at %d, kills fill the boss meter: %s", (tension, fills) => {
    const game = rehearsal();
    game.feel(tension, 3, () => addThrill(game.world, "kill", 1));
    expect(game.state.bossMeter > 0).toBe(fills);
  });

  test("flow with no kills or grazes fills nothing", () => {
    const game = rehearsal();
    game.feel(0.5, 3);
    expect(game.state.bossMeter).toBe(0);
  });
});

describe("the boss and the ratings", () => {
  test("a full meter makes each player a part, which their stick drives and their button fires", () => {
    const game = showOf({ spiders: [{}, {}] });
    game.state.bossMeter = 1;
    game.run({ seconds: 3 });
    const [mine] = game.state.boss.parts;
    const start = mine.position;
    game.walk(game.red, DOWN, 0.4);
    expect([game.state.boss.parts.length, game.red.locomotion.kind, mine.position.y - start.y > 60]).toEqual([
      2,
      "riding",
      true,
    ]);
    game.tap(game.red);
    game.run({ seconds: 0.4 });
    expect(game.state.bullets.map(({ director }) => director)).toEqual([1, 1, 1]);
  });

  test.each([
    [1, 1, 1, true],
    [2, 1, 4, true],
    [1, 1, 4, false],
    [1, 2, 4, false],
    [1, 3, 4, true],
  ])("at a star with %i lives, %i of %i parts can fire: %s", (lives, eager, parts, fires) => {
    const game = showOf({ spiders: Array.from({ length: parts }, () => ({})) });
    game.state.bossMeter = 1;
    game.run({ seconds: 3 });
    game.state.star.lives = lives;
    for (const spider of game.world.spiders.slice(0, eager)) game.press(spider);
    game.run({ seconds: 0.5 });
    expect(game.happened("bugFired").length).toBe(fires ? eager : 0);
    expect(fires || game.happened("outvoted").length === eager).toBe(true);
  });

  test.each([
    [5, 0.5, 2, false],
    [5, 0.9, 3, true],
    [2, 0.9, 4, true],
    [1, 0.9, 5, true],
    [0, 0.9, 1, false],
  ])("a star left with %i lives after %d in flow rates %i; won: %s", (lives, flow, rating, won) => {
    const game = showOf();
    game.state.bossMeter = 1;
    game.run({ ticks: 1 });
    Object.assign(game.state.moodTicks, { flow: 1000 * flow, bored: 1000 * (1 - flow) });
    game.state.boss.health = 0;
    game.state.star.lives = lives;
    game.run({ ticks: 1 });
    expect([ratingOf(game.world), game.world.outcome.winners.length > 0]).toEqual([rating, won]);
  });
});

describe("the cold open", () => {
  test("cannot be won, even in perfect flow", () => {
    const game = rehearsal({ isDebut: true });
    game.feel(0.5, showTuning.coldOpen.seconds, () => addThrill(game.world, "kill", 1));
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
    run(5);
    expect(party.screen.cards).toEqual([]);
    party.world.mode.star.lives = 0;
    run(2);
    expect(say(producersWords(party.world))).toMatch(/You killed my star.*Flow fills the boss meter/);
    startPlaying();
    expect([party.world.mode.isDebut, party.screen.cards[0].id]).toEqual([false, "flow"]);
    run(30);
    startPlaying();
    expect([party.world.mode.star.persona.id, party.settings.options]).toEqual([STARS[1].id, {}]);
  });
});

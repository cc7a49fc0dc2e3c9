import { describe, expect, test } from "vitest";
import { producersWords } from "../../../host/modes/showtime/words.ts";
import { playMatch } from "../../../scripts/playtest/match.ts";
import { isCharging, sendOn } from "../../../shared/content/modes/showtime/extras.ts";
import { moodOf, thrill } from "../../../shared/content/modes/showtime/mood.ts";
import { offsetAfter, placeOn } from "../../../shared/content/modes/showtime/paths.ts";
import { STARS } from "../../../shared/content/modes/showtime/personas.ts";
import { ratingOf } from "../../../shared/content/modes/showtime/ratings.ts";
import { cooldownTicks, rowFrom } from "../../../shared/content/modes/showtime/sacs.ts";
import { showtime } from "../../../shared/content/modes/showtime/showtime.ts";
import { directorOf } from "../../../shared/content/modes/showtime/state.ts";
import { showTuning } from "../../../shared/content/modes/showtime/tuning.ts";
import { takeTurn } from "../../../shared/content/modes/showtime/turns.ts";
import { STRAIGHT, WAVES, waveNamed, X_FIRST, Y_FIRST } from "../../../shared/content/modes/showtime/waves.ts";
import { distance, dot, towards } from "../../../shared/math/vec.ts";
import { partyOf } from "../../support/party.ts";
import { DOWN, RIGHT, rounded, sceneOf } from "../../support/scene.ts";

const { stage } = showTuning;

/** The star is a second player who never moves or fires, so that the waves play out. */
function rehearsal(setup = {}) {
  const game = sceneOf(showtime, { spiders: [{}, {}], lead: 2, ...setup });
  Object.assign(game.state.star, { hitAt: 1e9 });
  return Object.assign(game, {
    send: (id, x = 700) => sendOn(game.world, waveNamed(id), [{ x, y: stage.top, lean: 1 }], 1),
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
    const [wasp] = game.state.extras;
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
    expect([game.state.bullets.length, rounded(game.state.extras[0])]).toEqual([5, [700, stage.top + 200]]);
  });

  test("a spawner changes colour before it lets its young out", () => {
    const game = rehearsal();
    game.send("nursery");
    game.runUntil(() => isCharging(game.world, game.state.extras[0]));
    expect(game.runUntil(() => game.state.extras.length === 3)).toBeCloseTo(showTuning.warningSeconds.hatch, 1);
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
    expect([rounded(game.red.position), game.state.extras]).toEqual([[950, 250], []]);
    game.release(game.red);
    game.run({ ticks: 1 });
    expect([Math.round(game.state.extras[0].entrance.x), game.red.tally.jumps]).toEqual([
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
    const waits = [1, 2, 4, 16].map((count) =>
      cooldownTicks(sceneOf(showtime, { spiders: Array(count).fill({}) }).world),
    );
    expect(waits).toEqual([...new Set(waits)].sort((one, other) => one - other));
  });

  test.each([
    [0.3, 1],
    [0.6, 8],
  ])("with the gauge at %d, a player who takes every turn waits %i times as long", (tension, factor) => {
    const game = sceneOf(showtime, { spiders: [{}, {}, {}, {}] });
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
    expect(game.world.outcome).toMatchObject({ reason: "bored", winners: [] });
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
    game.feel(tension, 3, () => thrill(game.world, "kill", 1));
    expect(game.state.meter > 0).toBe(fills);
  });

  test("flow with no kills or grazes fills nothing", () => {
    const game = rehearsal();
    game.feel(0.5, 3);
    expect(game.state.meter).toBe(0);
  });
});

describe("the boss and the ratings", () => {
  test("a full meter makes each player a part, which their stick drives and their button fires", () => {
    const game = sceneOf(showtime, { spiders: [{}, {}] });
    game.state.meter = 1;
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
    const game = sceneOf(showtime, { spiders: Array.from({ length: parts }, () => ({})) });
    game.state.meter = 1;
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
    const game = sceneOf(showtime);
    game.state.meter = 1;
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
    game.feel(0.5, showTuning.coldOpen.seconds, () => thrill(game.world, "kill", 1));
    expect([game.state.meter, game.world.outcome]).toMatchObject([0, { winners: [] }]);
  });

  test("is a party's first show only, explains nothing, and ends in the producer's scolding", () => {
    const room = partyOf(["ann"], "mode=showtime&seed=1");
    room.startPlaying();
    room.run(5);
    expect(room.party.teacher.showing).toBeNull();
    room.party.game.world.mode.star.lives = 0;
    room.run(2);
    expect(producersWords(room.party.game.world)).toMatch(/You killed my star.*Flow fills the boss meter/);
    room.startPlaying();
    expect([room.party.game.world.setup.isDebut, room.party.teacher.showing.card.id]).toEqual([false, "flow"]);
    room.run(30);
    room.startPlaying();
    expect(room.party.game.world.mode.star.persona.id).toBe(STARS[1].id);
  });
});

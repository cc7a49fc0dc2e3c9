import { describe, expect, test } from "vitest";
import { distance } from "../../../shared/math/vec.ts";
import { showtime } from "../../../shared/modes/showtime/mode.ts";
import { pressureOf } from "../../../shared/modes/showtime/mood.ts";
import { flowersOf } from "../../../shared/modes/showtime/pollen.ts";
import { troupeOf } from "../../../shared/modes/showtime/rides.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { isCharging } from "../../../shared/modes/showtime/wave-bugs.ts";
import { DOWN, degrees, LEFT, RIGHT, rounded } from "../../support/scene.ts";
import { rehearsal } from "./show-scene.ts";

const { thread, ride, sacs, pollen, mood } = showTuning;
const SAC = { x: 950, y: 250, wave: "swoop", ripeAt: 0 };

describe("on a thread", () => {
  test("the stick flies a spider, and the button swings it farther, but not twice running", () => {
    const game = rehearsal();
    const flown = (isSwung) => {
      game.hang(game.red, [500, 700]);
      if (isSwung) game.press(game.red);
      game.walk(game.red, RIGHT, 0.5);
      game.release(game.red);
      return Math.round(game.red.position.x - 500);
    };
    expect([flown(false), flown(true) > 0.7 * thread.speed, flown(true)]).toEqual([
      thread.speed / 2,
      true,
      thread.speed / 2,
    ]);
    expect(game.happened("swung")).toHaveLength(1);
  });

  test("two spiders in one place fan out", () => {
    const game = rehearsal({ directors: 2 });
    for (const spider of [game.red, game.blue]) game.hang(spider, [700, 700]);
    game.run({ seconds: 1 });
    expect(distance(game.red.position, game.blue.position)).toBeGreaterThan(100);
  });

  test.each([LEFT, RIGHT, DOWN])(
    "touching a ripe sac's picture on its side (%i, %i) hatches it, with no button",
    (x, y) => {
      const game = rehearsal();
      game.hang(game.red, [SAC.x + 60 * x, SAC.y + 60 * y]);
      game.state.sacs = [{ ...SAC, ripeAt: 30 }];
      game.run({ ticks: 29 });
      expect(game.director().ride).toBeNull();
      game.run({ ticks: 1 });
      expect([game.happened("released").length, game.state.waveBugs.length]).toEqual([1, 6]);
    },
  );
});

describe("riding", () => {
  test("the stick flies the leading bug, and the rest follow in a line", () => {
    const game = rehearsal();
    game.hang(game.red, [500, 600]);
    const mount = game.mount("conga");
    game.walk(game.red, RIGHT, 1);
    const [, second, third] = game.state.waveBugs;
    expect([Math.round(mount.x), second.x < mount.x - 40, third.x < second.x - 40]).toEqual([
      500 + ride.speed,
      true,
      true,
    ]);
  });

  test("a bigger company's waves are shorter", () => {
    const sizes = [1, 4, 16].map((directors) => {
      const game = rehearsal({ directors });
      game.mount("conga");
      return game.state.waveBugs.length;
    });
    expect(sizes).toEqual([12, 6, 3]);
  });

  test("on a full stage an egg hatches only a leader, so one more rider never swamps the star", () => {
    const game = rehearsal({ directors: 2 });
    game.mount("swoop");
    while (pressureOf(game.world) < mood.fullStage) game.send("conga");
    game.mount("conga", game.blue);
    expect([troupeOf(game.world, game.blue).length, pressureOf(game.world) < mood.overwhelmedAbove]).toEqual([1, true]);
  });

  test.each([
    ["swoop", "bullets", 1],
    ["tuba", "bullets", 5],
    ["firework", "bullets", 12],
    ["limelight", "beams", 1],
    ["nursery", "waveBugs", 4],
  ])("the button makes the leader of a %s attack, after a warning", (wave, made, count) => {
    const game = rehearsal();
    const mount = game.mount(wave);
    game.tap(game.red);
    expect([isCharging(game.world, mount), game.state[made].length < count]).toEqual([true, true]);
    game.tap(game.red);
    game.run({ seconds: 2 * ride.windUpSeconds });
    expect(game.state[made]).toHaveLength(count);
  });

  test.each([
    ["the star eats the leader", (game) => game.hang(game.red, [game.star.position.x, game.star.position.y - 80])],
    ["the ride runs out", (game) => game.run({ seconds: ride.seconds })],
    ["the rider leaves", (game) => game.change({ type: "leave", player: 1 })],
  ])("when %s, the wave goes on by itself", (_name, end) => {
    const game = rehearsal();
    game.mount("swoop");
    game.run({ ticks: 1 });
    game.star.hitAt = -1e9;
    end(game);
    game.run({ ticks: 2 });
    expect(game.state.waveBugs).toSatisfy((bugs) => bugs.length >= 5 && bugs.every(({ path }) => path));
    expect([game.state.directors[1]?.ride ?? null, game.star.hits]).toEqual([null, 0]);
  });

  test.each([
    [2, 1, 4, true],
    [1, 1, 1, true],
    [1, 2, 4, false],
    [1, 3, 4, true],
  ])("at a star with %i lives, %i of %i players can fire: %s", (lives, eager, directors, fires) => {
    const game = rehearsal({ directors });
    game.star.lives = lives;
    for (const [seat, spider] of game.world.spiders.slice(0, directors).entries()) {
      // The others press too, and a swing is no vote.
      if (seat < eager) game.mount("swoop", spider);
      game.press(spider);
    }
    game.run({ seconds: 0.5 });
    expect(game.happened("bugFired")).toHaveLength(fires ? eager : 0);
    expect(fires || game.happened("outvoted").length === eager).toBe(true);
  });
});

describe("pollen", () => {
  function deliver(game) {
    for (const place of [pollen.flowers[0], game.star.position]) {
      game.hang(game.red, rounded(place));
      game.run({ ticks: 1 });
    }
    return game.star.lives;
  }

  test.each([
    [1, [2, 2]],
    [4, [1, 2]],
    [16, [1, 1, 2]],
  ])("with %i players, one load after another leaves the star with %j lives", (directors, lives) => {
    const game = rehearsal({ directors });
    game.star.lives = 1;
    expect(lives.map(() => deliver(game))).toEqual(lives);
  });

  test("a rider carries it too, and what is left over is dropped once the heart is mended", () => {
    const game = rehearsal({ directors: 2 });
    game.star.lives = 1;
    game.star.mending = 0.5;
    game.director(game.blue).hasPollen = true;
    game.mount("tuba");
    expect([deliver(game), game.director(game.blue).hasPollen]).toEqual([2, false]);
  });

  test("grows only for the last heart, and not in the cold open or against the boss", () => {
    const [usual, debut, finale] = [rehearsal(), rehearsal({ isDebut: true }), rehearsal()];
    finale.bringOnBoss();
    const flowersAt = (lives) =>
      [usual, debut, finale].map((game) => {
        game.star.lives = lives;
        return flowersOf(game.world).length;
      });
    expect([flowersAt(2), flowersAt(1)]).toEqual([
      [0, 0, 0],
      [2, 0, 0],
    ]);
  });

  test.each([
    [2, true],
    [1, false],
  ])("at a star with %i lives, a loose bug fires: %s", (lives, fires) => {
    const game = rehearsal();
    game.star.lives = lives;
    game.send("chorus");
    game.run({ seconds: 4 });
    expect(game.happened("bugFired").length > 0).toBe(fires);
  });
});

describe.each([true, false])("with assist %s", (assisted) => {
  function assistedShow(options) {
    const game = rehearsal(options);
    for (const spider of game.world.spiders.slice(0, -1)) spider.assisted = assisted;
    return game;
  }

  test("a sac is reached from farther off", () => {
    const game = assistedShow();
    game.state.sacs = [SAC];
    game.hang(game.red, [SAC.x, SAC.y + 1.4 * sacs.reach]);
    game.run({ ticks: 1 });
    expect(game.director().ride !== null).toBe(assisted);
  });

  test("a stick that is 25° off snaps to a sac", () => {
    const game = assistedShow();
    game.state.sacs = [SAC];
    game.hang(game.red, [SAC.x, SAC.y + 400]);
    game.walk(game.red, degrees(-65), 0.3);
    expect(Math.abs(game.red.position.x - SAC.x) < 1).toBe(assisted);
  });

  test("the company's first fatal hit only bumps", () => {
    const game = assistedShow({ directors: 2 });
    game.star.lives = 2;
    const lives = [1, 1, 2].map((by) => {
      game.hit(by);
      return game.star.lives;
    });
    expect([lives, game.happened("spared").length]).toEqual(assisted ? [[1, 1, 0], 1] : [[1, 0, 0], 0]);
  });

  test("so does the first that a player takes as the star", () => {
    const game = rehearsal();
    game.blue.assisted = assisted;
    game.star.lives = 1;
    game.hit();
    expect(game.star.lives).toBe(assisted ? 1 : 0);
  });
});

test("the playtest counts a spider as waiting when it hangs still, or has nothing to fly to", () => {
  const game = rehearsal();
  const isWaiting = () => showtime.playtest.isWaiting(game.game, game.red);
  game.run({ seconds: 1 });
  expect(isWaiting()).toBe(true);
  game.walk(game.red, DOWN, 0.1);
  expect(isWaiting()).toBe(false);
  game.state.sacs = [];
  expect(isWaiting()).toBe(true);
  game.star.lives = 1;
  expect(isWaiting()).toBe(false);
});

test.each([0, 9])("a stick that is 5° off snaps to a sac only for a late player: %i ticks", (delayTicks) => {
  const game = rehearsal();
  game.red.delayTicks = delayTicks;
  game.state.sacs = [SAC];
  game.hang(game.red, [SAC.x, SAC.y + 400]);
  game.walk(game.red, degrees(-85), 0.3);
  expect(Math.abs(game.red.position.x - SAC.x) < 1).toBe(delayTicks > 0);
});

import { describe, expect, test } from "vitest";
import { heading } from "../../../shared/math/angle.ts";
import { distance } from "../../../shared/math/vec.ts";
import { blight } from "../../../shared/modes/blight/mode.ts";
import { livingMould, setMould } from "../../../shared/modes/blight/mould.ts";
import { mouldCellAt } from "../../../shared/modes/blight/mould-cells.ts";
import { harmNest } from "../../../shared/modes/blight/nest.ts";
import { forecast } from "../../../shared/modes/blight/patterns.ts";
import { lobShell } from "../../../shared/modes/blight/shells.ts";
import { queenOf } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { pressed } from "../../../shared/protocol/command.ts";
import { jumpAimOf } from "../../../shared/sim/creatures/assist.ts";
import { isAlive } from "../../../shared/sim/creatures/body.ts";
import { buttonOf } from "../../../shared/sim/creatures/button.ts";
import { restoreGame, saveWorld } from "../../../shared/sim/snapshot.ts";
import { step } from "../../../shared/sim/step.ts";
import { yard } from "../../support/blight-scene.ts";
import { RIGHT } from "../../support/scene.ts";

const NEST = [300, 400];
const useOf = (game) => buttonOf(game.game, game.red).use;

function tap(game, spider = game.red, seconds = blightTuning.stomp.restSeconds) {
  game.press(spider);
  game.run({ ticks: 1 });
  game.release(spider);
  game.run({ seconds });
}

function gnawedBy(kind, count, scene = {}) {
  const game = yard({ at: NEST, ...scene });
  const pests = Array.from({ length: count }, () => game.pest(kind, 450));
  game.runUntil(() => pests.every(({ isGnawing }) => isGnawing));
  game.run({ seconds: 0.5 });
  return game;
}

describe("stomping", () => {
  test("the button stomps with a pest underfoot, and jumps again a moment after the last", () => {
    const game = yard({ at: [1700, 400], silk: 0 });
    game.pest("mite", 1900);
    game.run({ ticks: 2 });
    expect(useOf(game)).toBe("jump");
    game.runUntil(() => useOf(game) === "mode");
    tap(game);
    expect([game.state.pests, useOf(game)]).toEqual([[], "mode"]);
    game.run({ seconds: blightTuning.stomp.lingerSeconds });
    expect(useOf(game)).toBe("jump");
  });

  test("a stomp on the run is no jump, however long the button is held", () => {
    const game = gnawedBy("mite", 1);
    game.press(game.red);
    game.walk(game.red, RIGHT, 2);
    game.release(game.red);
    game.run({ seconds: 1 });
    expect([game.state.pests, game.red.tally.jumps, game.red.position.x > 500]).toEqual([[], 0, true]);
  });

  test("a pest that comes by does not spoil an aim, and the landing stomps it", () => {
    const game = yard({ at: [1380, 400] });
    game.press(game.red);
    game.run({ ticks: 2 });
    game.pest("mite", 1470);
    game.walk(game.red, RIGHT, 0.1);
    game.release(game.red);
    game.run({ seconds: 0.5 });
    expect([game.red.tally.jumps, game.happened("stomped").length]).toEqual([1, 1]);
  });

  test("it earns silk, and mashing is no faster than the rest allows", () => {
    const game = gnawedBy("mite", 14, { silk: 1 });
    for (let taps = 0; taps < 4; taps++) tap(game, game.red, 0.04);
    expect(game.state.pests).toHaveLength(13);
    for (let taps = 0; taps < 12; taps++) tap(game);
    expect(game.red.points).toBe(2);
  });

  test("it hits in the very first tick of a restored world", () => {
    const game = gnawedBy("mite", 1);
    const copy = restoreGame(game.game.content, saveWorld(game.world));
    step(copy, { commands: [[game.red.player, pressed(game.red.command)]] });
    expect(copy.world.mode.pests).toEqual([]);
  });

  test("it clears mould", () => {
    const game = yard();
    setMould(game.state, mouldCellAt(game.red.position), true);
    game.run({ ticks: 2 });
    tap(game, game.red, 0.05);
    expect([livingMould(game.state), game.happened("stomped").length]).toEqual([[], 1]);
  });

  test("it counts double beside a teammate who is stomping, and not beside one who only stands", () => {
    const game = gnawedBy("mite", 9);
    step(game.game, { changes: [{ type: "join", player: { id: 2, team: "blue", assisted: false } }] });
    const blue = game.world.spiders[1];
    game.put(blue, NEST);
    const left = [game.red, game.red, blue, game.red].map((spider) => {
      tap(game, spider);
      return game.state.pests.length;
    });
    expect(left).toEqual([8, 7, 5, 3]);
  });

  test("a spider with no silk waits only while there is no work at hand", () => {
    const game = yard({ at: [1700, 400], silk: 0 });
    const isWaiting = () => blight.playtest.isWaiting(game.game, game.red);
    expect(isWaiting()).toBe(true);
    game.pest("mite", 1900);
    game.run({ ticks: 1 });
    expect(isWaiting()).toBe(false);
  });
});

describe("the nest", () => {
  test("pests stay and gnaw it, with one alarm, and a midge lands where it can be stomped", () => {
    const game = gnawedBy("midge", 1);
    game.run({ seconds: 5 });
    expect([game.happened("nestHit").length, game.state.nestHealth < 0.98]).toEqual([1, true]);
    tap(game);
    expect(game.state.pests).toEqual([]);
  });

  test("left alone it mends, and can then strike again", () => {
    const game = yard();
    harmNest(game.game, 0.26);
    game.run({ seconds: blightTuning.nest.calmSeconds - 0.1 });
    expect(game.state.nestHealth).toBe(0.74);
    expect(game.runUntil(() => game.state.nestHealth === 1, 90)).toBeCloseTo(0.26 / blightTuning.nest.mendRate, 0);
    harmNest(game.game, 0.26);
    game.run({ ticks: 1 });
    expect([game.happened("nestMends").length, game.happened("nestStrikes").length]).toEqual([1, 2]);
  });
});

describe("the queen", () => {
  function withQueen(game = yard({ at: NEST })) {
    game.state.sources[0].health = 0;
    game.run({ ticks: 1 });
    return [game, queenOf(game.state)];
  }

  test("lays mites on her way, steps over walls, outlives the nest's strikes, and eats it", () => {
    const walled = yard();
    walled.wall();
    const [game, queen] = withQueen(walled);
    expect(game.runUntil(() => queen.isGnawing, 40)).toBeLessThan(23);
    game.runUntil(() => game.world.outcome, 40);
    expect([game.happened("hatched").length > 2, queen.health < 0.6, game.result().ending]).toEqual([
      true,
      true,
      "nest",
    ]);
  });

  test("stomping the last of her wins", () => {
    const [game, queen] = withQueen();
    game.runUntil(() => queen.isGnawing, 40);
    Object.assign(game.state, { pests: [Object.assign(queen, { health: 0.001 })] });
    game.run({ seconds: 0.3 });
    tap(game);
    expect([game.result().ending, game.happened("queenDied")[0].player]).toEqual(["cleared", game.red.player]);
  });
});

describe("assist", () => {
  test("an aim that would build nothing snaps to a landing that closes a cell", () => {
    const game = yard({ at: [1380, 400] });
    const made = () => {
      const { x, y } = jumpAimOf(game.game, game.red, heading(75));
      return forecast(game.game, game.red, game.plan(game.red, [x, y]).jumpPath).made.length;
    };
    expect(made()).toBe(0);
    game.red.assisted = true;
    expect(made()).toBe(1);
  });

  test.each([
    ["a shell", (game) => lobShell(game.game, game.state.sources[0], game.red.position)],
    ["mould", (game) => setMould(game.state, mouldCellAt(game.red.position), true)],
    ["a snapped strand", (game) => Object.assign(game.strandAt([1440, 460]), { wear: 1 })],
  ])("%s only bumps", (title, endanger) => {
    const game = yard();
    game.spin([1380, 400], [1500, 520]);
    game.put(game.red, [1440, 460]);
    game.red.assisted = true;
    endanger(game);
    game.runUntil(() => {
      // Mould with no source would wither first.
      if (title === "mould") endanger(game);
      return game.red.bumpReadyAt > 0;
    }, 5);
    expect([isAlive(game.red), distance(game.red.position, { x: 1440, y: 460 }) < 100]).toEqual([true, true]);
  });
});

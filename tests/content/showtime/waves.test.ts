import { describe, expect, test } from "vitest";
import { depthInside } from "../../../shared/math/rect.ts";
import { distance, dot, towards } from "../../../shared/math/vec.ts";
import { offsetAfter, placeOn } from "../../../shared/modes/showtime/paths.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { isCharging } from "../../../shared/modes/showtime/wave-bugs.ts";
import { STRAIGHT, WAVES, X_FIRST, Y_FIRST } from "../../../shared/modes/showtime/waves.ts";
import { rounded } from "../../support/scene.ts";
import { rehearsal } from "./show-scene.ts";

const { stage } = showTuning;

describe("a wave that nobody leads", () => {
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

  test("there are at least eight, from five bugs, and each stays on the stage wherever it is set loose", () => {
    expect([WAVES.length >= 8, new Set(WAVES.map(({ kind }) => kind)).size]).toEqual([true, 5]);
    for (const wave of WAVES)
      for (const entrance of [
        { x: stage.left, y: stage.top, lean: -1 },
        { x: stage.right, y: stage.bottom, lean: 1 },
      ])
        for (const seconds of [0, 2, 4, 6, 9])
          expect(depthInside(stage, placeOn(wave, entrance, seconds))).toBeGreaterThanOrEqual(0);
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

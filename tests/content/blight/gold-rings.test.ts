import { describe, expect, test } from "vitest";
import { between, createRandom, randomDirection } from "../../../shared/math/random.ts";
import { advance, distance, towards } from "../../../shared/math/vec.ts";
import { LEVELS } from "../../../shared/modes/blight/levels.ts";
import { blight } from "../../../shared/modes/blight/mode.ts";
import { blightRules } from "../../../shared/modes/blight/rules.ts";
import { buttonOf } from "../../../shared/sim/creatures/button.ts";
import { yard } from "../../support/blight-scene.ts";
import { sceneOf } from "../../support/scene.ts";

const pair = ({ x, y }) => [x, y];
const buttonIn = ({ game, red }) => buttonOf(game, red).action?.label.key ?? "jump";

function besideRing(gap = 0, changes = {}) {
  const game = yard({ at: [1380, 400], ...changes });
  game.run({ ticks: 1 });
  const [corner] = game.state.corners;
  game.put(game.red, pair(advance(corner.from, towards(corner.knot, corner.from), gap)));
  game.run({ ticks: 1 });
  return Object.assign(game, { corner });
}

describe("a gold ring", () => {
  test("draws a spider with silk, whose button builds once it is there", () => {
    const game = besideRing(150);
    expect(blight.hint(game, game.red)).toMatchObject({ line: { key: "blight.hint.build" }, goal: game.corner.from });
    expect(buttonIn(game)).toBe("jump");
    game.steer(game.red, pair(towards(game.red.position, game.corner.from)));
    game.run({ seconds: 0.7 });
    expect(blight.hint(game, game.red)).toMatchObject({ line: { key: "blight.hint.tap" } });
    expect(buttonIn(game)).toBe("blight.button.build");
  });

  test("is offered only where a cannon would have pests to shoot", () => {
    const game = yard({ at: [2100, 1000] });
    game.run({ ticks: 1 });
    // The yard's one route runs beside its top row.
    expect(game.state.corners.map(({ knot }) => knot.y)).toEqual([400]);
  });

  test("is taught only when there is one to see", () => {
    const game = besideRing(150);
    expect(blight.lessons.ring.isDue(game.game)).toBe(true);
    game.state.corners = [];
    expect(blight.lessons.ring.isDue(game.game)).toBe(false);
  });

  test("does nothing for a spider with no silk", () => {
    expect(buttonIn(besideRing(0, { silk: 0 }))).toBe("jump");
  });

  test("gives one cannon for one long press, with no jump as the thumb lifts", () => {
    const game = besideRing(40);
    game.press(game.red);
    game.run({ seconds: 1.5 });
    game.steer(game.red, [1, 1]);
    game.release(game.red);
    game.run({ seconds: 0.5 });
    expect([game.kinds(), game.red.tally.jumps, game.red.points]).toEqual([["spitter"], 1, 8]);
    expect(game.state.structures[0].builder).toBe(game.red.player);
    expect(buttonIn(game)).toBe("jump");
  });

  test("does not take the button from a thumb that is aiming", () => {
    const game = besideRing(0, { silk: 0 });
    game.press(game.red);
    game.run({ ticks: 1 });
    game.red.points = 3;
    game.run({ seconds: 0.2 });
    expect(buttonIn(game)).toBe("jump");
  });

  test("goes as soon as somebody spins across its corner", () => {
    const game = besideRing(150);
    const { knot, from, to } = game.corner;
    game.spin(pair(advance(knot, towards(knot, from), 200)), pair(advance(knot, towards(knot, to), 70)));
    expect(game.state.corners).not.toContainEqual(game.corner);
  });

  test.each(LEVELS.map((_, index) => index + 1))("never lies on the eggs of level %i", (level) => {
    const game = sceneOf(blightRules, { options: { level, drawn: null } });
    const { nest } = game.state;
    game.put(game.red, pair(nest));
    game.run({ seconds: 2.1 });
    expect(game.state.corners.map(({ from }) => distance(from, nest) > 150)).toEqual([true]);
  });

  test.each(LEVELS.map((_, index) => index + 1))(
    "always makes a cannon on level %i, from near it and whichever way the stick points",
    (level) => {
      const random = createRandom(level);
      const game = sceneOf(blightRules, { options: { level, drawn: null } });
      for (const source of game.state.sources) source.wakesAt = 1e9;
      const cannons = () => game.state.structures.filter(({ kind }) => kind !== "wall").length;
      for (let built = 0; built < 6; built++) {
        game.run({ seconds: 2.1 });
        const before = cannons();
        game.red.points = 1;
        game.put(
          game.red,
          pair(advance(game.state.corners[0].from, randomDirection(random), between(random, [0, 50]))),
        );
        game.run({ ticks: 1 });
        game.jump(game.red, pair(randomDirection(random)));
        expect(cannons()).toBeGreaterThan(before);
      }
    },
  );
});

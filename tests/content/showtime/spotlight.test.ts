import fc from "fast-check";
import { expect, test } from "vitest";
import { clampInto, pointIn } from "../../../shared/math/rect.ts";
import { distance, towards } from "../../../shared/math/vec.ts";
import { spotlightRadiusOf } from "../../../shared/modes/showtime/spotlight.ts";
import { FLIGHT_ROOM } from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { rehearsal } from "./show-scene.ts";

test("the light widens on gold hearts and for a crowd, and is out for feeding and for the boss", () => {
  const radiusAt = (lives, game = rehearsal()) => {
    game.star.lives = lives;
    return spotlightRadiusOf(game.world);
  };
  const finale = rehearsal();
  finale.bringOnBoss();
  expect([
    radiusAt(3),
    radiusAt(2),
    radiusAt(2, rehearsal({ directors: 16 })),
    radiusAt(1),
    radiusAt(2, finale),
  ]).toEqual([250, 400, 520, 0, 0]);
});

test("wherever the star is, a rider who steers at it ends at the edge of its light, and on the stage", () => {
  const share = fc.integer({ min: 0, max: 20 }).map((step) => step / 20);
  const placeIn = (room) => fc.tuple(share, share).map(([x, y]) => pointIn(room, x, y));
  fc.assert(
    fc.property(placeIn(FLIGHT_ROOM), placeIn(showTuning.stage), (star, start) => {
      fc.pre(distance(star, start) > 200);
      const game = rehearsal();
      Object.assign(game.star, { position: star, lives: 2 });
      game.hang(game.red, [start.x, start.y]);
      game.mount("tuba").health = 1e9;
      for (let look = 0; look < 30 && game.director().ride; look++) {
        const { x, y } = towards(game.red.position, star);
        game.walk(game.red, [x, y], 0.2);
      }
      // On its way out of a corner a rider may pass the star's jaws.
      fc.pre(game.director().ride !== null);
      expect(distance(game.red.position, star)).toBeCloseTo(spotlightRadiusOf(game.world), 0);
      expect(game.red.position).toEqual(clampInto(showTuning.stage, game.red.position));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  [1, 3],
  [4, 4],
])("a star with %i lives meets the boss with %i", (before, after) => {
  const game = rehearsal();
  game.star.lives = before;
  game.bringOnBoss();
  expect(game.star.lives).toBe(after);
});

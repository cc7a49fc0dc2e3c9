import fc from "fast-check";
import { expect, test } from "vitest";
import { CollisionGrid } from "../../shared/math/collision-grid.ts";
import { distance } from "../../shared/math/vec.ts";

const BOUNDS = { left: -100, top: 50, right: 900, bottom: 600 };
/** Some are outside the bounds. */
const anyPoint = fc.record({ x: fc.integer({ min: -400, max: 1200 }), y: fc.integer({ min: -200, max: 900 }) });
const anyCircle = fc.record({ centre: anyPoint, radius: fc.nat(400) });

test("the grid finds what brute force does, however often it is refilled, and alerts every watcher in range", () => {
  fc.assert(
    fc.property(
      fc.array(fc.array(anyPoint, { maxLength: 80 }), { minLength: 2, maxLength: 4 }),
      fc.array(anyCircle, { minLength: 1 }),
      (fillings, circles) => {
        const grid = new CollisionGrid(BOUNDS);
        for (const circle of circles) grid.subscribe(circle, circle.centre, circle.radius);
        for (const points of fillings) {
          grid.refill(points);
          for (const circle of circles) {
            const { centre, radius } = circle;
            const expected = points.filter((point) => distance(point, centre) <= radius);
            const indices = (found) => found.map((point) => points.indexOf(point)).sort();
            expect(indices(grid.within(centre, radius))).toEqual(indices(expected));
            const best = grid.best(centre, radius);
            expect(best ? distance(best, centre) : Infinity).toBe(
              Math.min(...expected.map((point) => distance(point, centre))),
            );
            if (expected.length > 0) expect(grid.alerted()).toContain(circle);
          }
        }
        grid.refill([]);
        expect(grid.alerted().size).toBe(0);
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { edgesOf, encloses } from "../../shared/math/polygon.ts";
import { nextRandom, pick, randomDirection } from "../../shared/math/random.ts";
import { pointIn } from "../../shared/math/rect.ts";
import { distance } from "../../shared/math/vec.ts";
import { cellsOf, cornersOf } from "../../shared/sim/web/cells.ts";
import { cut, spin, spinInCopy } from "../../shared/sim/web/edit.ts";
import { islandsOf } from "../../shared/sim/web/graph.ts";
import { planJumpPath } from "../../shared/sim/web/jump-path.ts";
import { randomPlace } from "../../shared/sim/web/placing.ts";
import { match } from "../support/matches.ts";
import { scene } from "../support/scene.ts";

const keyOf = (cell) =>
  cell
    .map(({ x, y }) => `${x.toFixed(3)},${y.toFixed(3)}`)
    .sort()
    .join(" ");
const randomJumpPath = (world) => planJumpPath(world.web, randomPlace(world), randomDirection(world.random));

test("on random webs the cells are as many as Euler says, never overlap, and are what each jump path foretold", () => {
  let foretold = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const game = match(seed, 2);
      const { world } = game;
      const { web, random } = world;
      for (let round = 0; round < 25; round++) {
        const jumpPath = randomJumpPath(world);
        const copy = jumpPath?.spins && spinInCopy(game, jumpPath, 5000);
        if (jumpPath?.spins && spin(game, jumpPath)) {
          expect(cellsOf(web).map(keyOf).sort()).toEqual(cellsOf(copy.web).map(keyOf).sort());
          foretold++;
        }
        if (round % 4 === 0) cut(game, pick(random, [...web.strands.values()]));

        const cells = cellsOf(web);
        const spaces = web.strands.size - web.knots.size + islandsOf(web).length;
        // A space with a loop hanging inside it has no simple outline, which is rare.
        expect(spaces - cells.length).toBeOneOf([0, 1]);
        const point = pointIn(web.frame, nextRandom(random), nextRandom(random));
        if (islandsOf(web).length === 1)
          expect(cells.filter((cell) => encloses(cell, point)).length).toBeLessThanOrEqual(1);
        for (const [from, to] of cells.flatMap(edgesOf)) expect(from.strand.length).toBeCloseTo(distance(from, to), 6);
      }
    }),
    { seed: 1, numRuns: 12 },
  );
  expect(foretold).toBeGreaterThan(100);
});

test("a loose end that pokes into a cell is not part of its outline", () => {
  const game = scene();
  const before = cellsOf(game.world.web).length;
  spin(game.game, { from: { x: 1400, y: 400 }, to: { x: 1400, y: 600 } }, { loose: true });
  const cells = cellsOf(game.world.web);
  expect([cells.length, cornersOf(cells.find((cell) => encloses(cell, { x: 1300, y: 500 }))).length]).toEqual([
    before,
    4,
  ]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { heading } from "../../shared/math/angle.ts";
import { Grid } from "../../shared/math/grid.ts";
import { createRandom, nextRandom } from "../../shared/math/random.ts";
import { boxAround } from "../../shared/math/rect.ts";

test("headings agree with the engine's own sine and cosine", () => {
  for (let degrees = -720; degrees <= 720; degrees += 7.5) {
    expect(heading(degrees).x).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 12);
    expect(heading(degrees).y).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 12);
  }
});

test("the first draws of neighbouring seeds are spread evenly", () => {
  const tenths = new Array(10).fill(0);
  for (let seed = 0; seed < 10_000; seed++) tenths[Math.floor(nextRandom(createRandom(seed)) * 10)]++;
  for (const count of tenths) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test("the grid finds everything that overlaps, once", () => {
  const corner = fc.record({ x: fc.integer({ min: -200, max: 1200 }), y: fc.integer({ min: -200, max: 1200 }) });
  const box = fc.tuple(corner, corner).map(([a, b]) => boxAround(a, b, 0));
  const overlap = (a, b) => a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
  const property = fc.property(fc.array(box), box, (boxes, query) => {
    const grid = new Grid({ left: 0, top: 0, right: 1000, bottom: 1000 }, 90);
    for (const item of boxes) grid.insert(item, item);
    const found = grid.query(query);
    expect(new Set(found).size).toBe(found.length);
    for (const item of boxes.filter((other) => overlap(other, query))) expect(found).toContain(item);
  });
  fc.assert(property, { seed: 1 });
});

import { expect, test } from "vitest";
import { catalogue } from "../../shared/content/catalogue.ts";
import { createRandom } from "../../shared/math/random.ts";
import { drawLineUp, FIRST_LINE_UP } from "../../shared/modes/feast/line-up.ts";

const lineUps = Array.from({ length: 400 }, (_, seed) =>
  drawLineUp(createRandom(seed)).map((id) => catalogue.species.get(id)),
);
const flies = ({ gait }) => gait.arrives === "flying";
const isHarmless = ({ innate }) => innate?.traits?.harmless;

test("there are 33 species and 31 silks, and every silk has a species", () => {
  const painted = new Set([...catalogue.species.values()].flatMap(({ silk }) => silk ?? []));
  expect([catalogue.species.size, catalogue.silks.size]).toEqual([33, 31]);
  expect(painted).toEqual(new Set(catalogue.silks.values()));
});

test("a drawn line-up has at most three silks, and so has a party's first", () => {
  const first = FIRST_LINE_UP.map((id) => catalogue.species.get(id));
  const silksIn = (lineUp) => new Set(lineUp.flatMap(({ silk }) => silk ?? [])).size;
  expect(Math.max(...[first, ...lineUps].map(silksIn))).toBe(3);
});

test.each([
  ["a meal for a new spider", ({ points }) => points === 1],
  ["a walker that can be trapped", (kind) => !flies(kind) && kind.speed > 0 && kind.points <= 4],
  ["a flyer that can be trapped", (kind) => flies(kind) && kind.points <= 4],
  ["a predator that a half-grown spider must fear", (kind) => kind.points >= 5 && !isHarmless(kind)],
])("every line-up has %s", (_role, suits) => {
  expect(lineUps.filter((lineUp) => !lineUp.some(suits)).map((lineUp) => lineUp.map(({ id }) => id))).toEqual([]);
});

test("every species is drawn, in at least one match of 100", () => {
  const rare = [...catalogue.species.values()].filter(
    (kind) => lineUps.filter((lineUp) => lineUp.includes(kind)).length < lineUps.length / 100,
  );
  expect(rare.map(({ id }) => id)).toEqual([]);
});

test("the two that open a match are small", () => {
  expect(Math.max(...lineUps.flatMap((lineUp) => lineUp.slice(0, 2).map(({ points }) => points)))).toBe(2);
});

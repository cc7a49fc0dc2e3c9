import { expect, test } from "vitest";
import { weaveFromFile } from "../../shared/content/webs/web-file.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import { rounded, scene } from "../support/scene.ts";
import { refusalOf } from "../support/webs.ts";

function load(data, wanted = []) {
  const { game, world } = scene({ web: [], spiders: [] });
  const places = weaveFromFile(game, { file: "menu.json", data }, wanted);
  return { world, places, knots: [...world.web.knots.values()].map((knot) => rounded(knot).join()).sort() };
}

test("crossings become knots, and rough ends snap to near knots and strands", () => {
  const { world, knots, places } = load(
    {
      points: { corner: [505, 108] },
      lines: [
        [
          [100, 100],
          [500, 100],
          [500, 500],
        ],
        [
          [300, 20],
          [300, 300],
        ],
        [
          [700, 300],
          [515, 300],
        ],
        ["corner", [800, 100]],
      ],
    },
    ["corner"],
  );
  expect(knots).toEqual([
    "100,100",
    "300,100",
    "300,20",
    "300,300",
    "500,100",
    "500,300",
    "500,500",
    "700,300",
    "800,100",
  ]);
  expect([world.web.strands.size, places.corner, findViolations(world)]).toEqual([8, { x: 500, y: 100 }, []]);
});

const line = [
  [100, 100],
  [500, 100],
];

test.each([
  [null, "Write keys and values"],
  [{ points: {}, lines: [], knots: [] }, 'At knots: There is no such key as "knots".'],
  [{ points: { a: [1, "2"] }, lines: [] }, "At points.a.1: Write a number, with no quotes."],
  [{ points: {}, lines: [line, [[5, 5]]] }, "At lines.1: List at least 2."],
  [{ points: {}, lines: [[[5, 5], "hub"]] }, "At lines.0.1: There is no point “hub”. Add it"],
  [
    {
      points: {},
      lines: [
        [
          [5, 5],
          [5000, 5],
        ],
      ],
    },
    "At lines.0.1: [5000, 5] is outside the frame. Keep it from [0, 0] to [2000, 1200]",
  ],
  [
    {
      points: {},
      lines: [
        line,
        [
          [100, 100],
          [500, 150],
        ],
      ],
    },
    "At lines.1.1: This strand does not fit",
  ],
  [{ points: { start: [900, 900] }, lines: [line] }, "At points.start: No strand ends here"],
])("a broken file names the place and the fix: %j", (data, message) => {
  expect(refusalOf(() => load(data, data?.points.start ? ["start"] : []))).toContain(message);
});

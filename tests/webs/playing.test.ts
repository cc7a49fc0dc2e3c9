import fc from "fast-check";
import { expect, test } from "vitest";
import { createMatch, playMatch } from "../../scripts/playtest/match.ts";
import { seatedPilot } from "../../scripts/playtest/pilots.ts";
import { ARENA_IDS } from "../../shared/content/catalogue.ts";
import { scale } from "../../shared/math/vec.ts";
import { LEVELS } from "../../shared/modes/blight/levels.ts";
import { saveWorld } from "../../shared/sim/snapshot.ts";
import { step } from "../../shared/sim/step.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import { gapToWeb } from "../../shared/sim/web/nearby.ts";
import { problemsIn, readDocument, toPlay, weaveOf } from "../../shared/webs/document.ts";
import { applyGesture, toolsFor } from "../../shared/webs/tools.ts";
import { KITE, refusalOf } from "../support/webs.ts";

const optionsFor = (web, players, arena = "windowsill") => ({
  mode: web.mode,
  web,
  arena,
  players,
  skill: ["normal", "random"],
});

function play(web, players, ticks, arena = undefined) {
  const options = optionsFor(web, players, arena);
  const game = createMatch(options, 1);
  const { world } = game;
  const pilots = world.spiders.map((spider, seat) => [
    spider.player,
    seatedPilot(options, web.mode, world, spider, seat).pilot,
  ]);
  for (let tick = 0; tick < ticks; tick++)
    step(game, { commands: pilots.map(([player, pilot]) => [player, pilot.command(game)]) });
  expect(findViolations(world)).toEqual([]);
  // JSON would write a number that is none as null.
  expect(saveWorld(world)).not.toMatch(/"[xy]":(\[[^\]]*)?null/);
  return world;
}

const point = fc.record({ x: fc.integer({ min: 0, max: 2400 }), y: fc.integer({ min: 0, max: 1350 }) });
const gesture = fc.record({
  tool: fc.nat(99),
  path: fc.array(point, { minLength: 1, maxLength: 5 }),
  reach: fc.integer({ min: 30, max: 110 }),
  isMirrored: fc.boolean(),
});
const party = fc.record({ players: fc.constantFrom(1, 2, 8, 16), arena: fc.constantFrom(...ARENA_IDS) });

test("whatever is drawn can be saved and read back, and has problems or plays", () => {
  let played = 0;
  const starts = fc.constantFrom({ lines: [] }, KITE, LEVELS[0].web, { mode: "blight", sources: [], lines: [] });
  fc.assert(
    fc.property(
      starts,
      fc.array(gesture, { minLength: 3, maxLength: 14 }),
      party,
      (start, gestures, { players, arena }) => {
        let web = readDocument(start);
        for (const { tool, ...rest } of gestures) {
          const tools = toolsFor(web);
          web = applyGesture(web, { ...rest, tool: tools[tool % tools.length] }).web;
          expect(findViolations(weaveOf(web).game.world)).toEqual([]);
        }
        const saved = readDocument(JSON.parse(JSON.stringify(web)));
        expect(saved).toEqual(web);
        if (problemsIn(saved).length === 0) played += Number(play(toPlay(saved), players, 150, arena).tick > 0);
      },
    ),
    { seed: 1, numRuns: 80 },
  );
  expect(played).toBeGreaterThan(20);
});

test("a file with any value changed is refused with a reason, or plays", () => {
  const pathsIn = (value) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])])
      : [];
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: 0, max: 1300 }),
    fc.constantFrom(0, 1e-9, 10, 500, 1e9, "nest", undefined),
  );
  const samples = [
    { ...KITE, homes: [[300, 540]] },
    { ...LEVELS[4].web, lines: LEVELS[4].web.lines.slice(0, 4) },
  ];
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...samples), fc.nat(), value, party, (sample, which, changed, { players, arena }) => {
      const data = structuredClone(sample);
      const paths = pathsIn(data);
      const path = paths[which % paths.length];
      path.slice(0, -1).reduce((part, key) => part[key], data)[path.at(-1)] = changed;
      const refusal = refusalOf(() => play(toPlay(readDocument(data)), players, 60, arena));
      outcomes.add(refusal === null);
      expect(refusal).not.toBe("");
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(outcomes.size).toBe(2);
});

test("the least that works plays to its end, for one and for a crowd of teams", () => {
  const web = toPlay(readDocument(KITE));
  for (const players of [1, 8]) expect(playMatch(optionsFor(web, players, "forest"), 1).violations).toEqual([]);
});

test("a drawn web keeps its curves and loose ends, at any size, and its homes are where they were put", () => {
  const curl = [
    [960, 540],
    [1100, 420],
    [1250, 340],
    [1400, 300],
    [1560, 290],
  ];
  const web = toPlay(
    readDocument({
      lines: [
        [
          [200, 800],
          [960, 540],
          [960, 900],
        ],
        curl,
      ],
      homes: [[200, 800]],
    }),
  );
  const game = createMatch(optionsFor(web, 16), 1);
  const growth = game.world.field.right / 1920;
  for (let tick = 0; tick < 900; tick++) step(game);
  for (const [x, y] of curl) expect(gapToWeb(game.world.web, scale({ x, y }, growth))).toBeLessThan(0.01);
  const placed = toPlay(
    readDocument({
      ...KITE,
      homes: [
        [960, 200],
        [300, 540],
      ],
    }),
  );
  expect(
    play(placed, 3, 0)
      .spiders.slice(0, 2)
      .map(({ position }) => position),
  ).toEqual([
    { x: 960, y: 200 },
    { x: 300, y: 540 },
  ]);
});

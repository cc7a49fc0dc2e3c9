import { expect, test } from "vitest";
import { bundle } from "../../scripts/support/bundle.ts";
import { say } from "../../shared/browser/say.ts";
import { LEVELS } from "../../shared/modes/blight/levels.ts";
import { FEAST_WEBS } from "../../shared/modes/feast/webs.ts";
import { layoutOf, readDocument, toPlay, weaveOf } from "../../shared/webs/document.ts";
import { applyGesture } from "../../shared/webs/tools.ts";

// Bundled, as the editor's worker has it, its hundred matches take half as long as through Vitest's imports.
const { check } = new Function(`${await bundle("shared/webs/check.ts", "checker")}; return checker;`)();

const verdictOn = (web) => [...check(web)].at(-1).faults.map(({ fix }) => say(fix));

test.each(FEAST_WEBS)("$web.name passes Check", ({ web }) => expect(verdictOn(web)).toEqual([]));

test("eight homes grow the field, but the findings lie on the web as it was drawn", () => {
  const { web } = FEAST_WEBS[0];
  const knots = [...weaveOf(web).game.world.web.knots.values()].sort((one, other) => one.x - other.x);
  const sites = Array.from({ length: 8 }, (_, seat) => knots[Math.round((seat * (knots.length - 1)) / 7)]);
  const { homes, visits } = check({ ...web, homes: sites.map(({ x, y }) => [x, y]) }).next().value;
  for (const [seat, { x, y }] of homes.entries())
    expect(Math.hypot(x - sites[seat].x, y - sites[seat].y)).toBeLessThan(1);
  expect(Math.max(...visits.map(({ x }) => x))).toBeLessThan(layoutOf(web).frame.right + 30);
});

test("Check finds a home that is hemmed in on a thread, and a level that cannot be won", () => {
  const path = [
    { x: 1400, y: 550 },
    { x: 1780, y: 550 },
  ];
  const orb = applyGesture(readDocument({ lines: [] }), { tool: "orb", path, reach: 30 }).web;
  const homes = [1400, 90, 300, 500].map((x) => [x, 550]);
  const thread = [1020, 90].map((x) => [x, 550]);
  const web = toPlay(readDocument({ ...orb, homes, lines: [...orb.lines, thread] }));
  expect(verdictOn(web)).toContain("This home has it too hard. Give it more strands, or move it in.");
  expect(verdictOn({ ...LEVELS[0].web, vigour: 10 })).toEqual([expect.stringContaining("It is too hard.")]);
});

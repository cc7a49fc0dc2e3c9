import { expect, test } from "vitest";
import { SavedWebs } from "../../host/pages/editor/saved-webs.ts";
import { Workbench } from "../../host/pages/editor/workbench.ts";
import { say } from "../../shared/browser/say.ts";
import { problemsIn, readDocument, weaveOf } from "../../shared/webs/document.ts";
import { fileOfList } from "../../shared/webs/files.ts";
import { mended } from "../../shared/webs/lines.ts";
import { applyGesture } from "../../shared/webs/tools.ts";
import { KITE } from "../support/webs.ts";

const kite = readDocument(KITE);
const use = (web, tool, path, isMirrored = false) =>
  applyGesture(web, { tool, path: path.map(([x, y]) => ({ x, y })), reach: 40, isMirrored });
const knotsOf = (web) =>
  [...weaveOf(web).game.world.web.knots.values()].map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).sort();
const strandsOf = (web) => weaveOf(web).game.world.web.strands.size;

test("a shaky drag is one strand, a scribble keeps its corners and closes, and a mirror draws both sides", () => {
  const blank = readDocument({ lines: [] });
  const shaky = Array.from({ length: 41 }, (_, step) => [300 + 10 * step, 400 + 4 * (step % 2)]);
  expect(use(blank, "draw", shaky, true).web.lines).toEqual([
    [
      [300, 400],
      [700, 400],
    ],
    [
      [1620, 400],
      [1220, 400],
    ],
  ]);
  const loop = [
    [300, 300],
    [500, 302],
    [700, 300],
    [700, 700],
    [300, 700],
    [320, 330],
  ];
  expect(knotsOf(use(blank, "draw", loop).web)).toEqual(["300,300", "300,700", "700,300", "700,700"]);
});

test("what does not fit is left out, and its place is given", () => {
  const { web, refusedAt } = use(kite, "draw", [
    [300, 540],
    [900, 480],
  ]);
  expect([strandsOf(web), problemsIn(web), refusedAt]).toEqual([strandsOf(kite), [], { x: 600, y: 510 }]);
});

test("erasing takes one strand of a line, and a knot that is moved too far is a problem until it is moved back", () => {
  expect(strandsOf(use(kite, "erase", [[600, 545]]).web)).toBe(strandsOf(kite) - 1);
  const squashed = use(kite, "move", [
    [960, 200],
    [960, 470],
  ]).web;
  expect(problemsIn(squashed)[0].at).not.toBeNull();
  expect(problemsIn(mended(squashed))).toEqual([]);
  const back = use(squashed, "move", [
    [960, 470],
    [960, 200],
  ]).web;
  expect([knotsOf(back), strandsOf(back), problemsIn(back)]).toEqual([knotsOf(kite), strandsOf(kite), []]);
});

/** As a browser's: its keys are its own properties. */
function storageOf(mostLength = Infinity) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, text) {
      if (text.length > mostLength) throw new Error("Full");
      storage[key] = text;
    },
  };
  const storage = Object.create(methods);
  return storage;
}
const tabOn = (storage) => new Workbench(new SavedWebs(() => storage), () => {});
const namesIn = (bench) =>
  bench
    .list()
    .webs.map(({ web }) => web.name)
    .sort();

test("two tabs on one web both keep their work, and the second is told", () => {
  const storage = storageOf();
  const [first, second] = [tabOn(storage), tabOn(storage)];
  first.change(kite);
  second.open(kite, first.id);
  first.change({ ...kite, name: "First" });
  second.change({ ...kite, name: "Second" });
  expect([namesIn(first), first.notice, say(second.notice.text)]).toEqual([
    ["First", "Second"],
    null,
    expect.stringContaining("another tab"),
  ]);
});

test("work that storage will not take stays in the list, and is known to be unsaved", () => {
  const bench = tabOn(storageOf(10));
  bench.change(kite);
  bench.open(readDocument({ lines: [] }));
  expect([namesIn(bench), bench.unsaved.size]).toEqual([["Kite"], 1]);
});

test("a list comes back whole and only once, past a bad web; a deletion can be undone; a newer web is left alone", () => {
  const storage = Object.assign(storageOf(), { "silkparty.web.new": '{"version":2,"value":{}}' });
  const bench = tabOn(storage);
  const file = fileOfList([kite, { lines: 7 }, { ...kite, name: "Other" }]);
  for (const _ of [1, 2]) bench.bring(file);
  expect([namesIn(bench), bench.list().unreadable, say(bench.notice.text)]).toEqual([
    ["Kite", "Other"],
    1,
    expect.stringContaining("At lines"),
  ]);
  bench.delete(bench.list().webs[0]);
  expect(namesIn(bench)).toHaveLength(1);
  bench.notice.undo();
  expect(namesIn(bench)).toEqual(["Kite", "Other"]);
});

import { expect, onTestFinished, test, vi } from "vitest";
import { SavedWebs } from "../../host/pages/editor/saved-webs.ts";
import { Workbench } from "../../host/pages/editor/workbench.ts";
import { isShortcutOf } from "../../shared/browser/keys.ts";
import { say } from "../../shared/browser/say.ts";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { problemsIn, readDocument, weaveOf } from "../../shared/webs/document.ts";
import { fileOfList } from "../../shared/webs/files.ts";
import { withoutMisfit } from "../../shared/webs/lines.ts";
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
  const back = use(squashed, "move", [
    [960, 470],
    [960, 200],
  ]).web;
  expect([knotsOf(back), strandsOf(back), problemsIn(back)]).toEqual([knotsOf(kite), strandsOf(kite), []]);
});

const drag = (web, tool, from, to, isMirrored) => use(web, tool, [from, to], isMirrored).web;
const tap = (web, tool, at, isMirrored) => drag(web, tool, at, [at[0] + 2, at[1]], isMirrored);
const [LEFT, TOP, RIGHT, HUB] = [
  [300, 540],
  [960, 200],
  [1620, 540],
  [960, 540],
];
const level = readDocument({ ...KITE, mode: "blight", sources: [] });

test("a tap with Move moves nothing", () => {
  const gemmed = { ...level, amber: [[600, 540]] };
  expect(tap(kite, "move", [330, 560])).toBe(kite);
  expect(tap(gemmed, "move", [630, 560])).toBe(gemmed);
});

test("a red strand goes when it is erased or its bubble is tapped, and at no other time", () => {
  const red = readDocument({ ...KITE, lines: [...KITE.lines, [LEFT, [700, 490]], [RIGHT, [1220, 490]]] });
  const tally = (web) => [strandsOf(web) - strandsOf(kite), problemsIn(web).length];
  expect(tally(red)).toEqual([0, 2]);
  expect(tally(tap(red, "erase", [420, 528]))).toEqual([0, 1]);
  expect(tally(withoutMisfit(red, problemsIn(red)[0].misfit))).toEqual([0, 1]);
  expect(tally(tap(red, "erase", [960, 720]))).toEqual([-1, 2]);
  expect(tally(drag(red, "draw", TOP, [990, 450]))).toEqual([0, 2]);
});

test("a drag from a monster redraws its route, and its twin's in the mirror", () => {
  const pair = drag(level, "source", [400, 400], [700, 400], true);
  const redrawn = drag(pair, "source", [420, 410], [400, 900], true);
  expect(redrawn.sources).toEqual([
    {
      ...pair.sources[0],
      route: [
        [400, 400],
        [400, 900],
      ],
    },
    {
      ...pair.sources[1],
      route: [
        [2000, 400],
        [2000, 900],
      ],
    },
  ]);
  expect(tap(pair, "source", [420, 410])).toBe(pair);
});

test("the mirror moves and erases a mark's twin", () => {
  const gems = {
    ...level,
    amber: [
      [600, 540],
      [1800, 540],
    ],
  };
  expect(drag(gems, "move", [600, 540], [500, 700], true).amber).toEqual([
    [500, 700],
    [1900, 700],
  ]);
  expect(tap({ ...kite, homes: [LEFT, TOP, RIGHT] }, "erase", LEFT, true).homes).toEqual([TOP]);
});

test("a knot holds one home, and a ninth is not placed", () => {
  const two = { ...kite, homes: [LEFT, HUB] };
  expect([tap(two, "home", LEFT), drag(two, "move", LEFT, HUB)]).toEqual([two, two]);
  const full = { ...kite, homes: Array(8).fill(LEFT) };
  expect(tap(full, "home", TOP)).toBe(full);
});

test("Ctrl-Z is found on any layout, and is not what types a Polish letter", () => {
  const isUndo = (key, code, altKey = false) => isShortcutOf("Z", { key, code, altKey, ctrlKey: true });
  expect([isUndo("я", "KeyZ"), isUndo("z", "KeyY"), isUndo("y", "KeyZ"), isUndo("ż", "KeyZ", true)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test.each(MODE_IDS)("a web that names %s opens", (mode) => {
  expect(readDocument({ mode, lines: [], ...(mode === "blight" && { sources: [] }) }).mode).toBe(mode);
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

test("a refusal outlasts the files that came with it, but not a later one", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const bench = tabOn(storageOf());
  for (const text of ["", JSON.stringify(KITE)]) bench.bring(text);
  expect([bench.web.name, say(bench.notice.text)]).toEqual(["Kite", expect.stringContaining("It is empty.")]);
  vi.advanceTimersByTime(5000);
  bench.bring(JSON.stringify(KITE));
  expect(bench.notice).toBeNull();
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

import { expect, test } from "vitest";
import { distance } from "../../../shared/math/vec.ts";
import { turf } from "../../../shared/modes/turf/mode.ts";
import { colour, paintableIn } from "../../../shared/modes/turf/paint.ts";
import { turfTuning } from "../../../shared/modes/turf/state.ts";
import { LEFT, RIGHT, sceneOf, UP } from "../../support/scene.ts";

const NEVER = 1e9;
/** One strand of the level spoke. */
const [OUTER_KNOT, MIDDLE, INNER_KNOT] = [
  [347, 554],
  [460, 554],
  [576, 554],
];
const FAR = [1824, 554];

function play(spiders) {
  const game = sceneOf(turf.rules, { spiders, timeLimitSeconds: turfTuning.seconds });
  game.state.potDueAt = NEVER;
  return game;
}

function colourAll(game, teamAt) {
  for (const { strand, middle } of paintableIn(game.world.web)) colour(game.world, strand, teamAt(middle));
  game.run({ ticks: 1 });
}

const ownerAt = (game, at) => game.strandAt(at).claim?.team;

test("walking to a strand's middle colours it, but stepping on and off does not", () => {
  const game = play([{ at: OUTER_KNOT }]);
  game.walk(game.red, RIGHT, 0.3);
  expect(ownerAt(game, MIDDLE)).toBeUndefined();
  game.walk(game.red, RIGHT, 0.4);
  expect(ownerAt(game, MIDDLE)).toBe("red");
  expect(game.red.tally.merit).toBeGreaterThan(0);
});

test("a rival takes a strand back at once, even from under its owner, and keeps it to the bell", () => {
  const game = play([{ at: OUTER_KNOT }, { at: INNER_KNOT }]);
  game.walk(game.red, RIGHT, 0.7);
  game.walk(game.blue, LEFT, 0.7);
  game.run({ seconds: turfTuning.seconds });
  expect(game.happened("stolen")).toHaveLength(1);
  expect(game.red.tally.merit).toBe(0);
  expect(game.world.outcome.winners).toEqual(["blue"]);
});

test("a jump colours the strand that it lands on, and not the silk that it spins", () => {
  const game = play([{ at: MIDDLE }]);
  game.jump(game.red, UP);
  const claimed = [...game.world.web.strands.values()].filter(({ claim }) => claim);
  expect(claimed.map(({ isFramework }) => isFramework)).toEqual([true, true]);
});

test("a pot, once it has landed, splashes all the silk around it", () => {
  const game = play([{ at: INNER_KNOT }, { at: FAR }]);
  const pot = { ...game.red.position, landsAt: 10 };
  game.state.pots = [pot];
  colourAll(game, () => "blue");
  expect(game.red.tally.merit).toBe(0);
  game.run({ ticks: 10 });
  for (const { strand, middle } of paintableIn(game.world.web))
    expect(strand.claim.team).toBe(distance(middle, pot) <= turfTuning.pot.splashRadius ? "red" : "blue");
  expect(game.red.tally.merit + game.blue.tally.merit).toBeCloseTo(100, 0);
  expect(game.state.pots).toEqual([]);
});

test("no pot lands where standing still would win it", () => {
  const game = play([{}, {}, {}]);
  game.state.potDueAt = 0;
  game.run({ seconds: 12 });
  expect(game.state.pots.length).toBeGreaterThan(0);
  expect(game.happened("splashed")).toEqual([]);
});

test("a pair needs twice the silk of one who plays alone", () => {
  const game = play([{}, {}, {}, {}]);
  colourAll(game, () => "red");
  expect(game.red.tally.merit).toBe(50);
});

test("a latecomer is given silk until level with last place, and a leaver's silk goes bare", () => {
  const game = play([{ at: OUTER_KNOT }, { at: FAR }]);
  colourAll(game, ({ x }) => (x < 600 ? "red" : "blue"));
  game.change({ type: "join", player: { id: 3, team: "green", assisted: false } });
  const [red, blue, green] = game.world.spiders.map(({ tally }) => tally.merit);
  expect(Math.abs(green - Math.min(red, blue))).toBeLessThan(5);
  game.change({ type: "leave", player: 3 });
  expect([...game.world.web.strands.values()].some(({ claim }) => claim?.team === "green")).toBe(false);
});

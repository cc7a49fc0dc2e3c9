import { expect, test } from "vitest";
import { crown } from "../../../shared/modes/crown/mode.ts";
import { reachOf } from "../../../shared/modes/crown/stealing.ts";
import { dewdrops } from "../../../shared/modes/dewdrops/mode.ts";
import { arrearsOf } from "../../../shared/modes/minigame.ts";
import { snip } from "../../../shared/modes/snip/mode.ts";
import { handicapOf } from "../../../shared/modes/snip/scissors.ts";
import { nextLeg } from "../../../shared/modes/statues/flags.ts";
import { statues } from "../../../shared/modes/statues/mode.ts";
import { turf } from "../../../shared/modes/turf/mode.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { sceneOf } from "../../support/scene.ts";

/** Red and blue have done equally well, and red has this much luck. */
function level(mode, luck) {
  const game = sceneOf(mode.rules, { spiders: [{}, {}], timeLimitSeconds: 45 });
  game.run({ ticks: 1 });
  for (const { tally } of game.world.spiders) tally.merit = 9;
  game.red.luck = luck;
  return game;
}

test.each([
  ["Snip's warning", snip, ({ world, red }) => handicapOf(world, red)],
  ["Statues' next flag", statues, ({ world, red }) => nextLeg(world, red)],
  ["Crown's reach", crown, ({ world, blue }) => reachOf(world, blue)],
  ["who is owed gold or paint", dewdrops, ({ world }) => arrearsOf(world, "blue")],
])("the clover does not change %s", (_what, mode, read) => {
  expect(read(level(mode, 1.5))).toEqual(read(level(mode, 1)));
});

test("the clover wins a level game, and the phone shows the figure that the results do", () => {
  const { game, world, red } = level(dewdrops, 1.5);
  expect(dewdrops.scoreLine(game, red)).toEqual(msg("dewdrops.score", { drops: 14 }));
  world.tick = ticks(45);
  world.outcome = dewdrops.rules.judge(game);
  const { standings } = dewdrops.result({ world, outcome: world.outcome, deedsOf: () => ({}), nameOf: String });
  expect([world.outcome.winners, standings[0].figure]).toEqual([["red"], 13.5]);
  expect(dewdrops.scoreLine(game, red)).toEqual(msg("dewdrops.score", { drops: 13.5 }));
});

test("Turf's phone shows the true share of the silk", () => {
  const { game, red } = level(turf, 1.5);
  expect(turf.scoreLine(game, red)).toEqual(msg("turf.score", { percent: 9 }));
});

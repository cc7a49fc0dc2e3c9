import { readDataFile } from "../../shared/content/data-file.ts";
import { LevelFile } from "../../shared/modes/blight/level-file.ts";
import { resultOf } from "../../shared/modes/blight/results.ts";
import { blightRules } from "../../shared/modes/blight/rules.ts";
import { addPest } from "../../shared/modes/blight/swarms.ts";
import { sceneOf } from "./scene.ts";

/**
 * Rows at y = 400, 700 and 1000, columns at x = 300, 900, 1050, 1500 and 2100, and the nest where the first two meet.
 * The one source is far to the right, asleep, with a route along y = 440.
 */
export const YARD = {
  name: "Yard",
  teaches: "spitter",
  vigour: 1,
  sources: [
    {
      wakes: 600,
      route: [
        [2000, 440],
        [500, 440],
      ],
      swarms: [{ pest: "mite", count: 5 }],
    },
  ],
  amber: [[600, 1000]],
  points: { nest: [300, 400] },
  lines: [
    ...[400, 700, 1000].map((y) => [
      [300, y],
      [2100, y],
    ]),
    ...[300, 900, 1050, 1500, 2100].map((x) => [
      [x, 400],
      [x, 1000],
    ]),
  ],
};

export function yard({ wakes, at = [1600, 1000], silk = 9, ...changes } = {}) {
  const sources = YARD.sources.map((source) => ({ ...source, wakes: wakes ?? source.wakes }));
  const level = readDataFile(LevelFile, { file: "yard.json", data: { ...YARD, sources, ...changes } });
  const game = sceneOf(blightRules, { options: { level: 1, drawn: level }, spiders: [{ at, points: silk }] });
  const { world, state, red } = game;
  return Object.assign(game, {
    kinds: () => state.structures.map(({ kind }) => kind).sort(),
    result: () => resultOf({ world, deedsOf: ({ tally }) => tally }),
    claimTrellis() {
      for (const strand of world.web.strands.values()) strand.claim = { team: "red", until: 1e9 };
    },
    /** Jumps from one point towards another, and then steps out of the way. */
    spin(from, to) {
      game.put(red, from);
      red.jumpReadyAt = 0;
      game.jump(
        red,
        [to[0] - from[0], to[1] - from[1]].map((part) => part / 100),
      );
      game.put(red, at);
    },
    /** A pest on the route, at this x. */
    pest(kind, x, changes = {}) {
      return Object.assign(
        addPest(world, kind, 0, 2000 - x),
        { aside: 0, wantsAside: 0, facing: { x: -1, y: 0 } },
        changes,
      );
    },
    spitter() {
      game.claimTrellis();
      game.spin([1380, 400], [1500, 520]);
      return state.structures.at(-1);
    },
    wall() {
      game.claimTrellis();
      game.spin([900, 520], [1050, 520]);
      return state.structures.find(({ kind, y }) => kind === "wall" && y < 520);
    },
  });
}

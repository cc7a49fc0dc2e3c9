import { flute, harp, vibraphone } from "../../audio/instruments.ts";
import { SCALES } from "../../audio/music/key.ts";
import type { Tune } from "../../audio/music/tune.ts";

/** Shop muzak in E flat major, over a bossa nova. */
export const muzak: Tune = {
  key: { tonic: 75, scale: SCALES.major },
  quaversPerMinute: 264,
  swing: 0,
  leads: [vibraphone, flute],
  chords: { instrument: harp, pattern: "x . . x . . x ." },
  bass: "1 - . 5 5 - . .",
  drums: [
    ["shaker", 0, "x . x x x . x x"],
    ["rim", 0.2, "x . . x . . x ."],
    ["kick", 0.5, "x . . x x . . x"],
    ["block", 0.8, ". x x . x x . x"],
  ],
  a: [
    [1, "3 - . 1 . -2 -1 0"],
    [6, "1 . 3 5 - - . ."],
    [2, "4 - . 2 . -1 0 1"],
    [5, "2 . 4 6 - 5 . ."],
    [3, "5 - . 3 . 0 1 2"],
    [6, "3 . 5 3 - 1 . ."],
    [5, "2 . -1 . 0 2 . 0"],
    [1, "1 - - . . . . ."],
  ],
  b: [
    [4, "6 . . 6 5 - 4 ."],
    [5, "2 . . 3 4 - - ."],
    [3, "5 . . 5 4 - 3 ."],
    [6, "1 . . 2 3 - - ."],
    [2, "4 . 3 2 - 4 6 ."],
    [3, "5 . 4 3 - 5 7 ."],
    [4, "8 - . 6 . 4 . 3"],
    [5, "2 - . 5 . -2 . ."],
  ],
};

import { fiddle, reed, ukulele } from "../../audio/instruments.ts";
import { SCALES } from "../../audio/music/key.ts";
import type { Tune } from "../../audio/music/tune.ts";

/** The march is dogged, and in E minor. */
export const march: Tune = {
  key: { tonic: 64, scale: SCALES.harmonicMinor },
  quaversPerMinute: 216,
  swing: 0.33,
  leads: [reed, fiddle],
  chords: { instrument: ukulele, pattern: "x . x . x . x ." },
  bass: "1 - 5 . 1 - 5 5",
  drums: [
    ["snare", 0, ". . . . . . x x"],
    ["kick", 0.2, "x . . . x . . ."],
    ["rim", 0.5, "x . x x x . . ."],
    ["tom", 0.8, ". x x . . x x ."],
  ],
  a: [
    [1, "1 . 1 1 5 - . 4"],
    [1, "3 . 2 3 1 - . ."],
    [4, "4 . 4 4 8 - . 6"],
    [5, "5 . 4 5 2 - . ."],
    [1, "1 . 1 1 5 - . 5"],
    [6, "6 . 5 6 8 - 6 ."],
    [5, "5 . 4 3 2 . 0 ."],
    [1, "1 - . -2 1 . . ."],
  ],
  b: [
    [6, "8 - - 8 10 - 8 ."],
    [4, "8 - - 6 4 - 6 ."],
    [1, "5 - - 5 8 . 9 ."],
    [5, "9 - - 7 5 - . ."],
    [6, "10 - - 9 8 . 6 ."],
    [4, "11 - - 10 8 . 6 ."],
    [2, "9 . 9 8 6 . 4 ."],
    [5, "5 . 5 5 5 . -2 ."],
  ],
};

import { flute, harp, reed } from "../../audio/instruments.ts";
import { SCALES } from "../../audio/music/key.ts";
import type { Tune } from "../../audio/music/tune.ts";

/** The procession is pompous, and in D. */
export const procession: Tune = {
  key: { tonic: 62, scale: SCALES.major },
  quaversPerMinute: 252,
  swing: 0,
  leads: [reed, flute],
  chords: { instrument: harp, pattern: "x . . x x . x ." },
  bass: "1 - . 1 5 . 3 .",
  drums: [
    ["tom", 0, "x . . . x . . ."],
    ["snare", 0.35, ". . . x . . x x"],
    ["kick", 0.73, "x . x . x . x ."],
  ],
  a: [
    [1, "5 - . 5 8 . 5 ."],
    [4, "6 7 8 6 4 - . ."],
    [2, "4 - . 4 6 . 4 ."],
    [5, "5 6 7 5 2 - . ."],
    [1, "3 - . 5 8 . 10 ."],
    [4, "11 10 9 8 6 . 8 ."],
    [5, "9 - . 8 7 8 9 7"],
    [1, "8 . 8 8 8 - . ."],
  ],
  b: [
    [6, "10 . 8 . 6 7 8 ."],
    [3, "7 . 5 . 3 4 5 ."],
    [4, "6 . 4 6 8 . 6 ."],
    [1, "5 4 3 4 5 - . ."],
    [6, "6 . 8 . 10 9 8 ."],
    [2, "9 . 6 . 4 5 6 ."],
    [5, "5 . 7 . 9 . 11 ."],
    [5, "12 - . 5 5 . 5 ."],
  ],
};

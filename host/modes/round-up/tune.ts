import { banjo, fiddle, ukulele } from "../../audio/instruments.ts";
import { SCALES } from "../../audio/music/key.ts";
import type { Tune } from "../../audio/music/tune.ts";

/** A hoedown in D, with hooves. */
export const hoedown: Tune = {
  key: { tonic: 62, scale: SCALES.mixolydian },
  quaversPerMinute: 288,
  swing: 0.12,
  leads: [banjo, fiddle],
  chords: { instrument: ukulele, pattern: ". . x . . . x x" },
  bass: "1 . . . 5 . . .",
  drums: [
    ["block", 0, "x . x x x . x x"],
    ["kick", 0.25, "x . . . x . . ."],
    ["snare", 0.5, ". . x . . . x ."],
    ["shaker", 0.72, "x x x x x x x x"],
  ],
  a: [
    [1, "5 . 5 6 8 . 5 3"],
    [1, "1 3 5 3 6 5 3 ."],
    [7, "4 . 4 5 7 . 4 2"],
    [7, "0 2 4 2 5 4 2 ."],
    [1, "5 . 5 6 8 . 9 10"],
    [4, "11 . 8 . 6 8 6 4"],
    [5, "5 6 5 3 2 . 0 ."],
    [1, "1 . 5 . 1 . . ."],
  ],
  b: [
    [4, "8 - - 6 8 . 11 ."],
    [1, "10 - - 8 5 . . 5"],
    [7, "7 8 9 7 11 . 9 ."],
    [1, "10 9 8 6 5 - . ."],
    [4, "8 - - 6 8 . 11 ."],
    [1, "12 - 10 . 8 . 10 ."],
    [7, "9 8 7 5 4 . 2 ."],
    [1, "1 . 8 . 8 . . ."],
  ],
};

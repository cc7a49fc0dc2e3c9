import { banjo, fiddle, ukulele } from "../../audio/instruments.ts";
import { SCALES } from "../../audio/music/key.ts";
import type { Tune } from "../../audio/music/tune.ts";

/** The reel is breathless, and in G. */
export const reel: Tune = {
  key: { tonic: 67, scale: SCALES.mixolydian },
  quaversPerMinute: 330,
  swing: 0.08,
  leads: [banjo, fiddle],
  chords: { instrument: ukulele, pattern: ". . x . . . x ." },
  bass: "1 . . . 5 . . .",
  drums: [
    ["kick", 0, "x . . . x . . ."],
    ["shaker", 0.3, ". . x x . . x x"],
    ["snare", 0.75, ". . x . . . x ."],
  ],
  a: [
    [1, "1 3 5 3 6 5 3 ."],
    [1, "1 3 5 8 5 . 5 ."],
    [7, "0 2 4 2 5 4 2 ."],
    [7, "0 2 4 7 4 . 4 ."],
    [1, "1 3 5 3 6 5 3 5"],
    [4, "6 8 6 4 6 . 8 ."],
    [7, "7 . 4 5 4 2 0 2"],
    [1, "1 . 5 . 1 . . ."],
  ],
  b: [
    [4, "8 . 8 6 8 . 9 ."],
    [4, "8 6 4 6 8 - . ."],
    [1, "5 . 5 3 5 . 6 ."],
    [1, "5 3 1 3 5 - . ."],
    [2, "2 4 6 4 2 4 6 ."],
    [4, "4 6 8 6 4 6 8 ."],
    [5, "5 7 9 7 5 7 9 10"],
    [7, "11 . 9 . 7 . . ."],
  ],
};

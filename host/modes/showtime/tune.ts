import { banjo, fiddle } from "../../audio/instruments.ts";
import { SCALES } from "../../audio/music/key.ts";
import type { Tune } from "../../audio/music/tune.ts";

/** A vaudeville two-step in B flat major. */
export const twoStep: Tune = {
  key: { tonic: 70, scale: SCALES.major },
  quaversPerMinute: 300,
  swing: 0.3,
  leads: [fiddle, banjo],
  chords: { instrument: banjo, pattern: ". . x . . . x ." },
  bass: "1 - - . 5 - - 3",
  drums: [
    ["block", 0, ". . x . . x x ."],
    ["kick", 0.2, "x . . . x . . ."],
    ["shaker", 0.5, "x . x x x . x x"],
    ["snare", 0.8, ". . x . . . x x"],
  ],
  a: [
    [1, "5 6 . 5 8 - 3 -"],
    [6, "6 - . 3 - 2 1 ."],
    [2, "4 5 . 4 6 - 2 -"],
    [5, "5 - . 2 - 3 4 ."],
    [3, "5 6 . 5 7 - 3 -"],
    [6, "8 7 6 10 - - 8 ."],
    [5, "9 . 6 . 7 . 5 ."],
    [1, "8 - . 5 8 . . ."],
  ],
  b: [
    [4, "6 - - - 8 - - 6"],
    [4, "4 . 4 . 6 8 - ."],
    [1, "5 - - - 8 - - 5"],
    [6, "3 . 3 . 6 8 - ."],
    [2, "9 - 8 6 - 4 6 ."],
    [6, "10 - 9 8 - 6 8 ."],
    [2, "9 . 9 . 8 . 6 ."],
    [5, "5 . . 2 3 4 - ."],
  ],
};

import { banjo, reed, ukulele } from "../../audio/instruments.ts";
import { SCALES } from "../../audio/music/key.ts";
import type { Tune } from "../../audio/music/tune.ts";

/** The skank is a boast, and each second bar answers back. */
export const skank: Tune = {
  key: { tonic: 62, scale: SCALES.mixolydian },
  quaversPerMinute: 280,
  swing: 0.2,
  leads: [reed, banjo],
  chords: { instrument: ukulele, pattern: ". x . x . x . x" },
  bass: "1 . 3 . 5 . 3 5",
  drums: [
    ["rim", 0, ". . x . . . x ."],
    ["kick", 0.15, "x . . . x . . ."],
    ["shaker", 0.45, "x x x x x x x x"],
    ["snare", 0.75, ". . x . . x x x"],
  ],
  a: [
    [1, "8 . 8 . 5 6 . 5"],
    [1, ". . 3 3 1 - . ."],
    [7, "7 . 7 . 4 5 . 4"],
    [7, ". . 2 2 0 - . ."],
    [4, "4 . 6 . 8 9 . 8"],
    [4, ". . 6 6 4 - . ."],
    [5, "5 . 7 . 9 . 7 5"],
    [1, "8 . . 8 8 . . ."],
  ],
  b: [
    [4, "11 - - 10 8 - 6 ."],
    [1, ". 5 . 5 8 - . ."],
    [4, "11 - - 10 8 - 9 ."],
    [1, ". 10 . 10 8 - . ."],
    [7, "9 - - 7 4 - 7 ."],
    [2, ". 6 . 6 9 - . ."],
    [7, "7 7 . 9 9 . 11 9"],
    [1, "8 . . 5 8 . . ."],
  ],
};

import { banjo, reed, ukulele } from "../../audio/instruments.ts";
import { SCALES } from "../../audio/music/key.ts";
import type { Tune } from "../../audio/music/tune.ts";

/** A lopsided swamp stomp in G. */
export const stomp: Tune = {
  key: { tonic: 67, scale: SCALES.mixolydian },
  quaversPerMinute: 248,
  swing: 0.3,
  leads: [banjo, reed],
  chords: { instrument: ukulele, pattern: ". x . x . x . x" },
  bass: "1 . 5 . 1 . 5 3",
  drums: [
    ["drip", 0, ". . . x . . . ."],
    ["kick", 0.2, "x . . . x . . ."],
    ["snare", 0.5, ". . x . . . x ."],
    ["tom", 0.75, ". . . . . x . x"],
  ],
  a: [
    [1, "1 5 . 5 3 . 1 ."],
    [7, "0 4 . 4 2 . 0 ."],
    [4, "1 4 . 6 8 . 6 4"],
    [1, "5 . 1 1 . . -2 ."],
  ],
  b: [
    [4, "8 - 6 8 . 6 4 ."],
    [1, "5 - 3 5 . 3 1 ."],
    [7, "2 4 7 . 9 . 7 ."],
    [1, "8 . . 1 1 . . ."],
  ],
};

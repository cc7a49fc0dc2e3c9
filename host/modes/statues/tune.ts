import { marimba, reed, ukulele } from "../../audio/instruments.ts";
import { SCALES } from "../../audio/music/key.ts";
import type { Tune } from "../../audio/music/tune.ts";

/** It goes on tiptoe in D minor, and keeps stopping to listen. */
export const tiptoe: Tune = {
  key: { tonic: 62, scale: SCALES.harmonicMinor },
  quaversPerMinute: 264,
  swing: 0.2,
  leads: [marimba, reed],
  chords: { instrument: ukulele, pattern: ". . x . . . x ." },
  bass: "1 . . . 5 . . .",
  drums: [
    ["block", 0, "x . . . x . . ."],
    ["shaker", 0.35, ". x . x . x . x"],
    ["kick", 0.7, "x . . x x . . ."],
  ],
  a: [
    [1, "1 . 3 . 5 . 6 5"],
    [1, ". . . . 8 . . ."],
    [4, "4 . 6 . 8 . 9 8"],
    [5, ". . . . 7 . 5 ."],
  ],
  b: [
    [6, "10 9 8 . 6 . 8 ."],
    [4, "9 8 6 . 4 . . ."],
    [5, "5 . 5 6 7 . 9 ."],
    [1, "8 . 5 . 1 . . ."],
  ],
};

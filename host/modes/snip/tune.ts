import { harp, marimba, reed } from "../../audio/instruments.ts";
import { SCALES } from "../../audio/music/key.ts";
import type { Tune } from "../../audio/music/tune.ts";

/** It tiptoes, in G minor, and each phrase ends in two snips. */
export const tiptoe: Tune = {
  key: { tonic: 67, scale: SCALES.harmonicMinor },
  quaversPerMinute: 272,
  swing: 0,
  leads: [marimba, reed],
  chords: { instrument: harp, pattern: ". . x . . . x ." },
  bass: "1 . . . 5 . . .",
  drums: [
    ["block", 0, ". . . . . . x x"],
    ["kick", 0.25, "x . . . x . . ."],
    ["shaker", 0.5, ". x . x . x . x"],
    ["snare", 0.8, ". . x . . . x ."],
  ],
  a: [
    [1, "1 . 3 . 5 . 6 5"],
    [1, "3 . . . 8 8 . ."],
    [5, "0 . 2 . 4 . 5 4"],
    [5, "2 . . . 7 7 . ."],
    [4, "4 . 6 . 8 . 9 8"],
    [1, "5 . 3 . 5 . 8 ."],
    [5, "7 6 5 4 3 . 2 ."],
    [1, "1 . . . 8 8 . ."],
  ],
  b: [
    [6, "8 7 8 7 8 . 6 ."],
    [6, "3 . . . 10 10 . ."],
    [4, "6 5 6 5 6 . 4 ."],
    [4, "1 . . . 8 8 . ."],
    [2, "2 . 4 . 6 . 9 ."],
    [1, "3 . 5 . 8 . 10 ."],
    [5, "9 8 7 6 5 4 3 2"],
    [5, "0 . . . 5 5 . ."],
  ],
};

import { flute, harp, vibraphone } from "../../audio/instruments.ts";
import { SCALES } from "../../audio/music/key.ts";
import type { Tune } from "../../audio/music/tune.ts";

/** The aubade leaves rests, since the players add notes of their own. */
export const aubade: Tune = {
  key: { tonic: 67, scale: SCALES.major },
  quaversPerMinute: 232,
  swing: 0.1,
  leads: [flute, vibraphone],
  chords: { instrument: harp, pattern: "x . . x . . x ." },
  bass: "1 - . 5 - . 8 .",
  drums: [
    ["drip", 0, ". . . . . . x ."],
    ["shaker", 0.22, ". x . x . x . x"],
    ["kick", 0.45, "x . . x . . x ."],
    ["snare", 0.73, ". . x . . x . x"],
  ],
  a: [
    [1, "1 - 3 5 - . 6 5"],
    [1, "8 - - 5 - . . ."],
    [4, "6 - 8 6 - . 4 3"],
    [5, "2 - - 5 - . . ."],
    [6, "3 - 5 6 - . 8 9"],
    [4, "10 - - 8 - . 6 ."],
    [5, "5 - 6 5 - . 3 2"],
    [1, "1 - - . . . . ."],
  ],
  b: [
    [4, "8 . 8 6 . 6 4 ."],
    [1, "5 . 5 3 . 3 1 ."],
    [2, "2 - 4 6 - . 9 8"],
    [5, "7 - - 5 - . . ."],
    [4, "11 . 11 8 . 8 6 ."],
    [6, "10 . 10 8 . 8 6 ."],
    [5, "5 - 7 9 - . 10 9"],
    [1, "8 - - . . . . ."],
  ],
};

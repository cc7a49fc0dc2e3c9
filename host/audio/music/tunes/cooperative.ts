import { banjo, fiddle, flute, harp, reed, ukulele, vibraphone } from "../../instruments.ts";
import { SCALES } from "../key.ts";
import type { Tune } from "./tune.ts";

/** A dogged march in E minor. */
export const allotment: Tune = {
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

/** A vaudeville two-step in B flat major. */
export const theatre: Tune = {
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

/** Shop muzak in E flat major, over a bossa nova. */
export const pantry: Tune = {
  key: { tonic: 75, scale: SCALES.major },
  quaversPerMinute: 264,
  swing: 0,
  leads: [vibraphone, flute],
  chords: { instrument: harp, pattern: "x . . x . . x ." },
  bass: "1 - . 5 5 - . .",
  drums: [
    ["shaker", 0, "x . x x x . x x"],
    ["rim", 0.2, "x . . x . . x ."],
    ["kick", 0.5, "x . . x x . . x"],
    ["block", 0.8, ". x x . x x . x"],
  ],
  a: [
    [1, "3 - . 1 . -2 -1 0"],
    [6, "1 . 3 5 - - . ."],
    [2, "4 - . 2 . -1 0 1"],
    [5, "2 . 4 6 - 5 . ."],
    [3, "5 - . 3 . 0 1 2"],
    [6, "3 . 5 3 - 1 . ."],
    [5, "2 . -1 . 0 2 . 0"],
    [1, "1 - - . . . . ."],
  ],
  b: [
    [4, "6 . . 6 5 - 4 ."],
    [5, "2 . . 3 4 - - ."],
    [3, "5 . . 5 4 - 3 ."],
    [6, "1 . . 2 3 - - ."],
    [2, "4 . 3 2 - 4 6 ."],
    [3, "5 . 4 3 - 5 7 ."],
    [4, "8 - . 6 . 4 . 3"],
    [5, "2 - . 5 . -2 . ."],
  ],
};

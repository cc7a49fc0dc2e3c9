import type { ArenaId } from "../../../shared/content/catalogue.ts";
import {
  banjo,
  bell,
  fiddle,
  flute,
  harp,
  marimba,
  oud,
  pad,
  reed,
  ukulele,
  vibraphone,
  whistle,
} from "../../audio/instruments.ts";
import { SCALES } from "../../audio/music/key.ts";
import type { Tune } from "../../audio/music/tune.ts";

/** A stroll in C major. */
const windowsill: Tune = {
  key: { tonic: 72, scale: SCALES.major },
  quaversPerMinute: 224,
  swing: 0.25,
  leads: [marimba, whistle],
  chords: { instrument: ukulele, pattern: ". . x . . . x x" },
  bass: "1 - . . 5 - . .",
  drums: [
    ["shaker", 0, ". . x . . . x ."],
    ["kick", 0.2, "x . . . x . . ."],
    ["snare", 0.5, ". . x . . . x ."],
    ["block", 0.8, "x x . x x x . x"],
  ],
  a: [
    [1, "3 . 5 3 1 . 2 3"],
    [6, "1 - -1 . 1 2 3 ."],
    [4, "4 . 6 4 1 . 4 6"],
    [5, "5 - - . 2 3 4 2"],
    [1, "3 . 5 3 1 . 2 3"],
    [4, "4 5 6 . 8 - 6 ."],
    [5, "5 . 4 3 2 . 0 ."],
    [1, "1 - - . . . . ."],
  ],
  b: [
    [4, "6 - - 5 4 - 6 -"],
    [3, "5 - - 4 3 - 5 -"],
    [2, "4 - - 3 2 3 4 6"],
    [1, "5 - 3 - 1 - . ."],
    [4, "6 - - 7 8 - 6 -"],
    [6, "8 - - 7 6 - 3 -"],
    [2, "4 . 4 5 6 . 4 ."],
    [5, "5 - . 4 2 . 0 ."],
  ],
};

/** A floating waltz in F Lydian. */
const pond: Tune = {
  key: { tonic: 65, scale: SCALES.lydian },
  quaversPerMinute: 252,
  swing: 0,
  leads: [vibraphone, flute],
  chords: { instrument: harp, pattern: ". . x . x ." },
  bass: "1 - - - . .",
  drums: [
    ["drip", 0, ". . . . . x"],
    ["shaker", 0.2, ". . x x x ."],
    ["kick", 0.5, "x . . . . ."],
    ["rim", 0.8, ". x x x x x"],
  ],
  a: [
    [1, "5 - - - 8 -"],
    [2, "9 - - 8 6 -"],
    [1, "8 - 5 - 3 -"],
    [2, "4 - - - 6 -"],
    [3, "5 - - 6 7 -"],
    [6, "8 - 10 - 8 -"],
    [2, "9 - 6 - 4 -"],
    [1, "5 - - - . ."],
  ],
  b: [
    [6, "10 - 9 8 6 -"],
    [3, "7 - - - 5 -"],
    [6, "6 - 7 8 10 -"],
    [5, "9 - - - 7 -"],
    [1, "8 - 9 10 12 -"],
    [2, "11 - - 10 9 -"],
    [3, "10 - 7 - 5 -"],
    [2, "6 - - - 4 -"],
  ],
};

/** A caravan in D Hijaz, over the maqsum rhythm. */
const desert: Tune = {
  key: { tonic: 62, scale: SCALES.hijaz },
  quaversPerMinute: 212,
  swing: 0,
  leads: [oud, reed],
  chords: { instrument: pad, pattern: "x - - - - - - ." },
  bass: "1 - . 1 5 - 1 .",
  drums: [
    ["tom", 0, "x . . . x . . ."],
    ["rim", 0, ". x . x . . x ."],
    ["shaker", 0.3, "x x x x x x x x"],
    ["kick", 0.55, "x . . x x . . ."],
    ["snare", 0.8, ". . x . . x x x"],
  ],
  a: [
    [1, "5 - 5 6 5 4 3 4"],
    [1, "5 - - . 8 . 5 ."],
    [2, "6 - 6 7 6 5 4 6"],
    [1, "5 - - - . . 3 4"],
    [1, "5 - 5 6 5 4 3 5"],
    [7, "7 - 6 5 4 - 2 ."],
    [2, "4 5 6 5 4 3 2 -"],
    [1, "1 - - - . . . ."],
  ],
  b: [
    [4, "8 - - 9 8 7 6 7"],
    [4, "8 - 6 - 4 - . ."],
    [7, "9 - - 10 11 10 9 8"],
    [7, "7 - 9 - 7 - . ."],
    [2, "9 . 9 8 6 . 6 5"],
    [4, "4 5 6 7 8 - 6 -"],
    [7, "7 - 6 5 4 3 2 3"],
    [1, "1 - 3 - 5 - . ."],
  ],
};

/** A jig in A Dorian. */
const forest: Tune = {
  key: { tonic: 69, scale: SCALES.dorian },
  quaversPerMinute: 288,
  swing: 0,
  leads: [flute, bell],
  chords: { instrument: marimba, pattern: ". . x . . x" },
  bass: "1 - . 5 - .",
  drums: [
    ["tom", 0, "x . . . . ."],
    ["block", 0.2, ". . . x . x"],
    ["shaker", 0.5, "x x x x x x"],
    ["snare", 0.8, ". . x x . x"],
  ],
  a: [
    [1, "1 - 3 5 - 3"],
    [7, "4 - 2 0 - 2"],
    [1, "1 2 3 5 - 8"],
    [4, "6 - 5 4 - ."],
    [3, "5 - 7 5 4 3"],
    [7, "4 - 7 4 3 2"],
    [5, "2 3 4 5 - 0"],
    [1, "1 - - - . ."],
  ],
  b: [
    [3, "7 - 5 7 8 7"],
    [7, "9 - 7 4 - ."],
    [4, "8 - 6 8 9 8"],
    [1, "10 - 8 5 - ."],
    [3, "10 9 8 7 - 5"],
    [4, "8 7 6 4 5 6"],
    [7, "7 - 4 2 3 4"],
    [5, "5 - - 2 - ."],
  ],
};

/** A barn dance in G Mixolydian. */
const orchard: Tune = {
  key: { tonic: 67, scale: SCALES.mixolydian },
  quaversPerMinute: 256,
  swing: 0.08,
  leads: [banjo, fiddle],
  chords: { instrument: ukulele, pattern: ". x . x . x . x" },
  bass: "1 . 5 . 1 . 5 3",
  drums: [
    ["block", 0, ". . x . . . x ."],
    ["kick", 0.2, "x . . . x . . ."],
    ["shaker", 0.5, "x x x x x x x x"],
    ["snare", 0.8, ". . x x . . x x"],
  ],
  a: [
    [1, "1 3 5 6 8 . 8 ."],
    [1, "8 6 5 3 5 - . ."],
    [7, "7 . 7 8 9 8 7 4"],
    [4, "6 - 4 . 4 3 1 ."],
    [1, "1 3 5 6 8 . 8 9"],
    [4, "11 10 8 6 8 - 6 ."],
    [7, "7 . 9 7 4 . 2 ."],
    [1, "1 . 5 . 1 - . ."],
  ],
  b: [
    [4, "8 - - - 6 - 8 9"],
    [1, "10 - - - 8 - 5 ."],
    [4, "11 - - 10 8 - 6 8"],
    [5, "9 - - - 5 - . ."],
    [6, "10 - 10 9 8 - 6 ."],
    [4, "8 - 8 6 4 - 6 ."],
    [7, "7 8 9 - 11 - 9 7"],
    [1, "8 - 5 - 3 - 2 ."],
  ],
};

export const TUNES: Record<ArenaId, Tune> = { windowsill, pond, desert, forest, orchard };

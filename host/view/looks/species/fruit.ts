import { type Cutout, cord, cut, line, patch, spot } from "../../paper/cutouts.ts";
import { cute, dazed, sleepy } from "../../paper/faces.ts";
import { egg, whole } from "../../paper/outlines.ts";
import type { BugLook } from "./anatomy.ts";

// An apple lies with its stalk to -x, so that its face is the right way up when it faces down the screen.
const PLUMP = whole("M18 0C26 10 10 23 -5 22C-20 21 -23 7 -16 0");
const SAGGING = whole("M19 0Q23 10 18 16Q20 26 9 23Q0 24 -5 18C-16 17 -17 6 -11 0");

const stalk = (leaf: string): Cutout[] => [
  cord("M-12 0Q-22 0 -27 4", 2, "#9a6238"),
  cut("M-20 -1C-32 -2 -34 -12 -31 -19C-22 -17 -18 -10 -20 -1Z", leaf),
];

export const FRESH_FRUIT: BugLook = {
  body: [
    ...stalk("#58cf45"),
    cut(PLUMP, "#ff4545", patch(egg(-10, 12, 3, 5.5, -0.6), "#ffffffb0")),
    line("M9 -5Q15 0 9 5", 2.2),
  ],
  face: cute(0, 7, 5.8),
};

export const BRUISED_FRUIT: BugLook = {
  body: [
    ...stalk("#c9b83f"),
    cut(PLUMP, "#e0954a", spot(-10, 13, 7, "#9a5a3a"), spot(11, -14, 6.5, "#9a5a3a")),
    line("M11 -4L11 4", 2.2),
  ],
  face: sleepy(0, 7, 5.8, "#b8703a"),
};

export const ROTTEN_FRUIT: BugLook = {
  body: [
    line("M-19 14Q-23 9 -27 14Q-31 19 -35 14M-17 -14Q-21 -19 -25 -14Q-29 -9 -33 -14", 3, "#9ccf3a"),
    cord("M-9 0Q-20 0 -19 6", 2, "#5a4030"),
    cut(SAGGING, "#6b5238", spot(-6, -12, 6, "#a8c48a"), spot(14, 17, 6.5, "#a8c48a"), spot(15, -16, 3.5, "#dfe8cf")),
    line("M14 -6L11 -2L14 2L11 6", 2.2),
  ],
  face: dazed(1, 7, 5.8, "#e4f0a8"),
};

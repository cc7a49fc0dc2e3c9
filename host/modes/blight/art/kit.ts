// What a spider wears and carries.

import { cut, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { glow, pictureOf, plank, posed, symmetric, twinkle } from "../../../view/paper/figures.ts";
import { fluff } from "../../../view/paper/outlines.ts";
import { INK } from "../../../view/paper/palette.ts";
import { PLUM, RESIN, WOOD } from "./colours.ts";

const GEM = symmetric("M0 -23L15 -23L28 -7L0 29");

export const AMBER = pictureOf(
  glow(16, 48, "#ffd76a"),
  patch(GEM, RESIN.middle),
  patch("M-15 -23L0 -23L-11 -7L-28 -7ZM0 -23L15 -23L11 -7ZM-11 -7L11 -7L0 29Z", RESIN.light),
  patch("M11 -7L28 -7L0 29Z", RESIN.dark),
  line("M-28 -7L28 -7", 1.6, RESIN.dark),
  line(GEM, 3),
  twinkle(-13, -17, 11),
  twinkle(24, 14, 7),
);

const LEATHER = "M-24 -38L6 -38L7 -10Q12 -3 26 0Q40 3 39 19L-26 19Q-29 0 -23 -10Z";
const SOLE = "M-28 17L41 17L41 27L2 27L-4 22L-8 22L-8 29L-28 29Z";

/** It is dark leather, because a boot in a player's colour would be counted as a spider. */
export const BOOT = pictureOf(
  posed(
    { size: 1.15 },
    line(LEATHER, 8, "#fff"),
    line(SOLE, 8, "#fff"),
    cut(
      LEATHER,
      "#7a4a2c",
      patch("M22 -2Q16 8 19 20L44 20L44 -2Z", "#b9834f"),
      line("M-26 -33L8 -33", 9, "#b9834f"),
      line("M-5 -24L7 -18M-5 -18L7 -24M-4 -12L9 -6M-2 -5L7 -12", 2.8, "#fff"),
    ),
    patch(SOLE, INK),
  ),
);

export const PUDDLE = pictureOf(
  patch(fluff(0, 0, 104, 60, 11, 0.22), "#4b2468", 4),
  spot(-72, 14, 10, PLUM),
  spot(-22, 42, 8, PLUM),
  spot(38, 40, 9, PLUM),
  spot(78, 4, 8, PLUM),
);

export const SPOOL = pictureOf(
  line("M12 8Q26 16 27 4Q28 -6 35 -2", 7),
  line("M12 8Q26 16 27 4Q28 -6 35 -2", 3, "#fff"),
  patch(plank(-14, -17, 14, 17), "#fff", 2.5),
  line("M-12 -11L12 -8M-12 -4L12 -1M-12 3L12 6M-12 10L12 13", 1.4, "#cfc6d4"),
  patch(plank(-20, -24, 20, -15), WOOD, 2.5),
  patch(plank(-20, 15, 20, 24), WOOD, 2.5),
);

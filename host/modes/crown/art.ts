import { ball, cut, line, spot } from "../../view/paper/cutouts.ts";
import { mirrored, pictureOf, plank, spikes, twinkle } from "../../view/paper/figures.ts";
import { GOLD, PAPER } from "../../view/paper/palette.ts";

const POINTS = "M-42 24L-56-26L-24-4L0-40L24-4L56-26L42 24Z";
const BAND = plank(-47, 18, 47, 38, 9);

export const CROWN = pictureOf(
  line(POINTS, 10, "#fff"),
  line(BAND, 10, "#fff"),
  cut("M-42 10C-46-36 46-36 42 10Z", "#b8234f"),
  cut(POINTS, GOLD),
  mirrored(ball(56, -28, 7, PAPER), ball(28, 8, 5, "#4fd6e8")),
  ball(0, -42, 8, PAPER),
  cut("M0-12L10 2L0 15L-10 2Z", "#e8365d"),
  cut(BAND, "#fff", ...[-30, -10, 10, 30].map((x) => spot(x, 28, 2.6))),
  twinkle(-36, -6, 10),
);

/** Behind a crown's wearer, or a crown that has none. */
export const GLORY = pictureOf(spikes(16, 92, 68, "#ffe37a", 0), spikes(16, 74, 58, "#fff6c9", 0));

export const THUMP = pictureOf(spikes(9, 110, 58, "#fff", 4));

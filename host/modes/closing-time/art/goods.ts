import type { Good } from "../../../../shared/modes/closing-time/layout.ts";
import { ball, type Cutout, cut, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { plank, symmetric } from "../../../view/paper/figures.ts";
import { egg } from "../../../view/paper/outlines.ts";
import { PAPER } from "../../../view/paper/palette.ts";

const BERRY = "#6c74c4";
const RIND = "#cf9f3c";

/** A square, a wedge, a round and a bunch, each 20 in radius. */
export const GOOD_CUTOUTS: Record<Good, Cutout> = {
  jam: group(
    cut(plank(-15, -12, 15, 19, 6), "#c4475a", patch(egg(0, 7, 8, 6), PAPER)),
    cut(symmetric("M0 -19L13 -19L19 -6L10 -9L5 -5L0 -8"), PAPER, line("M-6 -19L-8 -6M6 -19L8 -6", 3.5, "#e39aa0")),
  ),
  cheese: group(
    cut(
      "M-20 0L8 -17Q18 -13 20 -4L20 18L-20 18Z",
      "#efcf68",
      spot(-9, 10, 4, RIND),
      spot(9, 6, 5, RIND),
      spot(1, 18, 3.5, RIND),
    ),
    patch("M-20 0L8 -17Q18 -13 20 -4Z", "#f8e6a4", 2),
  ),
  honey: group(
    line("M4 -10L12 -21", 4.5),
    cut(
      egg(0, 4, 18, 15),
      "#c9803c",
      patch("M-18 -12L18 -12L14 0Q10 5 7 -1L5 9Q0 15 -3 8L-4 0Q-11 6 -18 -2Z", "#f7bf45"),
    ),
    cut(plank(-13, -15, 13, -7, 4), "#f7bf45"),
  ),
  berries: group(
    cut("M0 -8Q2 -22 18 -18Q16 -5 0 -8Z", "#79ac66"),
    ball(-2, -6, 10, BERRY),
    ball(-10, 9, 10, BERRY),
    ball(10, 8, 10.5, BERRY),
    spot(-12, 6, 2.2, "#dfe2ff"),
    spot(8, 5, 2.2, "#dfe2ff"),
  ),
};

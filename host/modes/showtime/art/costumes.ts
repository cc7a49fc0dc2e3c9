// The star's mouth is on top of its head, so a hat sits on one jaw.

import type { StarPersona } from "../../../../shared/modes/showtime/personas.ts";
import { ball, type Cutout, cord, cut, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { mirrored, plank, posed, spikes, symmetric } from "../../../view/paper/figures.ts";
import { egg, fluff } from "../../../view/paper/outlines.ts";
import { GOLD, INK, PAPER } from "../../../view/paper/palette.ts";
import { SCARLET } from "../colours.ts";

export interface Costume {
  readonly pot: string;
  readonly lips: string;
  readonly behind?: Cutout;
  readonly underEyes?: Cutout;
  readonly front?: Cutout;
  /** Its brim is at the origin. */
  readonly hat?: Cutout;
}

const SKY = "#58a8e0";
const KHAKI = "#93894e";
const SILVER = "#eceaf0";

export const COSTUMES: Record<StarPersona["id"], Costume> = {
  rookie: {
    pot: "#d9814e",
    lips: "#d8ee7a",
    hat: group(
      line("M0 -16L0 -27", 3),
      mirrored(patch(egg(10, -28, 10, 4), GOLD, 2)),
      cut("M-19 2C-19 -24 19 -24 19 2Z", SKY, patch("M-7 2L0 -20L7 2Z", PAPER)),
      cut(plank(-21, -2, 29, 5), SCARLET),
    ),
    front: group(cut(plank(-40, 49, 40, 67, 9), PAPER, line("M-24 46L-27 70M0 46L0 70M24 46L27 70", 11, SCARLET))),
  },
  diva: {
    pot: "#e5b63e",
    lips: "#f0568f",
    hat: group(mirrored(cut("M0 -8L22 -22Q28 -8 22 6Z", "#f7a3cb")), patch(egg(0, -8, 6), "#f0568f", 1.6)),
    underEyes: mirrored(patch(egg(20, 2, 18, 17), "#b06fdc"), line("M30 -2L43 -10M32 4L46 0M26 -6L35 -17", 3.2)),
    front: group(
      mirrored(cut(fluff(46, 64, 8, 13, 7, 0.5), "#f7a3cb"), cut(fluff(35, 48, 14, 9, 8, 0.5), "#f7a3cb")),
      cut(fluff(0, 52, 26, 8, 12, 0.5), "#ffc4df"),
      spot(23, 30, 2.4),
    ),
  },
  daredevil: {
    pot: SILVER,
    lips: "#f7a23b",
    behind: cut(symmetric("M0 26L34 26Q58 48 68 84L50 76L40 90L26 80L0 84"), SCARLET),
    underEyes: group(cord("M-51 3L51 3", 10, "#7a4a34"), mirrored(ball(20, 4, 21, SKY))),
    hat: group(
      cut("M-9 0L-9 -20L0 -35L9 -20L9 0Z", SILVER, line("M-10 -12L10 -12", 6, SCARLET), spot(0, -32, 11, SCARLET)),
      cord("M-13 1L13 1", 4, GOLD),
    ),
    front: posed({ y: 66 }, spikes(5, 13, 6, SKY, 2)),
  },
  veteran: {
    pot: KHAKI,
    lips: "#b9c48a",
    hat: group(
      cut("M-24 2C-24 -28 24 -28 24 2Z", KHAKI, spot(-10, -6, 5, "#66663c"), spot(12, -13, 6, "#66663c")),
      cut(plank(-28, -2, 28, 5), "#66663c"),
      posed({ y: -10 }, spikes(5, 7, 3, PAPER, 0)),
    ),
    underEyes: group(line("M35 12Q50 34 26 54", 2, INK), patch(egg(19, 5, 18.5), GOLD, 2)),
    front: group(
      mirrored(cut("M0 19C12 13 22 27 42 19C40 37 14 35 0 26Z", SILVER)),
      ...[-10, 10].map((x) =>
        group(patch(plank(x - 4, 56, x + 4, 66, 0), x < 0 ? SCARLET : SKY, 1.5), ball(x, 69, 6, GOLD)),
      ),
    ),
  },
};

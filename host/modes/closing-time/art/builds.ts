import { type Vec, vec } from "../../../../shared/math/vec.ts";
import type { CustomerKind } from "../../../../shared/modes/closing-time/state.ts";
import { ball, type Cutout, cord, cut, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { cute, type Face, sleepy } from "../../../view/paper/faces.ts";
import { mirrored, posed, symmetric } from "../../../view/paper/figures.ts";
import { egg } from "../../../view/paper/outlines.ts";
import { GOLD, PAPER } from "../../../view/paper/palette.ts";
import { GOOD_CUTOUTS } from "./goods.ts";

const WICKER = "#e6bd78";
const ANT = "#f2854e";
const BEETLE = "#5563b8";

/** Measured from the hips. The head, the hat and the face are measured from `neck`. */
export interface Build {
  readonly legLength: number;
  readonly legWidth: number;
  readonly skin: string;
  readonly body: Cutout;
  readonly neck: Vec;
  readonly head: Cutout;
  readonly hat: Cutout;
  readonly face: Face;
  readonly shoulder: Vec;
  readonly armLength: number;
  /** It hangs from its origin. */
  readonly basket: Cutout;
}

const basketOf = (halfWidth: number, depth: number, ...shopping: Cutout[]): Cutout =>
  group(
    cord(`M${3 - halfWidth} 9Q0 -9 ${halfWidth - 3} 9`, 1.5, WICKER),
    ...shopping,
    cut(
      symmetric(`M0 8L${halfWidth} 8L${halfWidth * 0.78} ${8 + depth}L0 ${8 + depth}`),
      WICKER,
      ...[0.38, 0.7].map((share) => line(`M-40 ${8 + depth * share}L40 ${8 + depth * share}`, 1.8, "#b4824a")),
      mirrored(line(`M${halfWidth / 3} 8L${halfWidth / 4} ${8 + depth}`, 1.8, "#b4824a")),
    ),
  );

export const BUILDS: Record<CustomerKind, Build> = {
  regular: {
    legLength: 16,
    legWidth: 3.6,
    skin: ANT,
    body: group(
      cut(egg(-17, -5, 16, 12, -0.4), ANT, line("M-22 -18Q-14 -6 -16 8", 2.4, "#a5432e")),
      cut(symmetric("M0 -28Q11 -28 12 1L0 2"), "#4f9c94", patch("M0 -28L10 -28L6 -12Z", PAPER)),
    ),
    neck: vec(3, -41),
    head: group(line("M-8 -12L-22 -26L-29 -20M10 -12L22 -29L30 -24", 2.8), cut(egg(0, 0, 20, 18), ANT)),
    hat: posed(
      { x: -2, y: -17, turn: -0.15 },
      cut("M-13 0C-15 -24 15 -24 13 0Z", "#5a4668", line("M-14 -4L14 -4", 5, GOLD)),
      cord("M-19 0L19 0", 2, "#5a4668"),
    ),
    face: cute(-3, 8, 7.8),
    shoulder: vec(2, -18),
    armLength: 22,
    basket: basketOf(15, 16),
  },
  kid: {
    legLength: 10,
    legWidth: 3.2,
    skin: "#6a5070",
    body: group(
      posed(
        { x: -23, y: -40 },
        cord("M0 0L12 26", 2, PAPER),
        ball(0, 0, 10, "#ff9cc4", line("M0 1C5 0 2 -6 -3 -4C-10 1 -2 10 5 5", 2.4, "#fff")),
      ),
      ball(-5, -12, 16, "#e0453e", spot(-13, -15, 4), spot(-7, -3, 3.6), spot(-2, -15, 3)),
    ),
    neck: vec(7, -31),
    head: group(
      mirrored(line("M4 -14L8 -21", 2.4), patch(egg(9, -22, 3.4), "#e0453e", 1.6)),
      cut(egg(0, 0, 17, 15.5), "#f7d9b8", patch("M-20 12Q-10 2 -9 -7Q4 -12 20 -7L20 -20L-20 -20Z", "#4d3550")),
    ),
    hat: posed({ x: -11, y: -13, turn: -0.6 }, mirrored(patch("M0 0L9 -6L9 6Z", GOLD, 1.8))),
    face: cute(-2, 7, 6.8),
    shoulder: vec(6, -13),
    armLength: 16,
    basket: basketOf(10, 10),
  },
  hoarder: {
    legLength: 15,
    legWidth: 8,
    skin: "#7f8cdb",
    body: group(
      cut(egg(-8, -33, 39, 39), "#c3c9f0", line("M0 -30L34 -32M0 -18L32 -18M0 -6L26 -5", 2, "#8f98d4")),
      cut("M6 -72C-56 -84 -64 6 -20 7Q6 -20 6 -72Z", BEETLE, line("M-16 -60Q-38 -50 -38 -26", 4.5, "#a6d0f5")),
    ),
    neck: vec(13, -68),
    head: group(cut("M2 -18Q16 -24 13 -42Q34 -28 19 -10Z", "#f5e2b4"), cut(egg(0, 0, 25, 22), "#7f8cdb")),
    hat: posed(
      { x: -13, y: -18, turn: -0.55 },
      ball(0, -13, 4.5, PAPER),
      cut("M-12 2C-12 -15 12 -15 12 2Z", "#d9584c"),
    ),
    face: sleepy(-4, 10, 9.4, "#5563b8"),
    shoulder: vec(8, -40),
    armLength: 30,
    basket: basketOf(
      30,
      34,
      posed({ x: 19, y: -1, size: 0.62, turn: 0.25 }, GOOD_CUTOUTS.jam),
      posed({ x: -12, y: -1, size: 0.66, turn: -0.2 }, GOOD_CUTOUTS.cheese),
    ),
  },
};

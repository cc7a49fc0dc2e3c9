import { type Vec, vec } from "../../../../shared/math/vec.ts";
import type { CustomerKind } from "../../../../shared/modes/closing-time/state.ts";
import { ball, type Cutout, cord, cut, group, line, spot } from "../../../view/paper/cutouts.ts";
import { cute, type Face, sleepy } from "../../../view/paper/faces.ts";
import { mirrored, posed, symmetric } from "../../../view/paper/figures.ts";
import { egg } from "../../../view/paper/outlines.ts";
import { PAPER } from "../../../view/paper/palette.ts";

/** Shoppers are all pale, because every strong colour is some player's. */
export const SKIN = "#ffe3c0";
const COAT = "#fffaf0";
const HAT = "#c9976a";

/** Measured from the hips. The head, the hat and the face are measured from `neck`. */
export interface Build {
  readonly legLength: number;
  readonly legWidth: number;
  readonly body: Cutout;
  readonly neck: Vec;
  readonly head: Cutout;
  readonly hat: Cutout;
  readonly face: Face;
  readonly shoulder: Vec;
  readonly armLength: number;
  readonly trolleySize: number;
}

const feelers = (reach: number): Cutout =>
  mirrored(cord(`M9 -12L${reach} ${-reach - 8}`, 1.6, SKIN), ball(reach, -reach - 8, 3.6, SKIN));

const buttons = (x: number, ...ys: number[]): Cutout => group(...ys.map((y) => spot(x, y, 2.2, HAT)));

export const BUILDS: Record<CustomerKind, Build> = {
  regular: {
    legLength: 16,
    legWidth: 4,
    body: cut(symmetric("M0 -30Q15 -30 17 2L0 4"), COAT, buttons(6, -11, -3)),
    neck: vec(3, -43),
    head: group(feelers(22), cut(egg(0, 0, 22, 20), SKIN)),
    hat: posed(
      { x: -2, y: -18, turn: -0.15 },
      cut("M-13 0C-15 -22 15 -22 13 0Z", HAT, line("M-14 -4L14 -4", 4, PAPER)),
      cord("M-19 0L19 0", 2.5, HAT),
    ),
    face: cute(-3, 8, 7.8),
    shoulder: vec(4, -20),
    armLength: 22,
    trolleySize: 1,
  },
  kid: {
    legLength: 11,
    legWidth: 3.4,
    body: cut(symmetric("M0 -22Q12 -22 13 2L0 3"), COAT, buttons(4, -5)),
    neck: vec(4, -33),
    head: group(feelers(15), cut(egg(0, 0, 19, 17), SKIN)),
    hat: posed({ x: -2, y: -12, turn: -0.2 }, cut("M-14 0C-14 -15 14 -15 14 0Z", HAT), cord("M-24 0L12 0", 2.5, HAT)),
    face: cute(-1, 7, 6.8),
    shoulder: vec(4, -15),
    armLength: 20,
    trolleySize: 0.78,
  },
  hoarder: {
    legLength: 15,
    legWidth: 8,
    body: cut(egg(-10, -28, 35, 34), COAT, buttons(8, -26, -14)),
    neck: vec(4, -64),
    head: group(feelers(24), cut(egg(0, 0, 26, 22), SKIN)),
    hat: posed({ x: -3, y: -20, turn: -0.2 }, ball(0, -13, 4.5, PAPER), cut("M-12 2C-12 -15 12 -15 12 2Z", HAT)),
    face: sleepy(-4, 10, 9.4, HAT),
    shoulder: vec(4, -34),
    armLength: 26,
    trolleySize: 1.3,
  },
};

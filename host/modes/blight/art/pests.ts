// The enemy is round. Each pest has lime or a pale tone on it, so that it shows on both soil and mould.

import type { PestKind } from "../../../../shared/modes/blight/state.ts";
import type { Step } from "../../../view/frame.ts";
import { ball, type Cutout, cord, cut, group, line, pair, patch, spot } from "../../../view/paper/cutouts.ts";
import { eyesOf, fierce, sleepy } from "../../../view/paper/faces.ts";
import { mirrored, pictureOf, posed, sweat, symmetric, uprightEyes, wincingEyes } from "../../../view/paper/figures.ts";
import { egg, fluff, whole } from "../../../view/paper/outlines.ts";
import { GOLD, INK, PAPER } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";

type SourceMood = "asleep" | "awake" | "hurt";

const LIME = "#c2dc4b";
const MOSS = "#8fae35";
const PLUM = "#7a2c6c";
const MAUVE = "#b67cb8";
const LILAC = "#ecd6f2";
const STAIN = "#43263c";

const wart = (x: number, y: number, radius: number): Cutout => patch(egg(x, y, radius), LIME, 1.6);

const MITE_LEGS = ["M4 10L12 19M-3 10L-6 21M-8 8L-13 18", "M4 10L4 21M-3 10L-2 21M-8 8L-20 13"] as const;

const QUEEN_LEGS = [
  "M20 30L42 54L62 58M-6 40L-6 70L8 82M-44 40L-62 66L-84 68",
  "M20 30L28 60L44 74M-6 40L-20 68L-16 84M-44 40L-50 70L-68 82",
] as const;

const PESTS: Record<PestKind, (step: Step) => Cutout> = {
  mite: (step) =>
    group(
      line(MITE_LEGS[step], 3.4),
      posed({ turn: Math.PI, facing: -1 }, line(MITE_LEGS[step === 0 ? 1 : 0], 3.4)),
      ball(0, 0, 15, LIME, spot(-7, 0, 3.4, MOSS)),
      eyesOf(fierce(9, 6.4, 6.4), "usual"),
    ),
  midge: (step) =>
    group(
      pair(
        posed({ turn: step === 0 ? 0.1 : 0.75 }, patch(egg(0, 18, 9, 14), "#f6ecfb", 2.2), line("M0 8L0 23", 2, MAUVE)),
      ),
      line("M12 0L26 0", 3.4),
      cut(egg(-9, 0, 11, 7.5), LILAC, line("M-13 -8L-13 8", 3, PLUM)),
      ball(4, 0, 11, LIME),
      eyesOf(fierce(10, 6.2, 6.3), "usual"),
    ),
  slug(step) {
    const [tail, girth, sway] = step === 0 ? [-46, 21, 3] : [-37, 25, -3];
    return group(
      cut(fluff(-4, 0, -tail - 7, girth + 1, 14, 0.2), PLUM),
      cut(
        whole(`M30 0C30 ${girth - 4} 12 ${girth} -2 ${girth - 2}C-20 ${girth - 4} ${tail} 10 ${tail} 0`),
        LIME,
        patch(egg(0, 0, 16, girth - 8), MOSS),
        pair(spot(-2, 6, 3.8, PLUM), spot(-20, 6, 3, PLUM)),
        spot(-29, 0, 2.6, PLUM),
        spot(7, 0, 3, PLUM),
      ),
      pair(cord(`M20 7L${32 + sway} 14`, 5, LIME)),
      eyesOf(sleepy(34 + sway, 15, 9, MAUVE), "usual"),
    );
  },
  mortar: (step) =>
    group(
      cut(step === 0 ? egg(-2, 0, 46, 19) : egg(0, 0, 41, 22), LIME),
      cut(
        fluff(-7, 0, 28 + step, 29 - step, 12, 0.14),
        LILAC,
        pair(spot(-22, 14, 5, MAUVE), spot(-5, 22, 4, MAUVE)),
        spot(-30, 0, 3.5, MAUVE),
      ),
      cut(whole("M-19 0C-19 13 -6 12 -1 10L8 13L8 0"), PLUM),
      patch(egg(8, 0, 11, 14), LIME, 2.5),
      patch(egg(9, 0, 6.5, 9), INK),
      eyesOf(fierce(36 - 2 * step, 10, 9), "usual"),
    ),
  queen: (step) =>
    group(
      line(QUEEN_LEGS[step], 8),
      posed({ turn: Math.PI, facing: -1 }, line(QUEEN_LEGS[step === 0 ? 1 : 0], 8)),
      cut(
        fluff(-32, 0, 58 + 2 * step, 52 - 2 * step, 16, 0.1),
        "#b03a98",
        pair(wart(-22, 26, 9), wart(-54, 24, 7), wart(-42, 42, 4)),
        wart(-42, 0, 10),
        wart(-72, 0, 6),
      ),
      cut(fluff(10, 0, 22, 42, 10), LILAC),
      pair(cut(step === 0 ? "M58 24Q88 28 90 6Q76 14 60 8Z" : "M58 24Q82 38 92 18Q76 20 60 8Z", PAPER)),
      ball(38, 0, 33, LIME),
      eyesOf(fierce(48, 15, 15), "usual"),
    ),
};

export const pestPicture = memoize((kind: PestKind) => memoize((step: Step) => pictureOf(PESTS[kind](step))));

const SOURCE_FACES: Record<SourceMood, Cutout> = {
  asleep: group(
    mirrored(patch(egg(18, -3, 12, 10), MAUVE), line("M7 -2Q18 9 29 -2", 3.6), line("M7 -13L30 -17", 5)),
    patch(egg(-2, 25, 7, 5.5), INK),
    patch(egg(17, 19, 11), "#e2f59bd8", 1.8),
    line("M11 17Q12 13 16 12", 2.2, "#fff"),
  ),
  awake: group(
    uprightEyes(fierce(-5, 18, 14.5, "#f3ffb8")),
    patch(symmetric("M0 13Q22 13 27 30Q27 37 18 34Q9 31 0 31"), INK),
    mirrored(patch("M9 33Q9 17 14 17Q20 19 21 35Z", PAPER, 1.6)),
    ball(-17, -60, 5, LIME),
    ball(15, -63, 6.5, LIME),
    ball(-2, -69, 3.5, LIME),
  ),
  hurt: group(
    wincingEyes(-6, 18, 11),
    cut(egg(0, 23, 17, 14), INK, patch(egg(0, 35, 12, 9), LIME), patch(egg(0, 10, 9, 6), PAPER)),
    sweat(-46, -38, 2.3),
    sweat(48, -34, -2.2),
  ),
};

export const sourcePicture = memoize((mood: SourceMood) =>
  pictureOf(
    posed(
      { size: 1.5 },
      cut(fluff(0, 38, 44, 11, 11), MOSS),
      cut(symmetric("M0 -52L13 -52Q10 -44 18 -36L0 -36"), PLUM),
      cut(egg(0, -51, 14, 5.5), LIME, patch(egg(0, -51, 8, 2.2), INK)),
      cut(
        fluff(0, 1, mood === "hurt" ? 52 : 49, mood === "hurt" ? 42 : 45, 15, 0.1),
        { asleep: "#8c4f88", awake: "#993c88", hurt: "#dcaede" }[mood],
        wart(-22, -32, 6),
        wart(-6, -34, 3.5),
        wart(22, -32, 5),
        wart(42, 6, 6),
        wart(-41, 13, 7),
        wart(-41, -12, 3.5),
        wart(35, 24, 3.2),
      ),
      SOURCE_FACES[mood],
      mirrored(ball(46, 37, 7, MAUVE), ball(37, 44, 8, MAUVE)),
    ),
  ),
);

export const SHELL = pictureOf(
  cut(fluff(0, 0, 17, 17, 8, 0.45), LIME),
  ball(0, 0, 12, PLUM, spot(-4, -3, 3.4, LIME), spot(5, 0, 2.4, LIME), spot(-1, 6, 2.2, LIME)),
);

/** It stays upright, whichever way the queen is facing. */
export const QUEENS_CROWN = pictureOf(
  cut(symmetric("M0 -26L12 -4L30 -20L24 16L0 16"), GOLD, spot(0, 5, 5.5, PLUM), mirrored(spot(15, 7, 3.2, PLUM))),
);

const STAINS = [
  group(patch(fluff(0, 0, 15, 13, 7, 0.6), STAIN), spot(21, -9, 3.5, STAIN), spot(-18, 15, 3, STAIN)),
  group(
    patch(fluff(-4, 0, 15, 11, 5, 0.7), STAIN),
    line("M0 0L19 9M0 0L12 -15", 7, STAIN),
    spot(-13, -19, 3, STAIN),
    spot(4, 21, 2.5, STAIN),
  ),
  group(
    patch(egg(-3, 2, 16, 12, 0.6), STAIN),
    line("M0 0L-19 9M0 0L-6 -18M0 0L13 16", 7, STAIN),
    spot(15, -10, 6, STAIN),
    spot(23, 3, 2.5, STAIN),
  ),
] as const;

export const stainPicture = memoize((variant: 0 | 1 | 2) => pictureOf(STAINS[variant]));

import type { Step } from "../../../view/frame.ts";
import { ball, type Cutout, cord, cut, group, line, pair, patch } from "../../../view/paper/cutouts.ts";
import { eyesOf, fierce } from "../../../view/paper/faces.ts";
import { mirrored, pictureOf, posed, symmetric, uprightEyes, wincingEyes } from "../../../view/paper/figures.ts";
import { egg, fluff } from "../../../view/paper/outlines.ts";
import { GOLD, PAPER } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { BLACK, LILAC, LIME, PLUM } from "./colours.ts";
import { thorns } from "./danger.ts";

export const MOODS = ["asleep", "awake", "hurt", "dead"] as const;
type Mood = (typeof MOODS)[number];

const HIDE = "#c0449f";
const HIDES: Record<Mood, string> = { asleep: "#a04f92", awake: HIDE, hurt: "#d667b8", dead: "#a99fab" };

const wart = (x: number, y: number, radius: number): Cutout => patch(egg(x, y, radius), LIME, 1.6);
const snore = (x: number, y: number, size: number): Cutout =>
  posed({ x, y, size, turn: 0.15 }, cord("M-7 -8L7 -8L-7 8L7 8", 4, "#fff"));

const JAWS = group(
  patch(symmetric("M0 13Q18 13 31 6Q32 38 0 39"), BLACK),
  mirrored(patch("M0 13L6 23L12 12L20 24L27 8Q16 13 0 13ZM5 38L11 29L17 35Z", "#fff", 1.2)),
);

const FACES: Record<Mood, Cutout> = {
  asleep: group(
    mirrored(line("M8 -4Q19 7 30 -4", 4), line("M7 -14L30 -20", 5)),
    line("M-20 22Q0 16 20 22", 4),
    mirrored(patch("M7 20L13 32L18 21Z", "#fff", 1.6)),
    snore(46, -44, 1),
    snore(66, -62, 1.35),
  ),
  awake: group(uprightEyes(fierce(-10, 19, 16, "#f3ffb8")), JAWS),
  hurt: group(wincingEyes(-10, 19, 11), JAWS),
  dead: group(
    mirrored(line("M10 -18L28 0M28 -18L10 0", 6)),
    cut("M2 21L20 21Q21 40 11 40Q1 40 2 21Z", "#f79ab5"),
    line("M-22 24Q0 16 24 22", 5),
  ),
};

/** Players know a source as a monster. */
export const monsterPicture = memoize((mood: Mood) =>
  pictureOf(
    posed(
      { size: 1.95 },
      ...(mood === "dead" ? [] : [thorns(mood === "asleep" ? 66 : 75, mood === "asleep" ? BLACK : LIME, 2)]),
      mirrored(cut("M18 -40Q36 -44 38 -64Q54 -42 38 -24Z", PAPER)),
      cut(
        fluff(0, 1, 50, 46, 15, 0.08),
        HIDES[mood],
        ...(mood === "dead" ? [] : [wart(-8, -35, 5), wart(8, -33, 3), wart(42, 6, 5), wart(-42, 11, 6)]),
      ),
      FACES[mood],
    ),
  ),
);

const QUEEN_LEGS = ["M16 30L34 54L46 56M-12 40L-12 66L0 72", "M16 30L22 58L34 64M-12 40L-24 64L-16 74"] as const;

export const queenPicture = memoize((step: Step) =>
  pictureOf(
    posed(
      { size: 1.9 },
      line(QUEEN_LEGS[step], 9, BLACK),
      posed({ turn: Math.PI, facing: -1 }, line(QUEEN_LEGS[step === 0 ? 1 : 0], 9, BLACK)),
      posed({ x: -32 }, thorns(80, LIME, 2)),
      cut(
        fluff(-32, 0, 56 + 2 * step, 52 - 2 * step, 16, 0.1),
        HIDE,
        pair(wart(-22, 26, 9), wart(-54, 24, 7), wart(-42, 42, 4)),
        wart(-42, 0, 10),
        wart(-72, 0, 6),
      ),
      cut(fluff(10, 0, 22, 42, 10), LILAC),
      pair(cut(step === 0 ? "M58 24Q88 28 90 6Q76 14 60 8Z" : "M58 24Q82 38 92 18Q76 20 60 8Z", PAPER)),
      ball(38, 0, 33, LIME),
      eyesOf(fierce(48, 15, 15), "usual"),
    ),
  ),
);

const CROWN = cut(symmetric("M0 -26L12 -4L30 -20L24 16L0 16"), GOLD, patch(egg(0, 5, 5.5), PLUM));

/** It stays upright, whichever way the queen is facing. */
export const QUEENS_CROWN = pictureOf(posed({ size: 1.5 }, CROWN));

export const QUEENS_FACE = pictureOf(
  thorns(56, LIME, 2),
  mirrored(cut("M24 26Q28 54 6 56Q14 44 8 30Z", PAPER)),
  ball(0, 6, 34, LIME),
  uprightEyes(fierce(10, 15, 15)),
  posed({ y: -34 }, CROWN),
);

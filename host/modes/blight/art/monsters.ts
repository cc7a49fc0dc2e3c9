import type { Step } from "../../../view/frame.ts";
import { ball, type Cutout, cord, cut, group, line, patch } from "../../../view/paper/cutouts.ts";
import { fierce } from "../../../view/paper/faces.ts";
import { mirrored, pictureOf, posed, symmetric, uprightEyes, wincingEyes } from "../../../view/paper/figures.ts";
import { egg, fluff } from "../../../view/paper/outlines.ts";
import { BLACK, GOLD, PAPER } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { LIME, PLUM } from "./colours.ts";
import { thorns } from "./danger.ts";

export const MOODS = ["asleep", "awake", "hurt", "dead"] as const;
type Mood = (typeof MOODS)[number];

const HIDE = "#d653b2";
const HIDES: Record<Mood, string> = { asleep: "#a04f92", awake: HIDE, hurt: "#e678c8", dead: "#b9a3bd" };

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

/** The queen and all her pests have this face, so that a stranger knows each for an enemy. It fits a head of radius 40. */
export const SNARL = posed({ size: 0.78, y: 2 }, uprightEyes(fierce(-12, 20, 17)), JAWS);

const QUEENS_HEAD = group(
  ball(0, 0, 40, LIME),
  SNARL,
  posed({ y: -46 }, cut(symmetric("M0 -26L12 -4L30 -20L24 16L0 16"), GOLD, patch(egg(0, 5, 5.5), PLUM))),
);

export const QUEENS_FACE = pictureOf(posed({ y: 14 }, QUEENS_HEAD));

const claw = (turn: number): Cutout =>
  posed(
    { x: 46, y: -16, turn },
    cord("M0 0L30 -8L38 -30", 9, LIME),
    cut("M28 -28Q26 -52 46 -60Q42 -44 50 -28Z", PAPER),
  );

/** She stands upright, so that her face shows over the spiders that crowd round her. */
export const queenPicture = memoize((step: Step) =>
  pictureOf(
    posed(
      { size: 2.2 },
      thorns(88, LIME, 2),
      mirrored(claw(step === 0 ? 0 : 0.25)),
      cut(fluff(0, 4, 60 + 2 * step, 56 - 2 * step, 16, 0.08), HIDE, mirrored(wart(40, 14, 7), wart(20, 42, 5))),
      posed({ y: -54 }, QUEENS_HEAD),
    ),
  ),
);

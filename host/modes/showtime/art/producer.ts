import { ball, type Cutout, cord, cut, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { fierce } from "../../../view/paper/faces.ts";
import { mirrored, pictureOf, plank, posed, symmetric, twinkle, uprightEyes } from "../../../view/paper/figures.ts";
import { egg } from "../../../view/paper/outlines.ts";
import { GOLD, INK, PAPER } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { SCARLET } from "../colours.ts";

type ProducerMood = "cross" | "pleased";

const CRICKET = "#7dbb55";
const JACKET = "#8e3a55";

const MEGAPHONE = group(
  cord("M12 4L10 18", 4, "#57404a"),
  cut("M0 -5L36 -19L36 19L0 5Z", PAPER, line("M22 -20Q17 0 22 20", 6, SCARLET)),
  cut(egg(36, 0, 7, 20), SCARLET),
  patch(egg(37, 0, 3.5, 14), INK),
);

const PRODUCER_ACTS: Record<ProducerMood, Cutout> = {
  cross: group(
    cord("M-18 6L-44 4L-54 -14", 7, JACKET),
    ball(-56, -20, 8.5, CRICKET),
    posed({ x: -2 }, uprightEyes(fierce(-38, 14, 13))),
    cut(symmetric("M0 -22Q15 -22 16 -8Q8 -9 0 -9"), INK, line("M-12 -21L12 -21", 5, "#fff")),
    cord("M18 8L36 20L41 4", 7, JACKET),
    posed({ x: 26, y: -12, turn: -0.15 }, MEGAPHONE),
    ball(40, 4, 7, CRICKET),
    line("M71 -38L77 -45M74 -21L79 -22M74 -3L79 1", 3, GOLD),
  ),
  pleased: group(
    cord("M-18 6L-42 16L-54 2", 7, JACKET),
    cord("M-57 -4L-68 -11M-57 -4L-61 -17M-57 -4L-51 -16", 4.5, CRICKET),
    ball(-57, -3, 8.5, CRICKET),
    mirrored(line("M6 -35Q14 -47 23 -35", 4), spot(25, -26, 5, "#f29c8a")),
    cut(symmetric("M0 -25L17 -27Q14 -9 0 -9"), INK, patch(egg(0, -9, 9, 6), "#f2788a")),
    cord("M18 8L38 10L46 22", 7, JACKET),
    posed({ x: 48, y: 12, turn: 1.05 }, MEGAPHONE),
    ball(44, 24, 7, CRICKET),
    twinkle(-66, -36, 9, GOLD),
    twinkle(56, -36, 11, GOLD),
  ),
};

export const producerPicture = memoize((mood: ProducerMood) =>
  pictureOf(
    posed(
      { size: 1.58 },
      mirrored(
        line(mood === "cross" ? "M10 -60L20 -84L32 -80L44 -96" : "M10 -60C14 -96 44 -98 52 -78", 2.8),
        cord("M40 42L26 88", 4, CRICKET),
        cut("M8 62Q18 34 42 37Q40 62 14 72Z", CRICKET),
        cut("M18 96L19 84Q42 82 46 96Z", "#57404a"),
      ),
      cut(
        symmetric("M0 -6L18 -4Q30 26 24 72L0 58"),
        JACKET,
        patch(symmetric("M0 -6L10 -6Q16 30 0 56"), "#d9e6a0", 2),
        line("M-10 24L10 24M-8 35L8 35", 1.6),
      ),
      cut("M4 0L18 28L6 32L-3 2Z", GOLD),
      cut(plank(-21, -8, 21, 5, 6), GOLD),
      cut(egg(0, -33, 34, 29), CRICKET),
      posed(
        { x: -6, y: mood === "cross" ? -63 : -60, turn: -0.2 },
        line("M0 -12L2 -19", 4),
        cut("M-26 7C-52 -2 -28 -15 0 -14C30 -14 44 0 26 7Q0 1 -26 7Z", SCARLET),
      ),
      PRODUCER_ACTS[mood],
    ),
  ),
);

const RATING = symmetric("M0 -40L12 -15L38 -11L20 8L24 35L0 22");

export const ratingStar = memoize((isEarned: boolean) =>
  isEarned
    ? pictureOf(
        cut(RATING, GOLD),
        line(RATING, 3.5),
        mirrored(patch(egg(7, -3, 2.6, 4), INK)),
        line("M-6 7Q0 13 6 7"),
        twinkle(24, -26, 10),
      )
    : pictureOf(patch(RATING, `${INK}70`), line(RATING, 3, "#aaa0be")),
);

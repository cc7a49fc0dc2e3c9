import { TURN } from "../../../shared/math/angle.ts";
import { advance, vec, ZERO } from "../../../shared/math/vec.ts";
import type { Side } from "../../../shared/modes/round-up/state.ts";
import { roundUpTuning } from "../../../shared/modes/round-up/tuning.ts";
import { atAngle } from "../../view/frame.ts";
import { ARROW } from "../../view/looks/marks.ts";
import { ball, cord, cut, line, patch } from "../../view/paper/cutouts.ts";
import { cute } from "../../view/paper/faces.ts";
import { mirrored, pictureOf, posed, sweat, twinkle, uprightEyes } from "../../view/paper/figures.ts";
import { egg, fluff } from "../../view/paper/outlines.ts";
import { GOLD, INK, teamLook } from "../../view/paper/palette.ts";
import { memoize, type Pen, type Picture, picture } from "../../view/paper/picture.ts";
import { oval, placed, put, shape, stroke } from "../../view/paper/strokes.ts";
import { mascot } from "../../view/puppets/mascot.ts";
import { lessonPicture } from "../look.ts";

const { radius } = roundUpTuning.pen;
const POSTS = 16;
const STRAW: Record<Side, string> = { red: "#c9605a", blue: "#5b82c4" };

/** A woolly aphid, which is as near to a sheep as a bug gets. It faces right. */
const aphid = (wool: string, skin: string, isScared: boolean): Picture =>
  pictureOf(
    line("M-18 14L-23 30M-4 18L-5 32M10 16L13 31", 3.5),
    cut(fluff(-4, 0, 27, 21, 9), wool),
    posed(
      { x: 14, y: 0 },
      mirrored(line("M5 -14Q7 -28 15 -31", 3), ball(15, -31, 3.5, wool)),
      cut(egg(0, 0, 18, 16), skin),
      uprightEyes(cute(-2, 8, 8), isScared ? "alarmed" : "usual"),
      isScared ? patch(egg(0, 10, 3.5, 4), INK) : line("M-4 9Q0 13 4 9", 2),
    ),
    ...(isScared ? [sweat(-24, -28, -0.7, 1.1)] : []),
    ...(wool === GOLD ? [twinkle(-20, -8, 11)] : []),
  );

export const APHIDS = {
  green: { calm: aphid("#b6f562", "#e2ffb0", false), scared: aphid("#b6f562", "#e2ffb0", true) },
  gold: { calm: aphid(GOLD, "#fff0a8", false), scared: aphid(GOLD, "#fff0a8", true) },
};

/** Worn over a trapped aphid. */
export const wrap = memoize((side: Side) =>
  pictureOf(
    ...["M-30 -16Q-20 6 -26 22", "M-16 -26Q-4 0 -12 28", "M-32 10Q0 26 30 16"].map((band) =>
      cord(band, 6, teamLook(side).colour),
    ),
  ),
);

/** A round paddock, with its team's shape on the floor. */
export const penPicture = memoize((side: Side) =>
  picture(2 * radius + 30, 2 * radius + 70, (pen) => {
    const { colour, shape: mark } = teamLook(side);
    const fence = oval(0, 0, radius);
    shape(pen, fence, STRAW[side], 0);
    placed(pen, ZERO, { size: 7 }, () => shape(pen, mark, colour, 0.4));
    stroke(pen, fence, INK, 17);
    stroke(pen, fence, colour, 11);
    for (let post = 0; post < POSTS; post++) {
      const at = advance(ZERO, atAngle((post * TURN) / POSTS), radius);
      placed(pen, at, {}, () => shape(pen, "M-9 15V-18L0-29L9-18V15Z", colour, 3));
    }
  }),
);

function paintFullPen(pen: Pen, x: number): void {
  put(pen, penPicture("blue"), x, 2, 0.25);
  put(pen, APHIDS.green.calm, x, 3, 0.55);
}

export const GOAL = lessonPicture((pen) => {
  put(pen, APHIDS.green.calm, -70, 3, 1.05);
  put(pen, ARROW, -6);
  paintFullPen(pen, 62);
});

export const LESSON_PICTURES = {
  herd: lessonPicture((pen) => {
    put(pen, mascot("blue"), -76, 0, 0.9);
    put(pen, APHIDS.green.scared, 2, 3, 0.85);
    paintFullPen(pen, 80);
  }),
  trap: lessonPicture((pen) => {
    stroke(pen, "M-112 12L60 0", INK, 12);
    stroke(pen, "M-112 12L60 0", teamLook("blue").colour, 8);
    placed(pen, vec(-42, 4), { turn: -0.3 }, () => APHIDS.green.scared.paint(pen));
    put(pen, mascot("blue"), 70);
  }),
};

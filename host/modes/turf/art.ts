import { createRandom } from "../../../shared/math/random.ts";
import { vec, ZERO } from "../../../shared/math/vec.ts";
import { ARROW, teamMark } from "../../view/looks/marks.ts";
import { cut, line, patch } from "../../view/paper/cutouts.ts";
import { pictureOf, posed } from "../../view/paper/figures.ts";
import { egg } from "../../view/paper/outlines.ts";
import { INK, teamLook } from "../../view/paper/palette.ts";
import { memoize, type Pen, picture } from "../../view/paper/picture.ts";
import { oval, put, stroke } from "../../view/paper/strokes.ts";
import { mascot } from "../../view/puppets/mascot.ts";
import { fill, puff, rounded } from "../../view/scenery/shapes.ts";
import { lessonPicture } from "../look.ts";

/** Paint on the wall is this much deeper than its team's colour, so that silk and spiders stand out on their own paint. */
const DEEPENING = "#2a203859";

export const DAUB_SIZE = { length: 240, width: 130 };

const DAUB_OUTLINE = [
  [-128, -8],
  [-100, -58],
  [-52, -56],
  [-12, -74],
  [36, -56],
  [92, -66],
  [130, -12],
  [108, 56],
  [58, 58],
  [14, 74],
  [-38, 56],
  [-96, 64],
] as const;

function paintWith(pen: Pen, team: string, figure: Path2D): void {
  fill(pen, figure, teamLook(team).colour);
  fill(pen, figure, DEEPENING);
}

/** It has no outline, so that neighbours of one colour run together. */
export const daub = memoize((team: string) =>
  picture(264, 150, (pen) => paintWith(pen, team, rounded(DAUB_OUTLINE.map(([x, y]) => vec(x, y))))),
);

export const SPLAT_RADIUS = 100;

export const splat = memoize((team: string) =>
  picture(280, 280, (pen) => {
    const random = createRandom(3);
    const { colour } = teamLook(team);
    const figure = puff(random, ZERO, SPLAT_RADIUS, SPLAT_RADIUS, 9);
    stroke(pen, figure, "#fff", 7);
    fill(pen, figure, colour);
    for (let fleck = 0; fleck < 9; fleck++)
      fill(pen, oval(124 * Math.cos(fleck * 0.7), 124 * Math.sin(fleck * 0.7), 6 + 3 * (fleck % 3)), colour);
  }),
);

const BUCKET = "M-36 -22L-30 36Q0 48 30 36L36 -22Z";
const HANDLE = "M-36 -20C-40 -66 40 -66 36 -20";
const SPILL =
  "M-38 -22Q0 -42 38 -22L37 -4Q31 6 25 -4Q20 -8 18 0L18 12Q11 22 4 12L4 2Q-1 -6 -7 2Q-13 10 -19 2Q-22 -4 -24 4Q-31 18 -36 4Z";

/** It holds every colour, so it is nobody's. */
const RAINBOW = ["red", "orange", "yellow", "green", "blue", "purple"].map((team, band) =>
  patch(`M${band * 13 - 39} -44L40 -44L40 24L${band * 13 - 39} 24Z`, teamLook(team).colour),
);

export const POT = pictureOf(
  posed(
    { size: 1.15, y: 6 },
    line(HANDLE, 13, "#fff"),
    line(BUCKET, 12, "#fff"),
    line(SPILL, 12, "#fff"),
    line(HANDLE, 4.5),
    cut(BUCKET, "#f4f1f6"),
    cut(SPILL, "#fff", ...RAINBOW),
    patch(egg(0, -23, 33, 7), "#ffffff55", 2),
  ),
);

function paintStrand(pen: Pen, team: string, from: number, to: number): void {
  stroke(pen, `M${from} 4H${to}`, INK, 22);
  stroke(pen, `M${from} 4H${to}`, teamLook(team).colour, 16);
}

export const GOAL = lessonPicture((pen) => {
  put(pen, daub("red"), -52, 0, 0.5);
  put(pen, daub("red"), 0, 0, 0.5);
  stroke(pen, "M-110 0H50M-78-28Q-66 0-78 28M-26-30Q-14 0-26 30", "#fff", 6);
  put(pen, mascot("red"), 68);
});

export const LESSON_PICTURES = {
  walk: lessonPicture((pen) => {
    paintStrand(pen, "blue", 10, 106);
    paintStrand(pen, "red", -106, 10);
    put(pen, teamMark("red"), -75, 4, 0.8);
    put(pen, mascot("red"), 5);
    put(pen, ARROW, 76, 4);
  }),
  pot: lessonPicture((pen) => {
    put(pen, POT, -68, 4, 0.6);
    put(pen, ARROW, -6);
    put(pen, splat("red"), 62, 0, 0.3);
  }),
};

import { TURN } from "../../../shared/math/angle.ts";
import { vec } from "../../../shared/math/vec.ts";
import { SKULL_BADGE } from "../../view/looks/marks.ts";
import { cut, glass, line, patch } from "../../view/paper/cutouts.ts";
import { pictureOf, posed } from "../../view/paper/figures.ts";
import { egg } from "../../view/paper/outlines.ts";
import { BLACK, GOLD, INK, teamLook } from "../../view/paper/palette.ts";
import { memoize, type Pen, picture } from "../../view/paper/picture.ts";
import { oval, placed, put, shape, stroke } from "../../view/paper/strokes.ts";
import { mascot } from "../../view/puppets/mascot.ts";
import { lessonPicture } from "../look.ts";

const BLADE = "M-46 2L-4-14Q70-34 138 0L112-2L104 5L92-2L80 6L68-2L56 6L44-2L32 6L-44 11Z";

/** One half, which turns about the origin and points along +x. Its handle is black if it is nobody's. */
export const scissorHalf = memoize((team: string | null) =>
  picture(290, 100, (pen) => {
    const handle = oval(-68, 17, 27, 19, -0.25);
    stroke(pen, BLADE, BLACK, 8);
    shape(pen, BLADE, "#c9d2de", 0);
    stroke(pen, "M14-11Q66-22 112-8", "#fff", 4);
    stroke(pen, handle, "#fff", 22);
    stroke(pen, handle, BLACK, 16);
    if (team) stroke(pen, handle, teamLook(team).colour, 10);
  }),
);

const TEETH = "M-20-5L-10-16L0-5L10-16L20-5V5L10 16L0 5L-10 16L-20 5Z";
/** Doomed silk is a row of these. */
export const JAG = { ...picture(44, 36, (pen) => shape(pen, TEETH, BLACK, 0)), length: 38 };

/** Both are worn behind a spider's body, and share its origin. */
export const WASP_TAIL = pictureOf(
  patch("M-8 92L0 122L8 92Z", INK, 2),
  posed(
    { y: 56 },
    cut(egg(0, 0, 33, 43), GOLD, line("M-36 -14Q0 -2 36 -14M-36 9Q0 21 36 9M-30 31Q0 42 30 31", 11, BLACK)),
  ),
);

export const WASP_WING = pictureOf(
  glass("M0 0C30 -34 84 -34 96 -12C92 8 40 14 0 0Z", "M20 -4Q54 -16 82 -12", "#d8f1ff"),
  glass("M0 0C10 -56 66 -98 96 -78C106 -50 54 -12 0 0Z", "M16 -16Q48 -52 84 -70", "#f2fcff"),
);

function paintScissors(pen: Pen, x: number, team: string | null): void {
  placed(pen, vec(x, 0), { size: 0.42 }, () => {
    for (const side of [1, -1]) {
      pen.save();
      pen.scale(1, side);
      pen.rotate(-TURN / 14);
      scissorHalf(team).paint(pen);
      pen.restore();
    }
    put(pen, SKULL_BADGE, 0, 0, 1.4);
  });
}

export const GOAL = lessonPicture((pen) => {
  for (const [colour, width] of [
    [INK, 9],
    ["#fff", 5],
  ] as const)
    stroke(pen, "M-100 0H100M-70-34L70 34M-70 34L70-34M-70-34Q-62 0-70 34M70-34Q62 0 70 34", colour, width);
  put(pen, mascot("blue"), 0, 0, 1.1);
});

export const LESSON_PICTURES = {
  jump: lessonPicture((pen) => {
    paintScissors(pen, -76, null);
    stroke(pen, "M-14 16Q0-22 26-16M14-27L27-16L13-6", INK, 6);
    put(pen, mascot("blue"), 74, 0, 0.95);
  }),
  snip: lessonPicture((pen) => {
    placed(pen, vec(-76, -6), { size: 0.44 }, () => {
      for (const facing of [1, -1]) placed(pen, vec(0, 4), { facing }, () => WASP_WING.paint(pen));
      placed(pen, vec(0, 0), { turn: 0.5, size: 0.95 }, () => WASP_TAIL.paint(pen));
      put(pen, mascot("red"), 0, 0, 1.4);
    });
    paintScissors(pen, 4, "red");
    put(pen, mascot("blue"), 80, 0, 0.8);
  }),
};

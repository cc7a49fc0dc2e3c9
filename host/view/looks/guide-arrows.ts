import { vec } from "../../../shared/math/vec.ts";
import { atAngle } from "../frame.ts";
import { INK, teamLook } from "../paper/palette.ts";
import { memoize, picture } from "../paper/picture.ts";
import { oval, placed, shape, stroke } from "../paper/strokes.ts";

/** Its tail is open, so that it joins its stem without a seam. */
const ARROW_PATH = "M-14-10H-3V-24L26 0L-3 24V10H-14";
export const guideArrow = memoize((team: string) =>
  picture(80, 68, (pen) => {
    pen.lineCap = "butt";
    stroke(pen, ARROW_PATH, "#fff", 11);
    shape(pen, ARROW_PATH, teamLook(team).colour, 4);
  }),
);

/** It runs from under the spider to its arrow, so that in a crowd it is plain whose that is. */
export const STEM_LENGTH = 64;
export const stem = memoize((team: string) =>
  picture(STEM_LENGTH, 34, (pen) => {
    const path = "M-60-10H60V10H-60Z";
    stroke(pen, path, "#fff", 11);
    shape(pen, path, teamLook(team).colour, 4);
  }),
);

export const BEND_STEP = Math.PI / 4;
const NECK = 30;

/** It turns right by this many steps, as a road sign does. Its tail is where a straight arrow's is. */
export const bentArrow = memoize((team: string) =>
  memoize((steps: number) =>
    picture(136, 136, (pen) => {
      const turn = steps * BEND_STEP;
      const { x, y } = atAngle(turn);
      const head = vec(6 + NECK * x, NECK * y);
      const tip = "M-3-22L24 0L-3 22Z";
      pen.lineCap = "butt";
      for (const [colour, edge] of [
        ["#fff", 11],
        [INK, 4],
        [teamLook(team).colour, -4],
      ] as const) {
        stroke(pen, `M-14 0H6L${head.x} ${head.y}`, colour, 20 + edge);
        placed(pen, head, { turn, size: edge < 0 ? 0.86 : 1 }, () => {
          shape(pen, tip, colour, 0);
          if (edge > 0) stroke(pen, tip, colour, edge);
        });
      }
    }),
  ),
);

/** An arrow on a badge, for a crowd. */
export const compass = memoize((team: string) =>
  picture(60, 60, (pen) => {
    shape(pen, oval(0, 0, 24), teamLook(team).colour, 3);
    shape(pen, oval(0, 0, 22), "#ffffff80", 0);
    shape(pen, "M-18-6H-2V-16L21 0L-2 16V6H-18Z", INK, 0);
  }),
);

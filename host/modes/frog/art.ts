import type { Shape } from "../../../shared/art/shape.ts";
import { ZERO } from "../../../shared/math/vec.ts";
import { FROG_GAPING, FROG_SMILING, flyIn, TONGUE_PINK } from "../../../shared/modes/frog/shapes.ts";
import { SKULL_BADGE, SPARK } from "../../view/looks/marks.ts";
import { BLACK, GOLD, INK, teamLook } from "../../view/paper/palette.ts";
import { memoize, picture } from "../../view/paper/picture.ts";
import { oval, paintShapes, placed, put, shape, stroke } from "../../view/paper/strokes.ts";

const enlarged = (width: number, height: number, size: number, shapes: readonly Shape[]) =>
  picture(width * size, height * size, (pen) => placed(pen, ZERO, { size }, () => paintShapes(pen, shapes)));

export const SMILING = enlarged(240, 264, 1.3, FROG_SMILING);
export const GAPING = enlarged(240, 264, 1.3, FROG_GAPING);
/** From the frog's rider to its mouth. */
export const MOUTH = 72;

export const FLY_PICTURE = enlarged(92, 76, 1.1, flyIn("#c6f25e"));

export const GOLDEN_FLY = picture(160, 160, (pen) => {
  shape(pen, oval(0, 0, 62), "#fff3a8", 0);
  for (const x of [-58, 58]) put(pen, SPARK, x, 40, 0.9);
  put(pen, enlarged(92, 76, 1.7, flyIn(GOLD)), 0);
});

const PAD = "M14 30L52 84C130 72 176 40 176 0C176-52 96-90 0-90S-176-52-176 0C-176 52-96 90 4 90Z";

export const lilyPad = memoize((team: string) =>
  picture(370, 198, (pen) => {
    stroke(pen, PAD, "#fff", 14);
    shape(pen, PAD, teamLook(team).colour, 4);
  }),
);

const ARROW = "M-170-7L104-15V-40L170 0L104 40V15L-170 7Z";

export const arrow = memoize((team: string) =>
  picture(356, 96, (pen) => {
    stroke(pen, ARROW, "#fff", 11);
    shape(pen, ARROW, teamLook(team).colour, 4);
  }),
);

/** Lengths of this lie end to end along the way that a tongue is about to go. */
export const JAGS = {
  ...picture(124, 156, (pen) => {
    const edge = (side: number): string =>
      [-60, -30, 0, 30, 60].map((x, corner) => `${x * side} ${side * (corner % 2 === 0 ? 48 : 73)}`).join("L");
    shape(pen, `M${edge(1)}H62V-48L${edge(-1)}H-62V48Z`, BLACK, 0);
  }),
  length: 120,
  halfWidth: 75,
};

export const SKULL = picture(100, 100, (pen) => put(pen, SKULL_BADGE, 0, 0, 2.2));

export const TONGUE_TIP = {
  ...picture(132, 132, (pen) => {
    shape(pen, oval(0, 0, 60), TONGUE_PINK, 0);
    stroke(pen, "M-42-43A60 60 0 1 1-42 43", INK, 5);
    stroke(pen, "M8-36Q30-32 37-12", "#ffc2d1", 9);
  }),
  radius: 60,
};

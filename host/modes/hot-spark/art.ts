import { SKULL_BADGE } from "../../view/looks/marks.ts";
import { BLACK, GOLD, INK, teamLook } from "../../view/paper/palette.ts";
import { memoize, picture } from "../../view/paper/picture.ts";
import { oval, placed, put, shape, starburst, stroke } from "../../view/paper/strokes.ts";

const FLAME = "#ff7a1f";

/** The black ball that a spark burns down to. Its fuse leaves from `neck`. */
export const BALL = {
  ...picture(124, 124, (pen) => {
    const neck = "M18-42L32-51L48-29L35-19Z";
    stroke(pen, neck, "#fff", 8);
    put(pen, SKULL_BADGE, 0, 0, 2.3);
    shape(pen, "M22-37L32-49L47-31L36-23Z", "#8d8496", 2.5);
  }),
  neck: { x: 39, y: -39 },
};

export const FIZZ = picture(84, 84, (pen) => {
  shape(pen, starburst(9, 39, 19), FLAME, 2.5);
  shape(pen, starburst(9, 27, 14), GOLD, 0);
  shape(pen, oval(0, 0, 9), "#fff", 0);
});

/** Behind whoever holds a spark. */
export const MENACE = picture(216, 216, (pen) => {
  stroke(pen, starburst(12, 98, 66), GOLD, 11);
  shape(pen, starburst(12, 98, 66), BLACK, 0);
});

export const BANG = picture(330, 330, (pen) => {
  shape(pen, starburst(13, 160, 92), FLAME, 4);
  shape(pen, starburst(13, 122, 72), GOLD, 0);
  shape(pen, starburst(9, 72, 46), "#fff", 0);
});

/** It is white, to be tinted as smoke or left as dust. */
export const PUFF = picture(76, 68, (pen) =>
  shape(pen, "M-20 20A15 15 0 0 1-24-9A18 18 0 0 1 8-20A15 15 0 0 1 27 2A14 14 0 0 1 10 23A20 20 0 0 1-20 20Z", "#fff"),
);

/** A spider's own shape, burnt black, with its hair on end. It keeps a rim of its colour. */
export const charred = memoize((team: string) =>
  picture(130, 150, (pen) => {
    const hair = "M-18-22l-16-12 6-8-14-12M0-28l-7-14 11-7-5-15M18-22l12-14-5-8 14-11";
    const { shape: body, colour } = teamLook(team);
    stroke(pen, hair, "#fff", 10);
    stroke(pen, hair, BLACK, 5);
    placed(pen, { x: 0, y: 0 }, { size: 3.5 }, () => {
      stroke(pen, body, colour, 3.6);
      shape(pen, body, "#352a33", 0);
    });
    shape(pen, oval(-12, -4, 12, 14), "#fff", 2);
    shape(pen, oval(12, -2, 9, 10), "#fff", 2);
    stroke(pen, "M-9-8h0M14 1h0", INK, 6);
    stroke(pen, "M-11 19l5-4 6 5 6-5 5 4", "#fff", 3);
  }),
);

import type { Good } from "../../../../shared/modes/closing-time/layout.ts";
import { msg } from "../../../../shared/words/message.ts";
import { ball, type Cutout, cord, cut, group, line, patch } from "../../../view/paper/cutouts.ts";
import { pictureOf, plank, posed, symmetric } from "../../../view/paper/figures.ts";
import { fluff } from "../../../view/paper/outlines.ts";
import { BLACK, GOLD, INK, PAPER } from "../../../view/paper/palette.ts";
import { memoize, picture } from "../../../view/paper/picture.ts";
import { GOOD_CUTOUTS } from "./goods.ts";
import { printed } from "./money.ts";

export const FLOOR = "#35607a";
const WOOD = "#b98a5e";
const SHADOW = `${INK}30`;
const AWNING = "#cf5a50";
const BRASS = "#dfb04e";
const DOOR_FRAME = "#5b9c94";

/** A wash of the floor's colour keeps sixty of these behind the characters. */
const shelf = (good: Good, wash: string): Cutout =>
  group(
    ...[-3, 37].flatMap((y) => [
      ...[-29, 0, 29].map((x) => posed({ x, y: y - 15, size: 0.72 }, GOOD_CUTOUTS[good])),
      patch(plank(-47, y - 2, 47, y + 7, 2), WOOD),
    ]),
    ...[-47, 41].map((x) => patch(plank(x, -38, x + 6, 50, 2), WOOD)),
    patch(plank(-48, -39, 48, 51, 0), `${FLOOR}${wash}`),
  );

export const shelfPicture = memoize((good: Good) => pictureOf(shelf(good, "a0")));

/** For the panels, where it has no floor to sink into. */
export const BRIGHT_SHELF = pictureOf(shelf("jam", "00"));

export const dearShelfPicture = memoize((good: Good) =>
  pictureOf(
    shelf(good, "00"),
    posed({ y: 4 }, patch(plank(-30, -13, 30, 13, 5), BLACK), printed(msg("closing-time.field.dear"), 28, 52, GOLD)),
  ),
);

export const SPLINTER = pictureOf(patch("M-28 -6L22 -6L16 -2L28 1L19 3L23 7L-28 7Z", WOOD, 2));

export const goodPicture = memoize((good: Good) => pictureOf(GOOD_CUTOUTS[good]));

const AWNING_STRIPES = [-3, -2, -1, 0, 1, 2, 3].map((stripe) => {
  const [top, hem] = [stripe * 19, stripe * 23];
  return patch(
    `M${top - 9.5} -80L${top + 9.5} -80L${hem + 11.5} -46C${hem + 11.5} -29 ${hem - 11.5} -29 ${hem - 11.5} -46Z`,
    stripe % 2 === 0 ? PAPER : AWNING,
    2.5,
  );
});

export const DOOR = picture(
  170,
  170,
  group(
    cut(symmetric("M0 50L52 50L60 82L0 82"), "#b8574c", line(symmetric("M0 58L45 58L49 75L0 75"), 2.5, BRASS)),
    cut(plank(-66, -70, 66, 52, 4), DOOR_FRAME),
    cut(
      plank(-46, -56, 46, 52, 2),
      "#bfe0e6",
      patch(fluff(-22, 28, 30, 20, 9), "#8dbb7c"),
      patch(fluff(30, 32, 26, 18, 8), "#79ac6c"),
      patch("M-4 26L8 26L30 54L-26 54Z", "#ecd9a8"),
    ),
    cut("M-46 -54L-22 -44L-22 62L-46 52Z", WOOD, patch("M-41 -30L-28 -25L-28 6L-41 1Z", "#dff0f0", 2)),
    ball(-28, 20, 4, BRASS),
    patch(plank(-65, -48, 65, -26), SHADOW),
    ...AWNING_STRIPES,
    cord("M-68 -80L68 -80", 4, WOOD),
    line("M24 -34L24 -22"),
    ball(24, -6, 3.5, BRASS),
    posed({ x: 24, y: -24 }, cut(symmetric("M0 0Q8 0 8 11L12 17L0 17"), BRASS)),
  ).paint,
);

// It is painted past its ends, so that no seam shows between two.
export const BELT_TILE = picture(
  110,
  72,
  group(
    patch(plank(-57, -36, 57, 36, 0), "#aab8c2"),
    patch(plank(-57, -30, 57, 30, 0), "#4a5560"),
    ...[-44, -22, 0, 22, 44].map((x) => line(`M${x} -28L${x} 28`, 2.5, "#39424b")),
  ).paint,
);

export const BELT_ARROW = pictureOf(line("M-8 -20L9 0L-8 20", 9, "#d9e2e8"));

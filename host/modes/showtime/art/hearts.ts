// The star's hearts are the whole goal in one picture: red ones to shoot away, and gold ones to leave.

import { type Vec, vec } from "../../../../shared/math/vec.ts";
import { showTuning } from "../../../../shared/modes/showtime/tuning.ts";
import { type Cutout, cut, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { mirrored, pictureOf, plank, posed, spikes, symmetric, twinkle } from "../../../view/paper/figures.ts";
import { egg } from "../../../view/paper/outlines.ts";
import { BLACK, GOLD, PAPER } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { SCARLET } from "../colours.ts";

const { edgeLives } = showTuning.star;
const SPACING = 72;
const HEART_SIZE = 1.45;
const HALF_HEIGHT = 41;

export const HEART = symmetric("M0 -8C5 -21 22 -17 20 -3C19 6 8 13 0 20");

const HEARTS = {
  gold: group(cut(HEART, GOLD), twinkle(-9, -6, 7)),
  spare: cut(HEART, SCARLET),
  broken: cut(HEART, "#8d8494", line("M0 -8L-5 0L4 6L0 19", 2.5)),
  mending: patch(HEART, `${GOLD}70`),
} satisfies Record<string, Cutout>;

export const heartPicture = memoize((kind: keyof typeof HEARTS) =>
  pictureOf(posed({ size: HEART_SIZE }, HEARTS[kind])),
);

/** Places count from the last heart to go, and the row is centred. */
export const placeOfHeart = (place: number, lives: number): Vec => vec((place + 0.5 - lives / 2) * SPACING, 0);

const skull = group(
  spikes(11, 57, 43, "#fff", 0),
  spikes(11, 51, 38, BLACK, 0),
  patch(egg(0, -5, 24, 22), "#fff"),
  patch(plank(-14, 8, 14, 27, 4), "#fff"),
  mirrored(spot(10, -4, 7.5, BLACK), line("M5 18L5 28", 3, BLACK)),
  patch("M0 5L4 12L-4 12Z", BLACK),
);

export const SKULL = pictureOf(skull);

export const heartsPicture = memoize((lives: number) =>
  pictureOf(
    patch(
      plank(placeOfHeart(-0.6, lives).x, -HALF_HEIGHT, placeOfHeart(lives - 0.4, lives).x, HALF_HEIGHT, 34),
      PAPER,
      5,
    ),
    ...Array.from({ length: lives }, (_, place) =>
      posed({ ...placeOfHeart(place, lives), size: HEART_SIZE }, HEARTS[place < edgeLives ? "gold" : "spare"]),
    ),
  ),
);

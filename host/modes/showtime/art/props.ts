// What mends the star, what it picks up for itself, and the flag at the end of the show.

import { ball, cord, cut, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { mirrored, pictureOf, plank, posed, spikes, symmetric } from "../../../view/paper/figures.ts";
import { egg } from "../../../view/paper/outlines.ts";
import { GOLD, INK, PAPER } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { FLAME } from "../colours.ts";
import { HEART } from "./hearts.ts";

/** It shows what it does, which is to add a gold heart. */
const pollen = posed({ size: 1.15 }, patch(HEART, GOLD, 2.6));

const petals = Array.from({ length: 8 }, (_, petal) =>
  posed({ turn: (petal * Math.PI) / 4 }, patch(egg(0, -54, 21, 30), PAPER, 3)),
);

export const STEM = pictureOf(
  line("M0 20Q-14 120 0 220", 10, "#55806c"),
  mirrored(patch("M0 170Q14 116 58 118Q50 166 0 170Z", "#55806c")),
  patch(symmetric("M0 212L44 212L44 232L38 232L30 270L0 270"), "#b0705c"),
);

export const BLOOM = pictureOf(...petals, posed({ size: 1.4 }, pollen));

const TIN = "#9fb8c9";

const PICKUPS = {
  power: group(
    cord("M12 -10C36 -20 36 18 14 14", 4, TIN),
    cord("M-12 10L-30 -12", 7, TIN),
    posed({ x: -32, y: -14, turn: 0.9 }, cut(egg(0, 0, 4, 10), TIN)),
    cut("M-13 -17L15 -17L19 20L-17 20Z", TIN),
  ),
  bomb: group(
    cord("M8 -12Q12 -23 19 -19", 3, PAPER),
    ball(-1, 3, 20, "#4a4260", line("M-13 1Q-12 -8 -4 -10", 4, "#fff")),
    posed({ x: 20, y: -20 }, spikes(6, 11, 5, FLAME, 1.8), spot(0, 0, 3, "#fff")),
  ),
};

export const pickupPicture = memoize((kind: keyof typeof PICKUPS) => pictureOf(PICKUPS[kind]));

const chequer = (column: number, row: number) =>
  patch(plank(12 * column - 22, 12 * row - 26, 12 * column - 10, 12 * row - 14, 0), INK);

export const FLAG = pictureOf(
  patch(plank(-22, -26, 26, 10, 0), "#fff", 3),
  ...[0, 1, 2].flatMap((row) => [0, 2].map((column) => chequer(column + (row % 2), row))),
  line("M-23 -28L-23 28", 5),
);

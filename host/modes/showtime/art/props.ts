// The star's hearts, and what mends them.

import { type Cutout, cord, cut, group, line, patch } from "../../../view/paper/cutouts.ts";
import { mirrored, pictureOf, plank, posed, symmetric, twinkle } from "../../../view/paper/figures.ts";
import { egg, fluff } from "../../../view/paper/outlines.ts";
import { GOLD, INK, PAPER } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { MINT, SCARLET } from "../colours.ts";

const HEART = symmetric("M0 -8C5 -21 22 -17 20 -3C19 6 8 13 0 20");

const HEARTS = {
  /** These are the last lives, with which a show is won. */
  gold: group(cut(HEART, GOLD), twinkle(-9, -6, 7)),
  spare: cut(HEART, SCARLET),
  lost: patch(HEART, `${INK}90`, 2),
  mending: patch(HEART, MINT),
} satisfies Record<string, Cutout>;

export type HeartKind = keyof typeof HEARTS;

export const heartPicture = memoize((kind: HeartKind) => pictureOf(HEARTS[kind]));

export const HEART_PLATE = pictureOf(patch(plank(-124, -28, 124, 28, 28), PAPER, 3));

const pollenBall = group(cut(fluff(0, 0, 29, 29, 10, 0.4), MINT), posed({ size: 0.85 }, patch(HEART, "#fff", 2.4)));

export const POLLEN = pictureOf(pollenBall);

export const FLOWER = pictureOf(
  group(
    cord("M0 40Q-14 120 0 220", 10, "#3fa45a"),
    mirrored(cut("M0 170Q14 116 58 118Q50 166 0 170Z", "#62c24e", line("M6 164L40 132", 2))),
    cut(symmetric("M0 226L38 226L30 280L0 280"), "#d9814e"),
    cut(plank(-46, 212, 46, 234), "#d9814e"),
    ...Array.from({ length: 8 }, (_, petal) => posed({ turn: (petal * Math.PI) / 4 }, cut(egg(0, -54, 21, 30), PAPER))),
    posed({ size: 1.3 }, pollenBall),
  ),
);

export const CROSS = pictureOf(cord("M-12 -12L12 12M12 -12L-12 12", 7, SCARLET));
export const TICK = pictureOf(cord("M-14 0L-4 11L15 -13", 7, "#62c24e"));

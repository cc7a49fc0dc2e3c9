// Each points to the right, and the part of it that hits is at the origin.

import { cord, pair, patch, spot } from "../../../view/paper/cutouts.ts";
import { pictureOf } from "../../../view/paper/figures.ts";
import { whole } from "../../../view/paper/outlines.ts";
import { GOLD, PAPER, teamLook } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { FLAME } from "../colours.ts";

/** A spider's shot, in its colour. */
export const arrowPicture = memoize((team: string | undefined) => {
  const colour = team ? teamLook(team).colour : PAPER;
  return pictureOf(
    pair(patch("M-30 0L-40 13L-56 13L-48 0Z", colour, 2)),
    cord("M-46 0L-6 0", 6, colour),
    patch(whole("M16 0L-14 16L-8 0"), colour, 2.2),
  );
});

/** The star spits seeds. */
export const SEED = pictureOf(
  patch("M-6 -9L-70 0L-6 9Z", "#ffffff70"),
  patch(whole("M18 0C18 10 -2 15 -18 0"), "#7fd15a", 3),
);

/** What the boss shakes loose, and its parts can block. */
export const FIREBALL = pictureOf(
  patch(whole("M22 0C22 14 10 23 -4 22L-40 20L-26 11L-62 0"), FLAME, 3),
  patch(whole("M15 0C15 9 8 14 -2 13L-34 0"), GOLD),
  spot(3, 0, 7, "#fff"),
);

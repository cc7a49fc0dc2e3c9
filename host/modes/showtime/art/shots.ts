// Each points to the right, and the part of it that hits is at the origin.

import { line, patch, spot } from "../../../view/paper/cutouts.ts";
import { pictureOf } from "../../../view/paper/figures.ts";
import { whole } from "../../../view/paper/outlines.ts";
import { BLACK, GOLD, INK, PAPER, teamLook } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { FLAME } from "../colours.ts";

/** A spider's shot has its colour. In its shape too, it would pass for a heart to win or a player. */
export const pelletPicture = memoize((team: string | undefined) => {
  const [path, colour] = ["M4 0L-44 0", team ? teamLook(team).colour : PAPER];
  return pictureOf(line(path, 24, INK), line(path, 17, colour), line(path, 5, "#fff"));
});

/** The star spits seeds, which are black, as all dangers are. */
const PIP = whole("M48 0C22 38 -30 36 -30 0");
export const SEED = pictureOf(line(PIP, 8, "#fff"), patch(PIP, BLACK));

/** Lightning comes out of this, since its bug is not always shown where it is. */
export const THUNDERCLOUD = pictureOf(
  patch("M-44 22C-72 22 -70 -14 -42 -12C-40 -42 -4 -46 6 -26C24 -42 50 -28 44 -10C72 -12 72 22 44 22Z", "#cfc8e8", 3.5),
);

/** What the boss shakes loose, and its parts can block. */
export const FIREBALL = pictureOf(
  patch(whole("M22 0C22 14 10 23 -4 22L-40 20L-26 11L-62 0"), FLAME, 3),
  patch(whole("M15 0C15 9 8 14 -2 13L-34 0"), GOLD),
  spot(3, 0, 7, "#fff"),
);

// Each points to the right, and the part of it that hits is at the origin.

import { patch, spot } from "../../../view/paper/cutouts.ts";
import { pictureOf } from "../../../view/paper/figures.ts";
import { egg, whole } from "../../../view/paper/outlines.ts";
import { GOLD, PAPER, teamLook } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { FLAME } from "../colours.ts";

/** A spider's shot, in its colour. */
export const pelletPicture = memoize((team: string | undefined) => {
  const colour = team ? teamLook(team).colour : PAPER;
  return pictureOf(patch("M0 -10L-62 0L0 10Z", `${colour}90`), patch(egg(0, 0, 13), colour, 2.5));
});

/** The star spits seeds, which are white because every colour is some player's. */
export const SEED = pictureOf(patch("M0 -9L-50 0L0 9Z", "#ffffff90"), patch(egg(0, 0, 11), "#fff", 2.5));

/** What the boss shakes loose, and its parts can block. */
export const FIREBALL = pictureOf(
  patch(whole("M22 0C22 14 10 23 -4 22L-40 20L-26 11L-62 0"), FLAME, 3),
  patch(whole("M15 0C15 9 8 14 -2 13L-34 0"), GOLD),
  spot(3, 0, 7, "#fff"),
);

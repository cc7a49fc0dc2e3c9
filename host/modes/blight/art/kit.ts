// What a spider wears and carries.

import { cut, line, patch } from "../../../view/paper/cutouts.ts";
import { glow, pictureOf, plank, posed, spikes, symmetric, twinkle } from "../../../view/paper/figures.ts";
import { GOLD, INK } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { RESIN, WOOD } from "./colours.ts";

const GEM = symmetric("M0 -23L15 -23L28 -7L0 29");

export const AMBER = pictureOf(
  glow(16, 48, "#ffd76a"),
  patch(GEM, RESIN.middle),
  patch("M-15 -23L0 -23L-11 -7L-28 -7ZM0 -23L15 -23L11 -7ZM-11 -7L11 -7L0 29Z", RESIN.light),
  patch("M11 -7L28 -7L0 29Z", RESIN.dark),
  line("M-28 -7L28 -7", 1.6, RESIN.dark),
  line(GEM, 3),
  twinkle(-13, -17, 11),
  twinkle(24, 14, 7),
);

const BOOT = "M-17 -26L7 -26L6 -2Q26 0 26 14L26 23L-3 23L-5 19L-7 23L-18 23Z";

/** It is leather, because a boot in a player's colour would be counted as a spider. */
export const bootPicture = memoize((isGolden: boolean) =>
  pictureOf(
    posed(
      { size: 1.35 },
      line(BOOT, 7, "#fff"),
      cut(
        BOOT,
        isGolden ? "#e9a23b" : "#a9683a",
        line("M-20 20L28 20", 8, INK),
        line("M-2 -16L6 -16M-2 -9L6 -9M-1 -2L6 -2", 2.5, "#fff"),
      ),
    ),
  ),
);

export const thudPicture = memoize((isTogether: boolean) => pictureOf(spikes(9, 64, 36, isTogether ? GOLD : "#fff")));

export const SPOOL = pictureOf(
  line("M12 8Q26 16 27 4Q28 -6 35 -2", 7),
  line("M12 8Q26 16 27 4Q28 -6 35 -2", 3, "#fff"),
  patch(plank(-14, -17, 14, 17), "#fff", 2.5),
  line("M-12 -11L12 -8M-12 -4L12 -1M-12 3L12 6M-12 10L12 13", 1.4, "#cfc6d4"),
  patch(plank(-20, -24, 20, -15), WOOD, 2.5),
  patch(plank(-20, 15, 20, 24), WOOD, 2.5),
);

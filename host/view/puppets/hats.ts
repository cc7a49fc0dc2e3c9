// Seen from the front, with the brim at the origin. None is a crown, which marks the leader.

import { ball, cut, group, line, type Piece, patch, pieceOf, spot } from "../paper/cutouts.ts";
import { egg, fluff } from "../paper/outlines.ts";
import { INK } from "../paper/palette.ts";

const TOP_HAT = group(
  cut("M-10 0L-12 -21L12 -21L10 0Z", "#55486b", line("M-12 -5L12 -5", 5, "#ff5a6e")),
  cut(egg(0, 0, 18, 3.5), "#55486b"),
);
const PARTY_HAT = group(
  cut("M-12 1L2 -24L13 1Q0 5 -12 1Z", "#fff", line("M-12 -1L12 -9M-8 -11L9 -17", 4, "#ff4fa3")),
  ball(2, -24, 4, "#ffe23f"),
);
const BOW = group(
  cut("M0 -4Q-20 -24 -20 -5Q-19 9 0 -4Z", "#ff5fae", spot(-13, -6, 2.4, "#fff")),
  cut("M0 -4Q20 -24 20 -5Q19 9 0 -4Z", "#ff5fae", spot(13, -6, 2.4, "#fff")),
  ball(0, -4, 4.5, "#ffa8d4"),
);
const COWBOY_HAT = group(
  cut("M-11 0Q-12 -22 0 -15Q12 -22 11 0Z", "#c9853f", line("M-12 -4L12 -4", 3, INK)),
  cut("M-25 -9Q-15 0 0 -2Q15 0 25 -9Q24 6 0 4Q-24 6 -25 -9Z", "#e0a458"),
);
const CHEF_HAT = group(cut(fluff(0, -14, 15, 8, 6, 0.5), "#fff"), cut("M-10 2L-10 -8L10 -8L10 2Z", "#fff"));
const VIKING_HELMET = group(
  cut("M-10 -1Q-27 -4 -21 -22Q-18 -10 -8 -9Z", "#fff2cc"),
  cut("M10 -1Q27 -4 21 -22Q18 -10 8 -9Z", "#fff2cc"),
  cut("M-14 3C-14 -18 14 -18 14 3Z", "#9aa8bd", line("M-14 1L14 1", 5, "#e0a458")),
);
const TOADSTOOL = cut(
  "M-21 1C-20 -23 20 -23 21 1Q0 6 -21 1Z",
  "#f03a3a",
  spot(-10, -5, 3.6, "#fff"),
  spot(2, -11, 3.6, "#fff"),
  spot(11, -2, 3, "#fff"),
);
const SPROUT = group(
  line("M0 3L0 -9", 3),
  patch("M0 -8Q-4 -23 -19 -17Q-14 -3 0 -8Z", "#6fdc4a", 2.5),
  patch("M0 -8Q4 -27 19 -21Q16 -5 0 -8Z", "#a5f05c", 2.5),
);

const HATS = [TOP_HAT, PARTY_HAT, BOW, COWBOY_HAT, CHEF_HAT, VIKING_HELMET, TOADSTOOL, SPROUT].map((hat) =>
  pieceOf(hat),
);

/** A team's first spider goes bareheaded. */
export const hatFor = (member: number): Piece | undefined =>
  member > 0 ? HATS[(member - 1) % HATS.length] : undefined;

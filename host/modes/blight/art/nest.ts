import { TURN } from "../../../../shared/math/angle.ts";
import { type Cutout, cut, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { cute } from "../../../view/paper/faces.ts";
import { mirrored, pictureOf, posed, sweat, symmetric, uprightEyes, wincingEyes } from "../../../view/paper/figures.ts";
import { egg, fluff } from "../../../view/paper/outlines.ts";
import { INK } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { CREAM } from "./colours.ts";

export const FRIGHTS = [0, 1, 2, 3] as const;
type Fright = (typeof FRIGHTS)[number];

const worriedBrows = mirrored(line("M3 -11L11 -8", 1.8));

const EGG_FACES = [
  group(uprightEyes(cute(-1, 6.4, 5.2)), patch("M-4 7Q0 14 4 7Z", INK, 1), mirrored(spot(11, 7, 2.6, "#f8ac9a"))),
  group(uprightEyes(cute(-1, 6.4, 5.2)), worriedBrows, line("M-3 9L3 9", 1.8)),
  group(uprightEyes(cute(-1, 6.4, 5.4), "alarmed"), worriedBrows, line("M-5 11Q0 5 5 11", 2)),
  group(
    wincingEyes(-3, 6.4, 4.2),
    mirrored(line("M10 2L11 16", 3.4, "#7cc9f0")),
    patch("M-6 13C-7 0 7 0 6 13Z", INK, 1),
  ),
] as const;

const CRACKS = [line("M5 -24L1 -18L7 -15L4 -11", 1.8), line("M-16 -10L-11 -14L-8 -11", 1.8)];

/** Frail eggs crack sooner, and are the only ones to lose their tops. */
function nestling(fright: Fright, isFrail: boolean): Cutout {
  const face = EGG_FACES[fright];
  if (fright === 3 && isFrail)
    return group(
      cut(symmetric("M0 -14L5 -10L10 -16L15 -10L18 6L13 18L0 22"), CREAM),
      face,
      posed({ y: -6, x: 2, turn: 0.2 }, cut(symmetric("M0 -24L7 -22L13 -14L9 -16L5 -11L0 -15"), CREAM)),
    );
  const shell = symmetric("M0 -25C11 -25 18 -6 18 5C18 16 10 22 0 22");
  const cracks = CRACKS.slice(0, Math.max(0, isFrail ? fright : fright - 1));
  return group(cut(shell, CREAM, ...cracks), face);
}

const HAMMOCK = symmetric("M0 27Q38 27 62 6Q56 52 0 54");

export const eggsPicture = memoize((fright: Fright) =>
  pictureOf(
    posed(
      { size: 2.15 },
      posed({ x: -19, y: -26, turn: -0.15 }, nestling(fright, true)),
      posed({ x: 19, y: -27, turn: 0.15 }, nestling(fright, true)),
      posed({ x: -36, y: 1, turn: -0.22, size: 0.95 }, nestling(fright, false)),
      posed({ x: 36, y: 1, turn: 0.22, size: 0.95 }, nestling(fright, false)),
      posed({ y: 6, size: 1.15 }, nestling(fright, false)),
      cut(HAMMOCK, "#fff", mirrored(line("M-56 22Q-10 46 40 46M-30 28Q10 40 56 28", 1.3, "#b9aec0"))),
      ...[sweat(-46, -42, 2.4, 0.8), sweat(51, -44, -2.4, 0.8)].slice(0, Math.max(0, fright - 1)),
    ),
  ),
);

const CRADLE_RADIUS = 195;

/** It is of brown twigs. Silk would be taken for somewhere to walk, and straw for one of the gold rings. */
export const CRADLE = pictureOf(
  patch(fluff(0, 0, CRADLE_RADIUS, CRADLE_RADIUS, 22, -0.25), "#8a5f3a", 3),
  patch(egg(0, 0, 0.74 * CRADLE_RADIUS), "#5c3f2b"),
  ...Array.from({ length: 22 }, (_, twig) =>
    posed(
      { turn: (TURN * twig) / 22 },
      line(
        `M${0.76 * CRADLE_RADIUS} -34Q${0.92 * CRADLE_RADIUS} -6 ${0.88 * CRADLE_RADIUS} 40`,
        5,
        twig % 2 === 0 ? "#b08a63" : "#684630",
      ),
    ),
  ),
);

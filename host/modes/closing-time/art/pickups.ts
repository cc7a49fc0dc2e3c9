import type { ShopPickup } from "../../../../shared/modes/closing-time/state.ts";
import { ball, type Cutout, cord, cut, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { glow, pictureOf, plank, posed, spikes } from "../../../view/paper/figures.ts";
import { GOLD, PAPER } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";

const ZIGZAG = "M10 -33L-19 6L-3 6L-10 33L20 -8L4 -8Z";
const BOLT = group(line(ZIGZAG, 9, "#fff"), patch(ZIGZAG, GOLD, 3));

const PICKUPS: Record<ShopPickup["kind"], Cutout> = {
  charge: BOLT,
  speed: group(
    cut("M-9 -20L9 -20L9 -1Q26 1 26 16L-10 16Z", "#f29a4a", line("M-10 -17L10 -17", 6, PAPER)),
    patch(plank(-11, 14, 27, 20), PAPER, 2),
    cut("M-2 2Q-8 -18 -34 -22Q-35 -13 -27 -10Q-32 -2 -21 0Q-20 10 -2 2Z", "#fff"),
  ),
  burst: group(
    cord("M6 -10Q10 -22 19 -21", 3, PAPER),
    ball(-3, 6, 22, "#57526a", spot(-11, -2, 4.5, "#fff")),
    posed({ x: 20, y: -22 }, spikes(7, 13, 6, GOLD, 2), spot(0, 0, 3.5, "#fff")),
  ),
};

export const pickupPicture = memoize((kind: ShopPickup["kind"]) =>
  pictureOf(posed({ size: 1.25 }, glow(8, 44, "#bfe6f0"), PICKUPS[kind])),
);

/** The bolts that a spider holds, fanned like a hand of cards. */
export const boltsPicture = memoize((count: number) =>
  pictureOf(
    ...Array.from({ length: count }, (_, index) => {
      const along = (index - (count - 1) / 2) * Math.min(1, 4 / count);
      return posed({ x: 22 * along, turn: 0.12 * along, size: 0.8 }, BOLT);
    }),
  ),
);

/** It trails to the left of the origin, and is white to be tinted. */
export const STREAK = pictureOf(
  patch("M-40 -7L-230 0L-40 7ZM-30 -36L-170 -30L-30 -24ZM-30 36L-170 30L-30 24Z", "#fff"),
);

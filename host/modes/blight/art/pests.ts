// Pests are lime, so that they show on both soil and mould. Their legs are stubs, so that none passes for a spider.

import type { PestKind } from "../../../../shared/modes/blight/state.ts";
import type { Step } from "../../../view/frame.ts";
import { ball, type Cutout, cord, cut, group, line, pair, patch, spot } from "../../../view/paper/cutouts.ts";
import { eyesOf, fierce, sleepy } from "../../../view/paper/faces.ts";
import { pictureOf, posed } from "../../../view/paper/figures.ts";
import { egg, fluff, whole } from "../../../view/paper/outlines.ts";
import { INK } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { LILAC, LIME, MAUVE, MOSS, PLUM } from "./colours.ts";

export type Minion = Exclude<PestKind, "queen">;

/** They are drawn larger than they are hit, or a cast TV would lose them. */
const SIZES: Record<Minion, number> = { mite: 1.9, midge: 1.8, slug: 1.45, mortar: 1.4 };

const MITE_LEGS = ["M2 10L7 18M-8 10L-9 19M-16 8L-20 16", "M2 10L1 19M-8 10L-5 19M-16 8L-23 13"] as const;

const PESTS: Record<Minion, (step: Step) => Cutout> = {
  mite: (step) =>
    group(
      line(MITE_LEGS[step], 3),
      posed({ turn: Math.PI, facing: -1 }, line(MITE_LEGS[step === 0 ? 1 : 0], 3)),
      pair(patch(step === 0 ? "M17 10Q29 11 30 2Q24 5 18 3Z" : "M17 10Q26 15 31 8Q24 8 18 3Z", "#fff", 1.6)),
      cut(egg(-7, 0, 18, 13.5), LIME, line("M-25 0L4 0", 1.8), pair(spot(-13, 6, 2.6, PLUM), spot(-4, 7, 2.2, PLUM))),
      patch(egg(11, 0, 10.5, 12), PLUM, 2.2),
      eyesOf(fierce(12, 6, 6), "usual"),
    ),
  midge: (step) =>
    group(
      pair(
        posed({ turn: step === 0 ? 0.1 : 0.75 }, patch(egg(0, 18, 9, 14), "#f6ecfb", 2.2), line("M0 8L0 23", 2, MAUVE)),
      ),
      line("M12 0L26 0", 3.4),
      cut(egg(-9, 0, 11, 7.5), LILAC, line("M-13 -8L-13 8", 3, PLUM)),
      ball(4, 0, 11, LIME),
      eyesOf(fierce(10, 6.2, 6.3), "usual"),
    ),
  slug(step) {
    const [tail, girth, sway] = step === 0 ? [-46, 21, 3] : [-37, 25, -3];
    return group(
      cut(fluff(-4, 0, -tail - 7, girth + 1, 14, 0.2), PLUM),
      cut(
        whole(`M30 0C30 ${girth - 4} 12 ${girth} -2 ${girth - 2}C-20 ${girth - 4} ${tail} 10 ${tail} 0`),
        LIME,
        patch(egg(0, 0, 16, girth - 8), MOSS),
        pair(spot(-2, 6, 3.8, PLUM), spot(-20, 6, 3, PLUM)),
        spot(-29, 0, 2.6, PLUM),
        spot(7, 0, 3, PLUM),
      ),
      pair(cord(`M20 7L${32 + sway} 14`, 5, LIME)),
      eyesOf(sleepy(34 + sway, 15, 9, MAUVE), "usual"),
    );
  },
  mortar: (step) =>
    group(
      cut(step === 0 ? egg(-2, 0, 46, 19) : egg(0, 0, 41, 22), LIME),
      cut(
        fluff(-7, 0, 28 + step, 29 - step, 12, 0.14),
        LILAC,
        pair(spot(-22, 14, 5, MAUVE), spot(-5, 22, 4, MAUVE)),
        spot(-30, 0, 3.5, MAUVE),
      ),
      cut(whole("M-19 0C-19 13 -6 12 -1 10L8 13L8 0"), PLUM),
      patch(egg(8, 0, 11, 14), LIME, 2.5),
      patch(egg(9, 0, 6.5, 9), INK),
      eyesOf(fierce(36 - 2 * step, 10, 9), "usual"),
    ),
};

export const pestPicture = memoize((kind: Minion) =>
  memoize((step: Step) => pictureOf(posed({ size: SIZES[kind] }, PESTS[kind](step)))),
);

/** It is white, to be tinted. */
export const SPLAT = pictureOf(
  patch(fluff(0, 0, 22, 20, 7, 0.9), "#fff"),
  spot(38, -14, 6, "#fff"),
  spot(-32, 26, 5, "#fff"),
  spot(-14, -37, 4, "#fff"),
);

export const ROUTE_ARROW = pictureOf(patch("M-26 -8L2 -8L2 -21L28 0L2 21L2 8L-26 8Z", "#3a1d45"));

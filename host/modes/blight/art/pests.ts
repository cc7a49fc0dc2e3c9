// Pests are lime, so that they show on both soil and mould. Their legs are stubs, so that none passes for a spider.

import type { PestKind } from "../../../../shared/modes/blight/state.ts";
import type { Step } from "../../../view/frame.ts";
import { ball, type Cutout, cord, cut, group, patch, spot } from "../../../view/paper/cutouts.ts";
import { mirrored, pictureOf, posed } from "../../../view/paper/figures.ts";
import { egg, fluff } from "../../../view/paper/outlines.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { LILAC, LIME, MOSS, PLUM } from "./colours.ts";
import { BOMB_CUTOUT } from "./danger.ts";
import { SNARL } from "./monsters.ts";

export type Minion = Exclude<PestKind, "queen">;

/** They are drawn larger than they are hit, or a cast TV would lose them. */
const SIZES: Record<Minion, number> = { mite: 0.82, midge: 0.7, slug: 0.85, mortar: 0.9 };

const HEAD = group(mirrored(cut("M12 -34Q26 -38 28 -56Q42 -38 30 -22Z", PLUM)), ball(0, 0, 40, LIME), SNARL);

const feet = (step: Step): Cutout =>
  group(cut(egg(-18, 42 - 6 * step, 14, 8), PLUM), cut(egg(18, 36 + 6 * step, 14, 8), PLUM));

/** Each stands upright and heads to the right, since from above a pest is only a blob. */
const PESTS: Record<Minion, (step: Step) => Cutout> = {
  mite: (step) => group(feet(step), HEAD),
  midge: (step) =>
    group(
      mirrored(
        posed(
          { x: 30, y: -4, turn: step === 0 ? -0.45 : 0.15 },
          cut("M0 -12Q30 -38 62 -14Q46 -8 44 10Q30 2 22 18Q12 8 0 14Z", LILAC),
        ),
      ),
      HEAD,
    ),
  slug(step) {
    const tail = step === 0 ? -92 : -78;
    return posed(
      { x: 22 },
      cut(
        `M20 44L${tail} 44Q${tail + 30} 34 -48 6Q-30 -16 0 -10Z`,
        MOSS,
        spot(-48, 28, 6, PLUM),
        spot(-66, 37, 4, PLUM),
      ),
      HEAD,
    );
  },
  mortar: (step) =>
    group(
      feet(step),
      posed({ y: -62 - 4 * step, size: 0.95 }, BOMB_CUTOUT),
      mirrored(cord("M36 0Q58 -24 30 -54", 8, LIME)),
      ball(0, 0, 40, LIME),
      SNARL,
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

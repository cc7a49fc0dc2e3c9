import type { StructureKind } from "../../../../shared/modes/blight/state.ts";
import { ball, type Cutout, cut, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { mirrored, pictureOf, plank, posed } from "../../../view/paper/figures.ts";
import { egg, whole } from "../../../view/paper/outlines.ts";
import { GOLD } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { CREAM, RESIN, TEAL, WOOD } from "./colours.ts";

/** It is seen from the side, as everyone would draw one. */
const cannon = (colour: string, muzzle: string, ...bands: Cutout[]): Cutout =>
  group(
    posed(
      { y: -5 },
      ball(-35, 0, 5, colour),
      cut(whole("M36 0L36 9L-14 16C-28 17 -33 8 -33 0"), colour, ...bands),
      cut(plank(32, -13, 42, 13, 4), muzzle),
    ),
    patch(egg(-9, 12, 15), WOOD, 2.5),
    line("M-23 12L5 12M-16 0L-2 24M-2 0L-16 24", 2),
    spot(-9, 12, 4),
  );

const STRUCTURES: Record<StructureKind, Cutout> = {
  spitter: cannon(TEAL.middle, TEAL.middle),
  rapid: cannon(TEAL.middle, CREAM, line("M20 -16L20 16", 6, CREAM)),
  sky: cannon(RESIN.middle, RESIN.light),
  wall: cut(
    plank(-38, -25, 38, 25),
    "#e3c9a4",
    line("M-38 -8L38 -8M-38 8L38 8", 2.2),
    mirrored(line("M13 -25L13 -8M0 -8L0 8M26 -8L26 8M13 8L13 25", 2.2)),
  ),
};

export const structurePicture = memoize((kind: StructureKind) => pictureOf(STRUCTURES[kind]));

/** It is the cannon's colour, since a black ball would pass for a danger. */
export const SHOT = pictureOf(
  line("M-20 -7L-44 -7M-22 0L-60 0M-20 7L-44 7", 3, "#fff"),
  patch(egg(0, 0, 13), TEAL.middle, 2.5),
  spot(3, -4, 4, "#fff"),
);

export const GOLD_RING = pictureOf(line(egg(0, 0, 54), 18), line(egg(0, 0, 54), 12, GOLD));

export const RING_SIGN = pictureOf(patch(egg(0, 0, 54), CREAM), posed({ y: -2, size: 0.92 }, STRUCTURES.spitter));

export const FOOTPRINTS = pictureOf(patch(egg(8, 7, 9, 5.5), GOLD, 2), patch(egg(-8, -7, 9, 5.5), GOLD, 2));

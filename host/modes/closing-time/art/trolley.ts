import { ball, type Cutout, cord, group, line, patch } from "../../../view/paper/cutouts.ts";
import { posed } from "../../../view/paper/figures.ts";
import { GOOD_CUTOUTS } from "./goods.ts";

const WIRE = "#f4f8ff";
const CAGE = "M8 -38L58 -38L51 -16L14 -16Z";

const SHOPPING = [
  posed({ x: 23, y: -44, size: 0.66, turn: -0.2 }, GOOD_CUTOUTS.cheese),
  posed({ x: 45, y: -45, size: 0.66, turn: 0.25 }, GOOD_CUTOUTS.jam),
  posed({ x: 33, y: -62, size: 0.62 }, GOOD_CUTOUTS.honey),
];

export const FULL_LOAD = SHOPPING.length;

/** Its origin is on the floor, under its handle. */
export const trolley = (load: number): Cutout =>
  group(
    ...SHOPPING.slice(0, load).reverse(),
    cord("M-2 -43L6 -42L16 -8L51 -8", 3, WIRE),
    patch(CAGE, "#55688c"),
    cord(CAGE, 3, WIRE),
    line("M12 -27L54 -27M21 -38L23 -16M33 -38L33 -16M45 -38L42 -16", 2.4, WIRE),
    ...[20, 46].map((x) => ball(x, -2, 5.5, WIRE)),
  );

// The frog and the fly, for both the field and the card.

import { flat } from "../../art/card.ts";
import { drawn, filled, INK, ovalPath, type Shape, WHITE } from "../../art/shape.ts";

const SKIN = "#86bf3f";
const LIMBS = "#69a436";
export const TONGUE_PINK = "#f2708f";

const bothSides = (draw: (side: number) => Shape[]): Shape[] => [-1, 1].flatMap(draw);

const limb = (path: string): Shape[] => [drawn(path, 17), drawn(path, 12, LIMBS)];

/** Its rider sits on the origin, and its tongue goes up. */
const BODY: readonly Shape[] = [
  ...bothSides((side) => [
    ...limb(`M${66 * side} 48l${40 * side}-10M${66 * side} 48l${42 * side} 9M${66 * side} 48l${28 * side} 23`),
    filled(`M${30 * side} 10Q${84 * side}-44 ${92 * side}-2Q${92 * side} 44 ${40 * side} 56Z`, LIMBS),
  ]),
  filled(ovalPath(0, 2, 60, 58), SKIN),
  flat(ovalPath(0, 10, 45, 43), "#f3f0bd"),
  ...bothSides((side) => [filled(ovalPath(43 * side, -96, 27), SKIN)]),
  filled("M0-98C50-98 82-84 82-60C82-36 46-26 0-26S-82-36-82-60C-82-84-50-98 0-98Z", SKIN),
  ...bothSides((side) => [
    flat(ovalPath(43 * side, -96, 25.7), SKIN),
    filled(ovalPath(43 * side, -98, 19), WHITE, 2),
    flat(ovalPath(41 * side, -103, 10), INK),
    flat(ovalPath(41 * side - 3, -107, 3.5), WHITE),
  ]),
];

export const FROG_SMILING: readonly Shape[] = [...BODY, drawn("M-60-64Q0-30 60-64M-7-76h0M7-76h0", 4)];

export const FROG_GAPING: readonly Shape[] = [
  ...BODY,
  filled("M-62-68Q0-82 62-68Q50-32 0-32T-62-68Z", "#6e1f38"),
  flat(ovalPath(0, -48, 28, 13), TONGUE_PINK),
  drawn("M-68-124L-20-108M68-124L20-108", 9),
];

export const flyIn = (colour: string): readonly Shape[] => [
  ...bothSides((side) => [
    filled(`M0-4C${10 * side}-42 ${46 * side}-38 ${42 * side}-16Q${38 * side} 2 0 4Z`, "#eafaff"),
    drawn(`M${7 * side} 20l${4 * side} 11M${14 * side} 15l${9 * side} 10`, 3),
  ]),
  filled(ovalPath(0, 5, 21, 20), colour),
  ...bothSides((side) => [filled(ovalPath(11 * side, -5, 11.5), WHITE, 2), drawn(`M${9 * side}-3h0`, 10)]),
  drawn("M-7 12Q0 19 7 12"),
];

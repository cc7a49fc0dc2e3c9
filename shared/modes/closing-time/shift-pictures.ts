// Each shift on its card.

import { backdrop } from "../../art/card.ts";
import { drawn, filled, ovalPath, type Shape, WHITE } from "../../art/shape.ts";

const LOOP = "M0 0C-10-16-28-12-28 0S-10 16 0 0 28-12 28 0 10 16 0 0Z";

export const SHIFT_PICTURES = {
  day: [
    backdrop("#aee3ff"),
    filled(ovalPath(0, 0, 17), "#f0483e", 2),
    filled(ovalPath(0, 0, 13), WHITE, 1.5),
    drawn("M0-9V0L4 6", 2),
  ],
  endless: [backdrop("#5550a8"), drawn(LOOP, 10), drawn(LOOP, 6, "#ffd23f")],
} satisfies Record<string, Shape[]>;

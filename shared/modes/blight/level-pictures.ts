// Each built-in level on its card.

import { backdrop, flat, moved } from "../../art/card.ts";
import { drawn, filled, ovalPath, type Shape, WHITE } from "../../art/shape.ts";

const LEAF = "#4fbf5a";
const EYES = [filled(ovalPath(-6, 0, 5.5) + ovalPath(6, 0, 5.5), WHITE, 2), drawn("M-5 0h0M7 0h0", 4.5)];

const ground = (sky: string, earth: string): Shape[] => [backdrop(sky), flat("M-60 20H60V40H-60Z", earth)];

export const LEVEL_PICTURES: readonly Shape[][] = [
  [
    ...ground("#d8f2b8", "#a8764f"),
    filled(ovalPath(0, -4, 21), "#b6ec7c"),
    drawn("M-8-23Q8-14 6 6", 2),
    filled("M4 28C-28 30-34 6-30-12-8-10 4 6 4 28Z", LEAF),
    filled("M-4 28C28 30 34 6 30-12 8-10-4 6-4 28Z", LEAF),
  ],
  [
    ...ground("#aee3ff", "#7cc56a"),
    drawn("M-24 32 6-32M24 32-6-32M0 32V-32", 7.5),
    drawn("M-24 32 6-32M24 32-6-32M0 32V-32", 3.5, "#e9b872"),
    filled("M-12 4Q-34 6-32-14-12-16-12 4ZM9-6Q14-26 32-18 28 0 9-6ZM2 22Q4 2 24 6 22 26 2 22Z", LEAF),
  ],
  [
    ...ground("#c9d3de", "#8d99a8"),
    drawn("M10-6 7-20M19-6 21-20", 4),
    filled("M-34 26Q-18 20-8 8C-2-16 30-16 28 10Q28 26 14 26Z", "#f5a25a"),
    ...moved(14, -22, 1.1, EYES),
    drawn("M10 6Q15 11 21 6"),
  ],
  [
    ...ground("#bfe8dc", "#4f9e9a"),
    drawn("M-26 32V-6M28 32V2", 3, "#2f7d4b"),
    drawn("M-26-8V-24M28 2V-12", 9, "#7a4a2b"),
    filled("M2-6Q-22-12-14-28 0-26 2-6 4-26 18-28 26-12 2-6Z", WHITE),
    filled(ovalPath(2, 3, 14, 13), "#8a3f9c"),
    ...moved(2, 1, 1, EYES),
  ],
  [
    ...ground("#ffd9a0", "#6b4a32"),
    filled("M-26-4C-22-32 22-32 26-4Z", "#6b4226"),
    filled("M2-22Q0-36 14-36 16-22 2-22Z", LEAF, 2),
    filled("M-30-12H-18V-4H-6V-12H6V-4H18V-12H30V30H-30Z", "#d9a066"),
    drawn("M-30 7H30M-30 19H30", 2),
  ],
];

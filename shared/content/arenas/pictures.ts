// Each arena on its card.

import { backdrop, flat, moved } from "../../art/card.ts";
import { drawn, filled, ovalPath, type Shape, WHITE } from "../../art/shape.ts";

const GREEN = "#4fbf5a";
const BARK = "#9a6238";
const CACTUS = "M0 32V-22M0 10H-11Q-19 10-19 2V-8M0 2H11Q19 2 19-6V-15";
const PINE = [
  filled("M-4 22H4V34H-4Z", BARK),
  filled("M0-32 14-12H8L20 6H12L25 24H-25L-12 6H-20L-8-12H-14Z", "#2f9e5b"),
];

export const ARENA_PICTURES = {
  windowsill: [
    backdrop("#f08a8a"),
    filled("M-32-31H32V26H-32Z", "#8a62c4"),
    flat(ovalPath(15, -16, 8), "#ffe9a8"),
    drawn("M-32-31H32V26H-32ZM0-31V26M-32-2H32", 5, WHITE),
    filled("M-44 25H44V34H-44Z", "#f5a25a"),
    filled("M-17 12Q-31 6-28-5-17-3-17 12-17-3-6-5-3 6-17 12Z", GREEN, 2),
    filled("M-25 12H-9L-11 25H-23Z", "#e0663f", 2),
  ],
  pond: [
    backdrop("#4fb8e8"),
    drawn("M-52-26q6 5 12 0t12 0M26-28q6 5 12 0t12 0M34 32q6 5 12 0t12 0", 3, "#c9f0ff"),
    filled("M4 14 22 30C-50 42-52-6 0-6 36-6 46 14 34 24Z", GREEN),
    filled("M0 10Q-24 10-24-12-4-10 0 10 4-10 24-12 24 10 0 10Z", "#ff9ad5"),
    filled("M0 10Q-17-8 0-26 17-8 0 10Z", "#ffd0ea"),
  ],
  desert: [
    backdrop("#ffd98a"),
    flat(ovalPath(34, -20, 12), "#ff9623"),
    flat("M-60 20Q-30 4 0 18T60 14V40H-60Z", "#e9a552"),
    ...moved(-6, 0, 1, [drawn(CACTUS, 15), drawn(CACTUS, 10, GREEN)]),
  ],
  forest: [
    backdrop("#c4ecc0"),
    flat("M-60 22H60V40H-60Z", "#7cc56a"),
    ...moved(-31, 3, 0.75, PINE),
    ...moved(31, 3, 0.75, PINE),
    ...PINE,
  ],
  orchard: [
    backdrop("#aee3ff"),
    flat("M-60 22Q0 12 60 22V40H-60Z", "#8fd46a"),
    filled("M-5 6H5L7 34H-7Z", BARK),
    filled("M-20 12C-42 12-40-16-23-17-20-38 20-38 23-17 40-16 42 12 20 12Z", GREEN),
    filled(ovalPath(-18, -2, 6.5) + ovalPath(1, -17, 6.5) + ovalPath(17, 0, 6.5) + ovalPath(26, 27, 6.5), "#ff4f45", 2),
  ],
} satisfies Record<string, Shape[]>;

import { backdrop, flat, moved } from "../../art/card.ts";
import { drawn, filled, ovalPath, type Shape, WHITE } from "../../art/shape.ts";

const EGG = [
  filled("M0-13C7-13 10-3 10 3A10 10 0 0 1-10 3C-10-3-7-13 0-13Z", "#fff6e0", 2.2),
  drawn("M-3-3h0M4.5-3h0", 3.4),
  drawn("M-1 3Q1 1 3 3", 1.5),
];

const NEST = [
  ...moved(0, -14, 1, EGG),
  ...moved(-10, -1, 1, EGG),
  ...moved(10, -1, 1, EGG),
  filled("M-24 1-16 9-8 5 0 11 8 5 16 9 24 1Q23 23 0 23T-24 1Z", "#2fc4b2"),
];

const MOULD = [
  filled(ovalPath(-14, -23, 7) + ovalPath(20, -17, 8), "#a95cb8"),
  filled(ovalPath(4, -27, 8), "#a95cb8"),
  filled("M-26 26C-32 0-22-25 0-25S32 0 26 26Q19 21 13 27 6 22 0 28-6 22-13 27-19 21-26 26Z", "#8a3f9c"),
  filled(ovalPath(-11, -7, 7) + ovalPath(8, -7, 7), "#ffe66b", 2),
  drawn("M-13-5h0M5-5h0", 5.5),
  drawn("M-19-16-4-10M16-16 1-10", 4),
  filled("M-17 5Q-2 1 14 5 12 19-2 19T-17 5Z", "#3b2433"),
  flat("M-15 5-11 12-7 4ZM-6 4-2 11 2 4ZM3 4 8 12 12 5Z", WHITE),
];

export const icon: readonly Shape[] = [
  backdrop("#8fcf63"),
  flat("M-60 8Q0-4 60 8V40H-60Z", "#a8764f"),
  flat("M60-40H22Q6-30 12-14-6 0 4 14-14 26-2 40H60Z", "#5b3566"),
  ...moved(-31, 6, 1, NEST),
  ...moved(26, 3, 1, MOULD),
];

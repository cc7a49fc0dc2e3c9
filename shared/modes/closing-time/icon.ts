import { backdrop, flat, moved } from "../../art/card.ts";
import { drawn, filled, ovalPath, type Shape, WHITE } from "../../art/shape.ts";

const RED = "#f0483e";
const ANT = "#d9733a";

const AWNING = [-60, -40, -20, 0, 20, 40].map((left, stripe) =>
  filled(`M${left}-44h20V-30a10 8 0 0 1-20 0Z`, stripe % 2 === 0 ? RED : WHITE, 2),
);

const NO_ENTRY = [drawn("M0 18V40", 5), filled(ovalPath(0, 0, 21), RED), drawn("M-11 0H11", 8, WHITE)];

const SHOPPER = [
  drawn("M-3-20-8-29M7-20 13-28M0 22-3 32M9 22 12 32"),
  filled(ovalPath(5, 13, 10, 12), "#2fc4b2"),
  filled(ovalPath(2, -8, 14, 13), ANT),
  filled(ovalPath(-4, -10, 5) + ovalPath(6, -10, 5), WHITE, 1.6),
  drawn("M-5.5-10h0M4.5-10h0", 4),
  drawn("M0-1h0", 4.5),
  filled("M-21 13-17 3-8 13Z", "#ffd23f", 2),
  filled(ovalPath(-6, 11, 4.5), "#b072ff", 2),
  filled("M-24 13H3L0 27H-21Z", "#e9b872"),
  drawn("M-16 17V23M-10.5 17V23M-5 17V23", 1.6),
];

export const icon: readonly Shape[] = [
  backdrop("#ffdf9e"),
  flat("M-60 22H60V40H-60Z", "#79b890"),
  ...AWNING,
  ...moved(-27, 6, 1, NO_ENTRY),
  ...moved(30, 7, 0.94, SHOPPER),
];

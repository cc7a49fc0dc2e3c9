import { backdrop, flat, moved, spiderAt } from "../../art/card.ts";
import { drawn, filled, type Shape, WHITE } from "../../art/shape.ts";

/** Its belly is 20 in radius, around the origin. */
export const DROP_PATH = "M0 -32C6 -21 20 -13 20 1C20 12 11 20 0 20C-11 20 -20 12 -20 1C-20 -13 -6 -21 0 -32Z";

const drop = (colour: string): Shape[] => [filled(DROP_PATH, colour, 4), drawn("M-12 2Q-12-6-6-12", 4, WHITE)];

export const icon: readonly Shape[] = [
  backdrop("#6f74b4"),
  flat("M-60 10Q0-4 60 14V40H-60Z", "#56898f"),
  drawn("M-60 12 60 28M-60 4 6-40M-4 19Q-8-6-22-21M56 27Q46-6 50-40", 1.5, WHITE),
  ...[4, 22, 40].flatMap((x) => moved(x, 21 + x * 0.13, 0.34, drop("#c4efff"))),
  ...moved(24, -8, 0.78, drop("#ffc93a")),
  ...spiderAt(-28, 9, 0.5, "red"),
];

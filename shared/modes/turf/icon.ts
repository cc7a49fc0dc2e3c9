import { backdrop, flat, spiderAt } from "../../art/card.ts";
import { drawn, type Shape, WHITE } from "../../art/shape.ts";

const WEB =
  "M-60 0H60M0-40V40M-48-40 48 40M48-40-48 40" +
  "M-22 0Q-15-6-15-13-6-13 0-18 6-13 15-13 15-6 22 0 15 6 15 13 6 13 0 18-6 13-15 13-15 6-22 0" +
  "M-50 0Q-36-13-36-30-15-29 0-37 15-29 36-30 36-13 50 0 36 13 36 30 15 29 0 37-15 29-36 30-36 13-50 0";

export const icon: readonly Shape[] = [
  backdrop("#3b72cc"),
  flat("M-60-40H8Q20-30 6-22T10-6 2 10-2 26-10 40H-60Z", "#d24a45"),
  drawn(WEB, 1.5, WHITE),
  ...spiderAt(-29, 6, 0.46, "red"),
  ...spiderAt(31, -4, 0.46, "blue"),
];

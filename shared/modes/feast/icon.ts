import { backdrop, flat, moved, spiderAt } from "../../art/card.ts";
import { drawn, filled, ovalPath, type Shape, WHITE } from "../../art/shape.ts";

const WEB =
  "M-60 6 60-14M14-40 38 40M52-40-4 40M-22-40 60 14M-60 40 60-24" +
  "M18-27Q28-22 40-23 40-15 48-12 42-5 44 4 36 5 33 15 23 9 12 17 11 6 1 6 7-8 2-22 11-21 18-27" +
  "M-22-40Q-10-16-26 0-22 10-28 23-10 26-4 40";

const FLY = [
  filled("M-2-2C-14-6-30 6-25 15-19 22-5 12-2-2ZM2-2C14-6 30 6 25 15 19 22 5 12 2-2Z", "#e8f7ff"),
  filled(ovalPath(0, 7, 10, 15), "#ffb43d"),
  drawn("M-9 6H9M-8 13H8", 3),
  filled(ovalPath(-8, -11, 8.5) + ovalPath(8, -11, 8.5), "#e8452f"),
  filled(ovalPath(-8, -11, 4.8) + ovalPath(8, -11, 4.8), WHITE, 0),
  drawn("M-9.5-10h0M6.5-10h0", 4.5),
];

export const icon: readonly Shape[] = [
  backdrop("#8a62c4"),
  flat("M-60 14Q0-2 60 14V40H-60Z", "#c0679f"),
  drawn(WEB, 1.5, WHITE),
  ...moved(28, -5, 0.92, FLY),
  ...spiderAt(-24, 5, 0.52, "red"),
];

import { backdrop, flat, moved, spiderAt } from "../../art/card.ts";
import { drawn, filled, ovalPath, type Shape, WHITE } from "../../art/shape.ts";

const WEB = "M-60 26H60M20-40V40M-46-40 34 40M60-14 6 40M-14 26Q-4 16-4 2 10 4 20-6 30 4 44 2 44 16 54 26";

const CROWN = [
  filled("M-16 10-21-12-9-3 0-17 9-3 21-12 16 10Z", "#ffd23f", 2.2),
  filled(ovalPath(-21, -13, 3) + ovalPath(0, -18, 3) + ovalPath(21, -13, 3), WHITE, 1.5),
  filled(ovalPath(0, 2, 3.6), "#e8365d", 1.5),
];

export const icon: readonly Shape[] = [
  backdrop("#5f9096"),
  flat("M-60 28H60V40H-60Z", "#8d6a86"),
  drawn(WEB, 1.5, WHITE),
  ...spiderAt(20, 17, 0.48, "purple"),
  ...moved(20, -8, 1, CROWN),
  drawn("M-56 14-47 5M-47 22-39 13", 2.5, WHITE),
  ...spiderAt(-28, -10, 0.4, "green"),
];

import { backdrop, moved, spiderAt } from "../../art/card.ts";
import { drawn, filled, ovalPath, type Shape, WHITE } from "../../art/shape.ts";

const WEB = "M-60 2H60M34-40V40M-20-40 60 22M-20 40 60-18M10-40Q2 0 10 40";

const APHID = [
  drawn("M-4-9-8-17M4-9 8-17M-6 9v5M6 9v5"),
  filled(ovalPath(0, 0, 13, 11), "#b6f562"),
  filled(ovalPath(-6, -1, 4.5) + ovalPath(3, -1, 4.5), WHITE, 1.5),
  drawn("M-7-1h0M2-1h0", 4),
];

export const icon: readonly Shape[] = [
  backdrop("#a08a62"),
  drawn(WEB, 1.5, WHITE),
  filled(ovalPath(-46, 0, 27), "#a8443f"),
  drawn(ovalPath(-46, 0, 27), 5, "#ff4f45"),
  ...moved(-40, 2, 0.9, APHID),
  ...moved(-9, -14, 0.9, APHID),
  ...moved(-6, 17, 0.9, APHID),
  ...spiderAt(32, 3, 0.4, "red"),
];

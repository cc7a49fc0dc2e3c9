import { backdrop, moved, spiderAt } from "../../art/card.ts";
import { drawn, filled, ovalPath, type Shape, WHITE } from "../../art/shape.ts";

const WEB = "M-60 26 60 2M-14-40-34 40M60-30Q44-4 52 40M-60-18Q-40-14-20-18";

const HANDLES = ovalPath(-27, -12, 9, 7) + ovalPath(-27, 12, 9, 7);

const SCISSORS = [
  drawn(HANDLES, 8),
  drawn(HANDLES, 4, "#ffdd26"),
  filled("M-19 9-6-5Q14-20 36-20L-1 4Z", "#dfe6ee"),
  filled("M-19-9-6 5Q14 20 36 20L-1-4Z", "#dfe6ee"),
  drawn("M-4 0h0", 5),
];

export const icon: readonly Shape[] = [
  backdrop("#5f9a9a"),
  drawn(WEB, 2, WHITE),
  ...moved(-16, 14, 0.95, SCISSORS),
  ...spiderAt(27, -13, 0.42, "red"),
];

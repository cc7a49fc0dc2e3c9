import { backdrop, flat, moved, spiderAt } from "../../art/card.ts";
import { BLACK, drawn, filled, ovalPath, type Shape, WHITE } from "../../art/shape.ts";

const WEB = "M-60 22 60 12M-30 40 10-40M24 40-34-40M-60-8-12 18 40-40M-40 20Q-30 8-31-2M30 14Q20 2 20-18";

const SPARK = [
  drawn("M8-14Q14-24 24-19", 4, "#f3dfae"),
  filled("M26-31l3 7 8-2-4 7 6 5-8 1v8l-5-6-7 4 2-8-6-4 8-3Z", "#ffd23f", 1.5),
  drawn(ovalPath(0, 0, 17), 4, WHITE),
  flat(ovalPath(0, 0, 17), BLACK),
  flat("M-9-1A9 9 0 1 1 9-1Q8 4 5 5V10H-5V5Q-8 4-9-1Z", WHITE),
  drawn("M-3.8-1h0M3.8-1h0", 5.4, BLACK),
];

export const icon: readonly Shape[] = [
  backdrop("#5d6ca6"),
  flat("M-60 20Q-10 4 60 24V40H-60Z", "#4f7f86"),
  drawn(WEB, 1.5, WHITE),
  ...spiderAt(-28, 18, 0.4, "orange"),
  ...spiderAt(32, 14, 0.4, "cyan"),
  ...moved(-8, -11, 0.85, SPARK),
];

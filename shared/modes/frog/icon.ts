import { backdrop, flat, moved, spiderAt } from "../../art/card.ts";
import { drawn, type Shape, WHITE } from "../../art/shape.ts";
import { FROG_GAPING, TONGUE_PINK } from "./shapes.ts";

const TONGUE = "M-22 4Q6 12 28-10";

export const icon: readonly Shape[] = [
  backdrop("#5b949c"),
  flat("M-60 22Q0 14 60 22V40H-60Z", "#467a92"),
  drawn("M0-40 60 8M60-34 14 6M36-40 30 16M12-30Q26-26 35-32 42-24 52-27 48-14 54 3 42 0 31 8", 1.5, WHITE),
  ...moved(-24, 22, 0.36, FROG_GAPING),
  drawn(TONGUE, 11),
  drawn(TONGUE, 7.5, TONGUE_PINK),
  ...spiderAt(33, -14, 0.38, "blue"),
];

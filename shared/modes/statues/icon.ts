import { backdrop, moved, spiderAt } from "../../art/card.ts";
import { drawn, type Shape, WHITE } from "../../art/shape.ts";
import { OWL_BODY, OWL_HEADS, OWL_PUPILS } from "./owl-shapes.ts";

export const icon: readonly Shape[] = [
  backdrop("#5f6aa3"),
  ...moved(18, -6, 0.37, [...OWL_BODY, ...OWL_HEADS.looking, ...OWL_PUPILS]),
  drawn("M-60 14 60 34M-46-40-26 40M-60-16Q-46-12-41-22M-41-22Q-30 6-8 22M-60 36-32 19", 1.5, WHITE),
  ...spiderAt(-32, 16, 0.42, "red"),
];

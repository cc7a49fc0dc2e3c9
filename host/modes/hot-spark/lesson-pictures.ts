import { ARROW } from "../../view/looks/marks.ts";
import type { Pen } from "../../view/paper/picture.ts";
import { put } from "../../view/paper/strokes.ts";
import { mascot } from "../../view/puppets/mascot.ts";
import { lessonPicture } from "../look.ts";
import { BALL, BANG, charred, FIZZ, PUFF } from "./art.ts";

function paintSpark(pen: Pen, x: number): void {
  put(pen, BALL, x, 8, 0.62);
  put(pen, FIZZ, x + 28, -21, 0.45);
}

export const GOAL = lessonPicture((pen) => {
  paintSpark(pen, -72);
  put(pen, ARROW, -4, 2, 0.8);
  put(pen, BANG, 64, 0, 0.25);
  put(pen, charred("blue"), 64, 4, 0.5);
});

export const LESSON_PICTURES = {
  pass: lessonPicture((pen) => {
    put(pen, mascot("blue"), -76, 6, 0.85);
    paintSpark(pen, -24);
    put(pen, ARROW, 22, 8, 0.8);
    put(pen, mascot("red"), 76, 6, 0.85);
  }),
  flee: lessonPicture((pen) => {
    paintSpark(pen, -84);
    put(pen, PUFF, -22, 14, 0.35);
    put(pen, PUFF, 6, 12, 0.5);
    put(pen, mascot("red"), 70, 4);
  }),
};

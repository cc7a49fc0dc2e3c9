import { vec } from "../../../shared/math/vec.ts";
import {
  ARROW,
  COCOON,
  CROWN_PICTURE,
  dangerTag,
  gainTag,
  pointsTag,
  teamMark,
  WARNING,
} from "../../view/looks/marks.ts";
import { bugPicture } from "../../view/looks/species.ts";
import { INK, teamLook } from "../../view/paper/palette.ts";
import type { Pen } from "../../view/paper/picture.ts";
import { placed, put, stroke } from "../../view/paper/strokes.ts";
import { mascot } from "../../view/puppets/mascot.ts";
import { lessonPicture } from "../look.ts";
import { homePicture } from "./homes.ts";

const TEAM = "blue";

function strand(pen: Pen, colour: string): void {
  stroke(pen, "M-110-8Q0 8 110-8", INK, 11);
  stroke(pen, "M-110-8Q0 8 110-8", colour, 7);
}

export const GOAL = lessonPicture((pen) => {
  placed(pen, vec(-86, 2), { turn: -Math.PI / 2, size: 1.05 }, () => bugPicture("fruit-fly").paint(pen));
  put(pen, ARROW, -42, 2, 0.7);
  put(pen, COCOON, -4, 2, 1.05);
  put(pen, ARROW, 32, 2, 0.7);
  put(pen, homePicture(TEAM)(7), 82, 4, 0.52);
});

export const LESSON_PICTURES = {
  eat: lessonPicture((pen) => {
    put(pen, dangerTag(5), -82, 0, 1.05);
    put(pen, ARROW, -32, 0, 0.7);
    put(pen, mascot(TEAM), 12, 0, 0.8);
    put(pen, pointsTag(3), 33, 18, 0.72);
    put(pen, ARROW, 60, 0, 0.7);
    put(pen, gainTag(2), 95, 0);
  }),
  bank: lessonPicture((pen) => {
    put(pen, mascot(TEAM), -72);
    for (const x of [-8, 20]) put(pen, COCOON, x, 0, 0.8);
    put(pen, homePicture(TEAM)(5), 75, 4, 0.54);
  }),
  pounce: lessonPicture((pen) => {
    put(pen, mascot(TEAM), -85);
    pen.setLineDash([1, 13]);
    stroke(pen, "M-55-12Q-20-46 15-16", INK, 7);
    pen.setLineDash([]);
    put(pen, mascot("red"), 48);
    for (const [x, y] of [
      [98, -22],
      [104, 14],
      [2, 24],
    ] as const)
      put(pen, COCOON, x, y, 0.55);
  }),
  crown: lessonPicture((pen) => {
    put(pen, mascot(TEAM), -78);
    for (const x of [-22, 8]) put(pen, COCOON, x, 0, 0.7);
    put(pen, mascot("red"), 70, 6, 0.9);
    put(pen, CROWN_PICTURE, 70, -23);
  }),
  finale: lessonPicture((pen) => {
    put(pen, homePicture(TEAM)(5), -50, 4, 0.54);
    for (const x of [25, 65]) put(pen, COCOON, x, 0);
  }),
  trap: lessonPicture((pen) => {
    strand(pen, teamLook(TEAM).colour);
    for (const x of [-78, 78]) put(pen, teamMark(TEAM), x, -4, 0.8);
    put(pen, bugPicture("grasshopper"), 0, 0, 0.85);
    stroke(pen, "M-17-18L-9 19M-3-21L5 21M11-19L17 17", "#fff", 5);
  }),
  danger: lessonPicture((pen) => {
    put(pen, bugPicture("hornet"), -62, 4, 0.9);
    put(pen, dangerTag(9), -84, -20, 0.9);
    put(pen, WARNING, 5);
    put(pen, mascot(TEAM), 70);
  }),
};

import type { TeamName } from "../../../shared/protocol/teams.ts";
import { ARROW } from "../../view/looks/marks.ts";
import { INK } from "../../view/paper/palette.ts";
import type { Pen } from "../../view/paper/picture.ts";
import { put, stroke } from "../../view/paper/strokes.ts";
import { mascot } from "../../view/puppets/mascot.ts";
import { lessonPicture } from "../look.ts";
import { CROWN } from "./art.ts";

function paintWearer(pen: Pen, team: TeamName, x: number): void {
  put(pen, mascot(team), x, 16, 0.8);
  put(pen, CROWN, x, -17, 0.44);
}

export const GOAL = lessonPicture((pen) => {
  put(pen, CROWN, -62, 4, 0.75);
  put(pen, ARROW, 6, 4, 0.8);
  paintWearer(pen, "blue", 70);
});

export const LESSON_PICTURES = {
  steal: lessonPicture((pen) => {
    put(pen, mascot("blue"), -78, 14, 0.8);
    stroke(pen, "M-50-12Q-10-52 32-14M14-15L33-13L31-32", INK, 6);
    paintWearer(pen, "red", 76);
  }),
  keep: lessonPicture((pen) => {
    put(pen, mascot("red"), -78, 14, 0.8);
    stroke(pen, "M-6 0H26M-18 14H18M-6 28H24", INK, 5);
    paintWearer(pen, "blue", 76);
  }),
};

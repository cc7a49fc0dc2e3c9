import { vec } from "../../../shared/math/vec.ts";
import type { Mood } from "../../../shared/modes/showtime/state.ts";
import { ARROW } from "../../view/looks/marks.ts";
import type { Picture } from "../../view/paper/picture.ts";
import { placed, put } from "../../view/paper/strokes.ts";
import { lessonPicture } from "../look.ts";
import { bossPicture } from "./art/boss.ts";
import { LIFE, starPicture } from "./art/star.ts";
import { bulletPicture, sacPicture } from "./art/troupe.ts";
import { pathGlyph } from "./rigging.ts";

const rookie = (mood: Mood): Picture => starPicture("rookie")(mood)(0);

export const LESSON_PICTURES = {
  flow: lessonPicture((pen) => {
    put(pen, rookie("bored"), -80, 0, 0.36);
    put(pen, rookie("flow"), 0, -4, 0.48);
    put(pen, rookie("overwhelmed"), 80, 0, 0.36);
  }),
  shift: lessonPicture((pen) => {
    put(pen, sacPicture(true), 0, 4, 0.7);
    put(pen, pathGlyph("swoop"), 0, 4, 0.7);
    for (const facing of [-1, 1]) placed(pen, vec(70 * facing, 0), { facing }, () => ARROW.paint(pen));
  }),
  meter: lessonPicture((pen) => {
    put(pen, bulletPicture(true), -100, 0, 1.4);
    put(pen, rookie("flow"), -55, -4, 0.45);
    put(pen, ARROW, 5);
    put(pen, bossPicture("fierce"), 70, 0, 0.28);
  }),
  boss: lessonPicture((pen) => {
    put(pen, bossPicture("beaten"), -60, 0, 0.28);
    put(pen, rookie("flow"), 40, -4, 0.45);
    put(pen, LIFE, 95, 0, 1.2);
  }),
};

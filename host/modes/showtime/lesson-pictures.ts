import { ARROW } from "../../view/looks/marks.ts";
import { put } from "../../view/paper/strokes.ts";
import { lessonPicture } from "../look.ts";
import { CLAPPING_HANDS } from "./art/audience.ts";
import { bossPartPicture, bossPicture } from "./art/boss.ts";
import { LITTLE_RIDER, littleStar } from "./art/cast.ts";
import { heartPicture } from "./art/hearts.ts";
import { FIREBALL, pelletPicture } from "./art/shots.ts";
import { HATCHING } from "./art/troupe.ts";

export const LESSON_PICTURES = {
  premise: lessonPicture((pen) => {
    put(pen, LITTLE_RIDER, -92);
    for (const x of [-52, -30, -8]) put(pen, pelletPicture("blue"), x, -4 - (x + 52) / 3, 0.5);
    put(pen, littleStar("flow"), 34, 4);
    put(pen, CLAPPING_HANDS, 92, 0, 0.6);
  }),
  edge: lessonPicture((pen) => {
    put(pen, HATCHING, -75, 4, 0.6);
    put(pen, ARROW, -25, 2, 0.8);
    put(pen, LITTLE_RIDER, 25);
    put(pen, pelletPicture("blue"), 95, 4, 0.7);
  }),
  boss: lessonPicture((pen) => {
    put(pen, bossPicture("beaten"), -60, 0, 0.28);
    put(pen, littleStar("flow"), 35);
    put(pen, heartPicture("gold"), 95, 0, 0.75);
  }),
  block: lessonPicture((pen) => {
    put(pen, FIREBALL, -56);
    put(pen, bossPartPicture("claw"), 8, -6, 0.55);
    put(pen, littleStar("flow"), 84);
  }),
};

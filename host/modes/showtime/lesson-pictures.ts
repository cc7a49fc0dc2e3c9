import { ARROW } from "../../view/looks/marks.ts";
import { put } from "../../view/paper/strokes.ts";
import { lessonPicture } from "../look.ts";
import { CLAPPING_HANDS } from "./art/audience.ts";
import { bossPartPicture, bossPicture } from "./art/boss.ts";
import { LITTLE_RIDER, littleStar } from "./art/cast.ts";
import { heartPicture, heartsPicture } from "./art/hearts.ts";
import { POLLEN } from "./art/props.ts";
import { FIREBALL, pelletPicture } from "./art/shots.ts";
import { hatchingPicture } from "./art/troupe.ts";

export const GOAL = lessonPicture((pen) => put(pen, heartsPicture(2), 4, -2, 0.48));

export const LESSON_PICTURES = {
  premise: lessonPicture((pen) => {
    put(pen, LITTLE_RIDER, -78);
    put(pen, littleStar("flow"), 5);
    put(pen, CLAPPING_HANDS, 84, 0, 0.7);
  }),
  edge: lessonPicture((pen) => {
    put(pen, hatchingPicture("wasp"), -75, 4, 0.6);
    put(pen, ARROW, -25, 2, 0.8);
    put(pen, LITTLE_RIDER, 25);
    put(pen, pelletPicture("blue"), 95, 4, 0.7);
  }),
  feed: lessonPicture((pen) => {
    put(pen, POLLEN, -85, 0, 0.85);
    put(pen, ARROW, -38);
    put(pen, littleStar("flow"), 18);
    put(pen, heartPicture("gold"), 85, 0, 0.9);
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

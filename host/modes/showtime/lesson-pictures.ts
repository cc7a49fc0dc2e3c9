import type { Mood } from "../../../shared/modes/showtime/state.ts";
import { ARROW } from "../../view/looks/marks.ts";
import type { Picture } from "../../view/paper/picture.ts";
import { put } from "../../view/paper/strokes.ts";
import { lessonPicture } from "../look.ts";
import { bossPartPicture, bossPicture } from "./art/boss.ts";
import { heartPicture, POLLEN, TICK } from "./art/props.ts";
import { starPicture } from "./art/star.ts";
import { SPARK } from "./art/troupe.ts";
import { heartsFor } from "./hearts.ts";

const rookie = (mood: Mood): Picture => starPicture("rookie")(mood)(0);

export const LESSON_PICTURES = {
  edge: lessonPicture((pen) => {
    put(pen, rookie("flow"), -88, -4, 0.45);
    for (const [place, kind] of heartsFor(1).slice(0, 3).entries())
      put(pen, heartPicture(kind), -22 + 42 * place, 0, place === 0 ? 1.25 : 0.8);
    put(pen, TICK, 100, 0, 1);
  }),
  feed: lessonPicture((pen) => {
    put(pen, POLLEN, -85, 0, 0.85);
    put(pen, ARROW, -38);
    put(pen, rookie("flow"), 18, -4, 0.45);
    put(pen, heartPicture("gold"), 85, 0, 1.3);
  }),
  flow: lessonPicture((pen) => {
    put(pen, rookie("bored"), -80, 0, 0.36);
    put(pen, rookie("flow"), 0, -4, 0.48);
    put(pen, rookie("overwhelmed"), 80, 0, 0.36);
  }),
  boss: lessonPicture((pen) => {
    put(pen, bossPicture("beaten"), -60, 0, 0.28);
    put(pen, rookie("flow"), 35, -4, 0.45);
    put(pen, heartPicture("gold"), 95, 0, 1.1);
  }),
  block: lessonPicture((pen) => {
    put(pen, SPARK, -95);
    put(pen, ARROW, -52);
    put(pen, bossPartPicture("claw"), 5, 0, 0.55);
    put(pen, rookie("flow"), 80, -4, 0.45);
  }),
};

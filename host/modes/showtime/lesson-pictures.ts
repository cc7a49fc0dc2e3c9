import type { Mood } from "../../../shared/modes/showtime/state.ts";
import { ARROW } from "../../view/looks/marks.ts";
import type { Pen, Picture } from "../../view/paper/picture.ts";
import { put } from "../../view/paper/strokes.ts";
import { lessonPicture } from "../look.ts";
import { bossPartPicture, bossPicture } from "./art/boss.ts";
import { CROSS, heartPicture, POLLEN, TICK } from "./art/props.ts";
import { starPicture } from "./art/star.ts";
import { STRAY_SHOT } from "./art/troupe.ts";
import { heartsFor } from "./hearts.ts";

const rookie = (mood: Mood): Picture => starPicture("rookie")(mood)(0);

/** A row of hearts, and whether a show that ends so is won. */
function verdict(pen: Pen, lives: number, mark: Picture, y: number, size: number): void {
  for (const [place, kind] of heartsFor(lives).entries())
    put(pen, heartPicture(kind), 15 + 44 * size * (place - 2), y, size);
  put(pen, mark, 104, y, 1.2 * size);
}

export const LESSON_PICTURES = {
  edge: lessonPicture((pen) => {
    put(pen, rookie("flow"), -88, -4, 0.42);
    verdict(pen, 5, CROSS, -29, 0.46);
    verdict(pen, 1, TICK, 0, 0.66);
    verdict(pen, 0, CROSS, 29, 0.46);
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
    put(pen, STRAY_SHOT, -95);
    put(pen, ARROW, -52);
    put(pen, bossPartPicture("claw"), 5, 0, 0.55);
    put(pen, rookie("flow"), 80, -4, 0.45);
  }),
};

import { ARROW } from "../../view/looks/marks.ts";
import { picture } from "../../view/paper/picture.ts";
import { put } from "../../view/paper/strokes.ts";
import { mascot } from "../../view/puppets/mascot.ts";
import { lessonPicture } from "../look.ts";
import { customerPicture } from "./art/customers.ts";
import { HAND } from "./art/day.ts";
import { pickupPicture } from "./art/pickups.ts";
import { BRIGHT_SHELF, dearShelfPicture, SPLINTER } from "./art/shop.ts";
import { HUNGRY_TILL } from "./art/till.ts";
import { FULL_LOAD } from "./art/trolley.ts";

const SPIDER = mascot("blue");
const FLEEING = customerPicture("regular")("flee")(0);

/** It stands beside the goal, to say whom that means. */
export const PAYER = picture(76, 80, (pen) => {
  put(pen, customerPicture("regular")("step")(FULL_LOAD), -4, 13, 0.46);
});

const smash = lessonPicture((pen) => {
  put(pen, SPIDER, -75);
  put(pen, ARROW, -15);
  put(pen, BRIGHT_SHELF, 42, 0, 0.8);
  for (const y of [-22, 4, 26]) put(pen, SPLINTER, 96, y, 0.7);
});

export const LESSON_PICTURES = {
  shoo: lessonPicture((pen) => {
    put(pen, SPIDER, -70);
    put(pen, ARROW, -5);
    put(pen, FLEEING, 60, 12, 0.44);
  }),
  dash: lessonPicture((pen) => {
    put(pen, pickupPicture("charge"), -95, 0, 0.75);
    put(pen, SPIDER, -30);
    put(pen, ARROW, 28);
    put(pen, FLEEING, 80, 12, 0.44);
  }),
  highFive: lessonPicture((pen) => {
    put(pen, SPIDER, -70);
    put(pen, HAND, 0, 4, 1.1);
    put(pen, mascot("red"), 70);
  }),
  lastRush: lessonPicture((pen) => {
    put(pen, customerPicture("regular")("step")(FULL_LOAD), -80, 12, 0.42);
    put(pen, SPIDER, 0);
    put(pen, HUNGRY_TILL, 80, 0, 0.2);
  }),
  smash,
  crowd: lessonPicture((pen) => {
    for (const x of [-85, -40]) put(pen, pickupPicture("charge"), x, 0, 0.7);
    put(pen, customerPicture("hoarder")("step")(FULL_LOAD), 50, 16, 0.38);
  }),
  sale: lessonPicture((pen) => {
    put(pen, dearShelfPicture("cheese"), -65, 2, 0.85);
    put(pen, ARROW, 0);
    put(pen, HUNGRY_TILL, 65, 0, 0.2);
  }),
  rush: smash,
};

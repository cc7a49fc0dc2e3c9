import { shopTuning } from "../../../shared/modes/closing-time/tuning.ts";
import { ARROW, dangerTag } from "../../view/looks/marks.ts";
import type { Picture } from "../../view/paper/picture.ts";
import { put } from "../../view/paper/strokes.ts";
import { mascot } from "../../view/puppets/mascot.ts";
import { lessonPicture } from "../look.ts";
import { customerPicture } from "./art/customers.ts";
import { HAND } from "./art/day.ts";
import { BELT_TILE, CHECKOUT, goodPicture, pickupPicture, RUBBLE, SALE_TAG, shelfPicture } from "./art/shop.ts";

const regular = (pose: "step" | "flee"): Picture => customerPicture("regular")(pose);

export const LESSON_PICTURES = {
  shoo: lessonPicture((pen) => {
    put(pen, mascot("blue"), -70);
    put(pen, ARROW, -5);
    put(pen, regular("flee"), 60, 8, 0.7);
  }),
  dash: lessonPicture((pen) => {
    put(pen, pickupPicture("charge"), -90, 0, 0.75);
    put(pen, mascot("blue", 1), -15);
    put(pen, regular("flee"), 75, 8, 0.7);
  }),
  highFive: lessonPicture((pen) => {
    put(pen, mascot("blue"), -70);
    put(pen, HAND, 0, 4, 1.1);
    put(pen, mascot("red"), 70);
  }),
  lastRush: lessonPicture((pen) => {
    for (const x of [-95, -60]) put(pen, regular("step"), x, 10, 0.65);
    put(pen, mascot("blue", 1), 10);
    put(pen, CHECKOUT, 82, 0, 0.5);
  }),
  smash: lessonPicture((pen) => {
    put(pen, mascot("blue", 1), -75);
    put(pen, ARROW, -12);
    put(pen, shelfPicture("jam"), 35, 4, 0.58);
    put(pen, RUBBLE, 92, 14, 0.55);
  }),
  crowd: lessonPicture((pen) => {
    put(pen, customerPicture("kid")("stride"), -60, 6, 0.8);
    put(pen, customerPicture("hoarder")("step"), 45, 14, 0.52);
  }),
  sale: lessonPicture((pen) => {
    put(pen, goodPicture("cheese"), -65, 0, 1.4);
    put(pen, SALE_TAG, 0, 0, 1.1);
    put(pen, dangerTag(shopTuning.sale.price), 65, 0, 1.3);
  }),
  gadgets: lessonPicture((pen) => {
    put(pen, BELT_TILE, -80, 0, 0.6);
    put(pen, ARROW, -80);
    put(pen, pickupPicture("speed"), 5, 0, 0.85);
    put(pen, pickupPicture("burst"), 80, 0, 0.85);
  }),
  rush: lessonPicture((pen) => {
    for (const x of [-90, -50, -10]) put(pen, regular("step"), x, 10, 0.65);
    put(pen, RUBBLE, 70, 6, 0.8);
  }),
};

import type { Rule } from "../../../shared/content/modes/closing-time/stages.ts";
import { shopTuning } from "../../../shared/content/modes/closing-time/tuning.ts";
import { ARROW, dangerTag } from "../../view/looks/marks.ts";
import { mascot } from "../../view/looks/mascot.ts";
import type { Picture } from "../../view/paper/picture.ts";
import { put } from "../../view/paper/strokes.ts";
import type { LessonCard } from "../look.ts";
import { lessonCard } from "../look.ts";
import { customerPicture } from "./art/customers.ts";
import { BELT_TILE, goodPicture, pickupPicture, RUBBLE, SALE_TAG, shelfPicture } from "./art/shop.ts";

const regular = (pose: "step" | "flee"): Picture => customerPicture("regular")(pose);

export const CLOSING_TIME_CARDS: Record<Rule, LessonCard> = {
  shoo: lessonCard("Touch a customer to shoo them out", (pen) => {
    put(pen, mascot("blue"), -70);
    put(pen, ARROW, -5);
    put(pen, regular("flee"), 60, 8, 0.7);
  }),
  dash: lessonCard("Touches only stun. Fetch a bolt, and dash", (pen) => {
    put(pen, pickupPicture("charge"), -90, 0, 0.75);
    put(pen, mascot("blue", 1), -15);
    put(pen, regular("flee"), 75, 8, 0.7);
  }),
  smash: lessonCard("Dash across an aisle to smash its shelves", (pen) => {
    put(pen, mascot("blue", 1), -75);
    put(pen, ARROW, -12);
    put(pen, shelfPicture("jam"), 35, 4, 0.58);
    put(pen, RUBBLE, 92, 14, 0.55);
  }),
  crowd: lessonCard("Kids are quick. Hoarders take two hits", (pen) => {
    put(pen, customerPicture("kid")("stride"), -60, 6, 0.8);
    put(pen, customerPicture("hoarder")("step"), 45, 14, 0.52);
  }),
  sale: lessonCard("Tagged goods now cost triple", (pen) => {
    put(pen, goodPicture("cheese"), -65, 0, 1.4);
    put(pen, SALE_TAG, 0, 0, 1.1);
    put(pen, dangerTag(shopTuning.sale.price), 65, 0, 1.3);
  }),
  gadgets: lessonCard("Ride the belts. Grab boots and bangers", (pen) => {
    put(pen, BELT_TILE, -80, 0, 0.6);
    put(pen, ARROW, -80);
    put(pen, pickupPicture("speed"), 5, 0, 0.85);
    put(pen, pickupPicture("burst"), 80, 0, 0.85);
  }),
  rush: lessonCard("Rush hour! Smash every shelf to win", (pen) => {
    for (const x of [-90, -50, -10]) put(pen, regular("step"), x, 10, 0.65);
    put(pen, RUBBLE, 70, 6, 0.8);
  }),
};

import { silks } from "../../../shared/content/silks.ts";
import { ARROW, COIN, dangerTag, pointsTag, WARNING } from "../../view/looks/marks.ts";
import { mascot } from "../../view/looks/mascot.ts";
import { silkColour, silkIcon } from "../../view/looks/silks.ts";
import { bugPicture } from "../../view/looks/species.ts";
import { INK, PAPER, teamLook } from "../../view/paper/palette.ts";
import type { Pen, Picture } from "../../view/paper/picture.ts";
import { put, stroke } from "../../view/paper/strokes.ts";
import { homePicture } from "../../view/scenery/props.ts";
import type { LessonCard } from "../look.ts";
import { lessonCard } from "../look.ts";
import type { FEAST_LESSONS } from "./hosting.ts";

const TEAM = "blue";

const spiderWith = (points: number): Picture => mascot(TEAM, points);

function strand(pen: Pen, colour: string): void {
  stroke(pen, "M-105 0H105", INK, 21);
  stroke(pen, "M-105 0H105", colour, 15);
}

export const FEAST_CARDS: Record<(typeof FEAST_LESSONS)[number], LessonCard> = {
  eat: lessonCard("Eat things with a smaller number", (pen) => {
    put(pen, spiderWith(2), -70);
    put(pen, ARROW, 0);
    put(pen, bugPicture("larva"), 58, 4);
    put(pen, pointsTag(1), 92, -16);
  }),
  bank: lessonCard("Touch your home to bank your points", (pen) => {
    put(pen, spiderWith(7), -72);
    for (const x of [-14, 16]) put(pen, COIN, x, -8);
    put(pen, homePicture(TEAM), 75, 0, 0.62);
  }),
  trap: lessonCard("Jump to spin silk. It traps bugs, even big ones", (pen) => {
    strand(pen, teamLook(TEAM).colour);
    put(pen, bugPicture("cricket"), -45, 0, 0.85);
    stroke(pen, "M-62-18L-54 19M-48-21L-40 21M-34-19L-28 17", "#fff", 5);
    put(pen, spiderWith(2), 70);
  }),
  danger: lessonCard("Bigger numbers eat you. Home is safe", (pen) => {
    put(pen, bugPicture("hornet"), -62, 4, 0.9);
    put(pen, dangerTag(9), -98, -16);
    put(pen, WARNING, 5);
    put(pen, spiderWith(2), 70);
  }),
  trails: lessonCard("Bugs leave trails. Eat one to get its power", (pen) => {
    strand(pen, PAPER);
    stroke(pen, "M-100 0H50", silkColour(silks.speedy), 9);
    for (const x of [-75, -15]) put(pen, silkIcon(silks.speedy), x, 0, 1.2);
    put(pen, bugPicture("flea"), 68);
  }),
};

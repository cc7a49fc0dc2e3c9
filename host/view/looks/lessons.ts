import { silks } from "../../../shared/content/silks.ts";
import type { LESSONS } from "../../party/teacher.ts";
import { type Pen, type Picture, picture } from "../picture.ts";
import { homePicture } from "../scenery/props.ts";
import { ARROW, COIN, dangerTag, pointsTag, WARNING } from "./marks.ts";
import { mascot, put } from "./mascot.ts";
import { INK, PAPER, teamLook } from "./palette.ts";
import { silkColour, silkIcon } from "./silks.ts";
import { bugPicture } from "./species.ts";
import { stroke } from "./strokes.ts";

const TEAM = "blue";

const spiderWith = (points: number): Picture => mascot(TEAM, points);

function strand(pen: Pen, colour: string): void {
  stroke(pen, "M-105 0H105", INK, 21);
  stroke(pen, "M-105 0H105", colour, 15);
}

const scene = (paint: (pen: Pen) => void): Picture => picture(240, 80, paint);

export const LESSON_CARDS: Record<(typeof LESSONS)[number], { readonly line: string; readonly picture: Picture }> = {
  eat: {
    line: "Eat things with a smaller number",
    picture: scene((pen) => {
      put(pen, spiderWith(2), -70);
      put(pen, ARROW, 0);
      put(pen, bugPicture("larva"), 58, 4);
      put(pen, pointsTag(1), 92, -16);
    }),
  },
  bank: {
    line: "Touch your home to bank your points",
    picture: scene((pen) => {
      put(pen, spiderWith(7), -72);
      for (const x of [-14, 16]) put(pen, COIN, x, -8);
      put(pen, homePicture(TEAM), 75, 0, 0.62);
    }),
  },
  trap: {
    line: "Jump to spin silk. It traps bugs, even big ones",
    picture: scene((pen) => {
      strand(pen, teamLook(TEAM).colour);
      put(pen, bugPicture("cricket"), -45, 0, 0.85);
      stroke(pen, "M-62-18L-54 19M-48-21L-40 21M-34-19L-28 17", "#fff", 5);
      put(pen, spiderWith(2), 70);
    }),
  },
  danger: {
    line: "Bigger numbers eat you. Home is safe",
    picture: scene((pen) => {
      put(pen, bugPicture("hornet"), -62, 4, 0.9);
      put(pen, dangerTag(9), -98, -16);
      put(pen, WARNING, 5);
      put(pen, spiderWith(2), 70);
    }),
  },
  trails: {
    line: "Bugs leave trails. Eat one to get its power",
    picture: scene((pen) => {
      strand(pen, PAPER);
      stroke(pen, "M-100 0H50", silkColour(silks.speedy), 9);
      for (const x of [-75, -15]) put(pen, silkIcon(silks.speedy), x, 0, 1.2);
      put(pen, bugPicture("flea"), 68);
    }),
  },
};

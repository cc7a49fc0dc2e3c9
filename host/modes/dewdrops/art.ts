import { say } from "../../../shared/browser/say.ts";
import { DROP_PATH } from "../../../shared/modes/dewdrops/icon.ts";
import { dewTuning } from "../../../shared/modes/dewdrops/state.ts";
import { msg } from "../../../shared/words/message.ts";
import { ARROW } from "../../view/looks/marks.ts";
import { cut, line, spot } from "../../view/paper/cutouts.ts";
import { pictureOf, posed } from "../../view/paper/figures.ts";
import { fontOf, INK } from "../../view/paper/palette.ts";
import { memoize, picture } from "../../view/paper/picture.ts";
import { put, stroke } from "../../view/paper/strokes.ts";
import { mascot } from "../../view/puppets/mascot.ts";
import { lessonPicture } from "../look.ts";

/** It is paler than any team's colour. */
export const WATER = "#c9efff";
export const AMBER = "#ffc52e";

export const DEW = pictureOf(cut(DROP_PATH, WATER, line("M-11 3Q-12 -5 -5 -12", 5, "#fff"), spot(9, 9, 3, "#fff")));

const GOLD_DROP = pictureOf(
  posed({ size: 2 }, line(DROP_PATH, 7.5, "#fff"), cut(DROP_PATH, AMBER, line("M-6 -14L-2 -20", 3.5, "#fff"))),
);

export const goldWorth = memoize((worth: number) =>
  picture(GOLD_DROP.width, GOLD_DROP.height, (pen) => {
    GOLD_DROP.paint(pen);
    Object.assign(pen, { font: fontOf(44), textAlign: "center", fillStyle: INK });
    pen.fillText(say(msg("dewdrops.field.gain", { drops: worth })), -1, 17, 62);
  }),
);

export const GOAL = lessonPicture((pen) => {
  for (const x of [-72, -20]) put(pen, DEW, x, 8, 1.1);
  put(pen, goldWorth(dewTuning.gold.worth), 52, 9, 0.62);
});

export const LESSON_PICTURES = {
  walk: lessonPicture((pen) => {
    stroke(pen, "M-112 10H112", INK, 5);
    put(pen, mascot("red"), -68);
    for (const x of [4, 46, 88]) put(pen, DEW, x, 8, 0.85);
  }),
  jump: lessonPicture((pen) => {
    put(pen, mascot("red"), -72);
    put(pen, ARROW, -6);
    put(pen, goldWorth(dewTuning.gold.worth), 50, 9, 0.62);
    put(pen, ARROW, 102);
  }),
};

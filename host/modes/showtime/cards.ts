import type { Mood } from "../../../shared/content/modes/showtime/state.ts";
import { vec } from "../../../shared/math/vec.ts";
import { ARROW } from "../../view/looks/marks.ts";
import type { Picture } from "../../view/paper/picture.ts";
import { placed, put } from "../../view/paper/strokes.ts";
import type { LessonCard } from "../look.ts";
import { lessonCard } from "../look.ts";
import { bossPicture } from "./art/boss.ts";
import { LIFE, starPicture } from "./art/star.ts";
import { bulletPicture, sacPicture } from "./art/troupe.ts";
import type { SHOWTIME_LESSONS } from "./lessons.ts";
import { pathGlyph } from "./rigging.ts";

const rookie = (mood: Mood): Picture => starPicture("rookie")(mood)(0);

export const SHOWTIME_CARDS: Record<(typeof SHOWTIME_LESSONS)[number]["id"], LessonCard> = {
  flow: lessonCard("Keep the star busy: never bored, never swamped", (pen) => {
    put(pen, rookie("bored"), -80, 0, 0.36);
    put(pen, rookie("flow"), 0, -4, 0.48);
    put(pen, rookie("overwhelmed"), 80, 0, 0.36);
  }),
  shift: lessonCard("Hold the button on a sac, and shift its wave with the stick", (pen) => {
    put(pen, sacPicture(true), 0, 4, 0.7);
    put(pen, pathGlyph("swoop"), 0, 4, 0.7);
    for (const facing of [-1, 1]) placed(pen, vec(70 * facing, 0), { facing }, () => ARROW.paint(pen));
  }),
  meter: lessonCard("Kills and near misses in the flow fill the boss meter", (pen) => {
    put(pen, bulletPicture(true), -100, 0, 1.4);
    put(pen, rookie("flow"), -55, -4, 0.45);
    put(pen, ARROW, 5);
    put(pen, bossPicture("fierce"), 70, 0, 0.28);
  }),
  boss: lessonCard("You are the boss! Leave the star one life, and lose", (pen) => {
    put(pen, bossPicture("beaten"), -60, 0, 0.28);
    put(pen, rookie("flow"), 40, -4, 0.45);
    put(pen, LIFE, 95, 0, 1.2);
  }),
};

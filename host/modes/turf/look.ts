import type { Types } from "../../../shared/modes/turf/mode.ts";
import { msg } from "../../../shared/words/message.ts";
import { type ModeLook, sizedFor } from "../look.ts";
import { GOAL, LESSON_PICTURES } from "./art.ts";
import { drawDaubs, drawPots } from "./daubs.ts";
import { TURF_CUES, TURF_SOUNDS } from "./happenings.ts";
import { wall } from "./scene.ts";
import { skank } from "./tune.ts";

export const turfLook: ModeLook<Types> = {
  place: () => ({ scene: wall, tune: skank }),
  painter: () => ({
    draw(frame, game) {
      drawDaubs(frame, game);
      drawPots(frame, game);
    },
  }),
  creatureSize: sizedFor({ few: 1, crowd: 0.92 }),
  isAboutClaims: true,
  cues: TURF_CUES,
  sounds: TURF_SOUNDS,
  lessonPictures: LESSON_PICTURES,
  goal: { picture: GOAL, line: msg("turf.tv.goal") },
};

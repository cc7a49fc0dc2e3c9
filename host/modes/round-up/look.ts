import type { Types } from "../../../shared/modes/round-up/mode.ts";
import { msg } from "../../../shared/words/message.ts";
import { type ModeLook, sizedFor } from "../look.ts";
import { GOAL, LESSON_PICTURES } from "./art.ts";
import { drawField } from "./field.ts";
import { ROUND_UP_CUES, ROUND_UP_SOUNDS } from "./happenings.ts";
import { corral } from "./scene.ts";
import { hoedown } from "./tune.ts";

export const roundUpLook: ModeLook<Types> = {
  place: () => ({ scene: corral, tune: hoedown }),
  painter: () => ({ draw: drawField }),
  creatureSize: sizedFor({ few: 1.05, crowd: 0.88 }),
  goal: { picture: GOAL, line: msg("round-up.tv.race") },
  lessonPictures: LESSON_PICTURES,
  isAboutClaims: true,
  cues: ROUND_UP_CUES,
  sounds: ROUND_UP_SOUNDS,
};

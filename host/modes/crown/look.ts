import type { CrownTypes } from "../../../shared/modes/crown/mode.ts";
import { msg } from "../../../shared/words/message.ts";
import { type ModeLook, sizedFor } from "../look.ts";
import { drawCrowns, previewSteal } from "./crowns.ts";
import { CROWN_CUES, CROWN_SOUNDS } from "./happenings.ts";
import { GOAL, LESSON_PICTURES } from "./lesson-pictures.ts";
import { throneRoom } from "./scene.ts";
import { procession } from "./tune.ts";

export const crownLook: ModeLook<CrownTypes> = {
  place: () => ({ scene: throneRoom, tune: procession }),
  painter: () => ({ draw: drawCrowns, previewJump: previewSteal }),
  creatureSize: sizedFor({ few: 1.1, crowd: 0.9 }),
  cues: CROWN_CUES,
  sounds: CROWN_SOUNDS,
  lessonPictures: LESSON_PICTURES,
  goal: { picture: GOAL, line: msg("crown.tv.race") },
};

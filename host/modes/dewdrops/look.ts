import type { Types } from "../../../shared/modes/dewdrops/mode.ts";
import { msg } from "../../../shared/words/message.ts";
import { type ModeLook, sizedFor } from "../look.ts";
import { GOAL, LESSON_PICTURES } from "./art.ts";
import { drawDrops } from "./drops.ts";
import { DEW_CUES, DEW_SOUNDS } from "./happenings.ts";
import { daybreak } from "./scene.ts";
import { aubade } from "./tune.ts";

export const dewdropsLook: ModeLook<Types> = {
  place: () => ({ scene: daybreak, tune: aubade }),
  painter: () => ({ draw: drawDrops }),
  creatureSize: sizedFor({ few: 1, crowd: 0.88 }),
  cues: DEW_CUES,
  sounds: DEW_SOUNDS,
  lessonPictures: LESSON_PICTURES,
  goal: { picture: GOAL, line: msg("dewdrops.tv.goal") },
};

import type { Types } from "../../../shared/modes/snip/mode.ts";
import { msg } from "../../../shared/words/message.ts";
import { type ModeLook, sizedFor } from "../look.ts";
import { GOAL, LESSON_PICTURES } from "./art.ts";
import { drawField } from "./field.ts";
import { SNIP_CUES, SNIP_SOUNDS } from "./happenings.ts";
import { sewingTable } from "./scene.ts";
import { tiptoe } from "./tune.ts";

export const snipLook: ModeLook<Types> = {
  place: () => ({ scene: sewingTable, tune: tiptoe }),
  painter: () => ({ draw: drawField }),
  creatureSize: sizedFor({ few: 1.08, crowd: 0.88 }),
  goal: { picture: GOAL, line: msg("snip.tv.race") },
  lessonPictures: LESSON_PICTURES,
  cues: SNIP_CUES,
  sounds: SNIP_SOUNDS,
};

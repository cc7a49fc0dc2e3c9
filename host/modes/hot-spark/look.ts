import type { SparkTypes } from "../../../shared/modes/hot-spark/mode.ts";
import { msg } from "../../../shared/words/message.ts";
import { type ModeLook, sizedFor } from "../look.ts";
import { SPARK_CUES, SPARK_SOUNDS } from "./happenings.ts";
import { GOAL, LESSON_PICTURES } from "./lesson-pictures.ts";
import { campsite } from "./scene.ts";
import { drawSparks } from "./sparks.ts";
import { reel } from "./tune.ts";

export const hotSparkLook: ModeLook<SparkTypes> = {
  place: () => ({ scene: campsite, tune: reel }),
  painter: () => ({ draw: drawSparks }),
  creatureSize: sizedFor({ few: 1.1, crowd: 0.95 }),
  cues: SPARK_CUES,
  sounds: SPARK_SOUNDS,
  lessonPictures: LESSON_PICTURES,
  goal: { picture: GOAL, line: msg("hot-spark.tv.race") },
};

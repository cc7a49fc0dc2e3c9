import type { Types } from "../../../shared/modes/turf/mode.ts";
import { orchard } from "../feast/scenes/orchard.ts";
import { TUNES } from "../feast/tunes.ts";
import type { ModeLook } from "../look.ts";

export const turfLook: ModeLook<Types> = {
  place: () => ({ scene: orchard, tune: TUNES.pond }),
  painter: () => ({ draw() {} }),
  cues: {},
  sounds: {},
  lessonPictures: {},
};

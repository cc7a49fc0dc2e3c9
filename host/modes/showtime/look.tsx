import type { ShowtimeTypes } from "../../../shared/modes/showtime/mode.ts";
import type { ModeLook } from "../look.ts";
import { SHOWTIME_CUES } from "./cues.ts";
import { LESSON_PICTURES } from "./lesson-pictures.ts";
import { Producer, ShowScores } from "./panels.tsx";
import { drawRigging } from "./rigging.ts";
import { theatre } from "./scene.ts";
import { SHOWTIME_SOUNDS } from "./sounds.ts";
import { drawStage } from "./stage.ts";
import { twoStep } from "./tune.ts";
import "./showtime.css";

export const showtimeLook: ModeLook<ShowtimeTypes> = {
  place: () => ({ scene: theatre, tune: twoStep }),
  painter: () => ({
    draw(frame, game) {
      drawRigging(frame, game);
      drawStage(frame, game);
    },
  }),
  cues: SHOWTIME_CUES,
  sounds: SHOWTIME_SOUNDS,
  lessonPictures: LESSON_PICTURES,
  scoreboard: (world) => <ShowScores world={world} />,
  curtainCall: (world) => <Producer world={world} />,
};

import { isDay } from "../../../shared/modes/closing-time/state.ts";
import type { ClosingTimeTypes } from "../../../shared/modes/closing-time/types.ts";
import { drawTies } from "../../view/silk/wisps.ts";
import type { ModeLook } from "../look.ts";
import { drawAssistants } from "./assistants.ts";
import { drawCoaches } from "./coaches.ts";
import { Crowd } from "./crowd.ts";
import { CLOSING_TIME_CUES } from "./cues.ts";
import { LESSON_PICTURES } from "./lesson-pictures.ts";
import { DayStars, ShopScores } from "./panels.tsx";
import { pantry } from "./scene.ts";
import { drawFurniture, drawPickups } from "./shop-floor.ts";
import { drawShoppers } from "./shoppers.ts";
import { CLOSING_TIME_SOUNDS } from "./sounds.ts";
import { drawTill } from "./till.ts";
import { muzak } from "./tune.ts";
import "./closing-time.css";

export const closingTimeLook: ModeLook<ClosingTimeTypes> = {
  place: () => ({ scene: pantry, tune: muzak }),
  painter() {
    const crowd = new Crowd();
    return {
      draw(frame, game) {
        const { world } = game;
        drawTies(frame);
        drawPickups(frame, world);
        drawShoppers(frame, world, crowd);
        drawCoaches(frame, world);
        drawFurniture(frame, world);
        drawTill(frame, world);
        drawAssistants(frame, game);
      },
    };
  },
  // A few spiders have to stand out among many shoppers, and many have to fit the aisles.
  creatureSize: ({ world }) => Math.min(1.15, 1.22 - 0.016 * world.spiders.length),
  opensHeapsWide: true,
  isMaze: true,
  cues: CLOSING_TIME_CUES,
  sounds: CLOSING_TIME_SOUNDS,
  lessonPictures: LESSON_PICTURES,
  scoreboard: (world) => <ShopScores world={world} />,
  curtainCall: (world) => (isDay(world) ? <DayStars world={world} /> : undefined),
};

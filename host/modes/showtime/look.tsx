import type { Show, ShowState } from "../../../shared/content/modes/showtime/state.ts";
import type { ModeLook } from "../look.ts";
import { SHOWTIME_CARDS } from "./cards.ts";
import { SHOWTIME_CUES } from "./cues.ts";
import { Producer, ShowScores } from "./panels.tsx";
import { drawRigging } from "./rigging.ts";
import { drawStage } from "./stage.ts";

export const showtimeLook: ModeLook<ShowState> = {
  painter: () => ({
    draw(frame, game) {
      drawRigging(frame, game);
      drawStage(frame, game);
    },
  }),
  cues: SHOWTIME_CUES,
  lessons: SHOWTIME_CARDS,
  scoreboard: ({ game }) => <ShowScores world={game.world as Show} />,
  curtainCall: (world) => <Producer world={world} />,
};

import type { ShopState } from "../../../shared/content/modes/closing-time/state.ts";
import type { ModeLook } from "../look.ts";
import { CLOSING_TIME_CARDS } from "./cards.ts";
import { CLOSING_TIME_CUES } from "./cues.ts";
import { drawPeople } from "./people.ts";
import { drawShop } from "./shop-floor.ts";

export const closingTimeLook: ModeLook<ShopState> = {
  painter: () => ({
    draw(frame, game) {
      drawShop(frame, game);
      drawPeople(frame, game);
    },
  }),
  cues: CLOSING_TIME_CUES,
  lessons: CLOSING_TIME_CARDS,
};

import { periodOf } from "../../../shared/modes/closing-time/periods.ts";
import { isDay, type ShopGame, type ShopHappening } from "../../../shared/modes/closing-time/state.ts";
import { shopTuning } from "../../../shared/modes/closing-time/tuning.ts";
import type { ClosingTimeTypes } from "../../../shared/modes/closing-time/types.ts";
import { msg } from "../../../shared/words/message.ts";
import { BAD_NEWS, burst, ring, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { DANGER, GOLD, GOOD, PAPER } from "../../view/paper/palette.ts";
import type { ModeLook } from "../look.ts";
import { LESSON_PICTURES } from "./lesson-pictures.ts";
import { DayStars, ShopScores } from "./panels.tsx";
import { drawPeople } from "./people.ts";
import { pantry } from "./scene.ts";
import { drawShop } from "./shop-floor.ts";
import { CLOSING_TIME_SOUNDS } from "./sounds.ts";
import { drawTill } from "./till.ts";
import { muzak } from "./tune.ts";
import { drawWorkingDay } from "./working-day.ts";
import "./closing-time.css";

const WOOD = "#c98a52";

const CUES: Cues<ShopGame, ShopHappening> = {
  entered: () => [],
  grabbed: () => [ring(50, GOLD)],
  sold: ({ amount }) => [
    ring(150, DANGER),
    burst(6, GOLD),
    word(msg("closing-time.field.sold", { amount }), BAD_NEWS, 1.4),
  ],
  shooed: () => [burst(8, GOOD), word(msg("closing-time.field.shoo"), GOOD, 1.2)],
  stunned: () => [ring(60, GOLD)],
  bumped: () => [burst(5, GOLD), word(msg("closing-time.field.once-more"), GOLD)],
  dashed: () => [ring(70)],
  noCharge: () => [word(msg("closing-time.field.no-charge"), BAD_NEWS)],
  charged: () => [ring(80, GOLD, true)],
  spedUp: () => [word(msg("closing-time.field.speedy"), PAPER)],
  burst: () => [
    { kind: "flash", colour: GOLD, radius: shopTuning.pickups.burstRadius },
    word(msg("closing-time.field.bang"), GOLD, 1.5),
    { kind: "shake" },
  ],
  smashed: () => [burst(12, WOOD)],
  restocked: () => [ring(80, PAPER, true)],
  periodBegan: (_event, { world }) => [
    { kind: "wave", colour: PAPER, radius: 900 },
    word(
      isDay(world) && periodOf(world) === "rush"
        ? msg("closing-time.field.last-rush")
        : msg("closing-time.tv.period", { period: periodOf(world) }),
      GOLD,
      2.6,
    ),
  ],
  saleBegan: () => [word(msg("closing-time.field.prices-up"), BAD_NEWS, 1.3)],
  coachCame: () => [word(msg("closing-time.field.coach"), BAD_NEWS, 2)],
  highFived: () => [burst(8, GOLD), word(msg("closing-time.field.high-five"), GOLD, 1.2)],
  starLost: ({ amount }) => [
    burst(16, GOLD),
    word(msg("closing-time.field.star-lost", { stars: amount }), BAD_NEWS, 2.6),
  ],
  lastOrders: () => [
    { kind: "wave", colour: DANGER, radius: 1300 },
    word(msg("closing-time.field.last-orders"), GOLD, 3.4),
    { kind: "shake" },
  ],
  bestPassed: () => [burst(16, GOLD), word(msg("closing-time.field.best-passed"), GOOD, 2.6)],
};

export const closingTimeLook: ModeLook<ClosingTimeTypes> = {
  place: () => ({ scene: pantry, tune: muzak }),
  painter: () => ({
    draw(frame, game) {
      drawShop(frame, game);
      drawTill(frame, game.world);
      if (isDay(game.world)) drawWorkingDay(frame, game.world);
      drawPeople(frame, game);
    },
  }),
  cues: CUES,
  sounds: CLOSING_TIME_SOUNDS,
  lessonPictures: LESSON_PICTURES,
  scoreboard: (world) => <ShopScores world={world} />,
  curtainCall: (world) => (isDay(world) ? <DayStars world={world} /> : undefined),
};

import { advance } from "../../../shared/math/vec.ts";
import { GOODS } from "../../../shared/modes/closing-time/layout.ts";
import { periodOf } from "../../../shared/modes/closing-time/periods.ts";
import { isDay, type ShopGame, type ShopHappening } from "../../../shared/modes/closing-time/state.ts";
import { shopTuning } from "../../../shared/modes/closing-time/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { animation, BAD_NEWS, burst, type Cue, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { above, atAngle, easeOut } from "../../view/frame.ts";
import { COIN } from "../../view/looks/marks.ts";
import { GOLD, GOOD, PAPER } from "../../view/paper/palette.ts";
import type { Picture } from "../../view/paper/picture.ts";
import { goodPicture, SPLINTER } from "./art/shop.ts";

const SPILL = { seconds: 0.7, spread: 0.7, rise: 170, fall: 170 };

/** Things fly up in a fan, and drop. */
const spill = (things: readonly Picture[], size: number): Cue =>
  animation(SPILL.seconds, ({ layers }, at, age) => {
    for (const [index, thing] of things.entries()) {
      const angle = SPILL.spread * (index - (things.length - 1) / 2);
      const flung = advance(at, atAngle(angle - Math.PI / 2), SPILL.rise * easeOut(age));
      layers.aims.draw(thing, above(flung, -SPILL.fall * age * age), {
        scale: size * Math.min(1, 4 * (1 - age)),
        rotation: angle + 4 * age,
      });
    }
  });

export const CLOSING_TIME_CUES: Cues<ShopGame, ShopHappening> = {
  entered: () => [],
  grabbed: () => [],
  sold: ({ amount }) => [
    spill([COIN, COIN, COIN, COIN], 1.8),
    word(msg("closing-time.field.sold", { price: msg("closing-time.field.price", { amount }) }), BAD_NEWS, 1.6),
  ],
  // The amount is one more than the shopping was worth.
  shooed: ({ amount }) => [
    spill(GOODS.slice(0, amount - 1).map(goodPicture), 1.3),
    word(msg("closing-time.field.shoo"), GOOD, 1.3),
  ],
  stunned: () => [],
  bumped: () => [word(msg("closing-time.field.once-more"), GOLD)],
  dashed: () => [],
  noCharge: () => [word(msg("closing-time.field.no-charge"), BAD_NEWS)],
  charged: () => [],
  spedUp: () => [word(msg("closing-time.field.speedy"), PAPER)],
  burst: () => [
    { kind: "flash", colour: GOLD, radius: shopTuning.pickups.burstRadius },
    word(msg("closing-time.field.bang"), GOLD, 1.5),
  ],
  smashed: () => [spill([SPLINTER, SPLINTER, SPLINTER], 1.1)],
  restocked: () => [],
  periodBegan: (_event, { world }) => [
    word(
      isDay(world) && periodOf(world) === "rush"
        ? msg("closing-time.field.last-rush")
        : msg("closing-time.tv.period", { period: periodOf(world) }),
      GOLD,
      2.6,
    ),
  ],
  saleBegan: () => [word(msg("closing-time.field.prices-up"), BAD_NEWS, 1.3)],
  coachCame: () => [],
  highFived: () => [word(msg("closing-time.field.high-five"), GOLD, 1.2)],
  starLost: ({ amount }) => [
    word(msg("closing-time.field.star-lost", { stars: amount }), BAD_NEWS, 2.6),
    { kind: "shake" },
  ],
  lastOrders: () => [word(msg("closing-time.field.last-orders"), GOLD, 3.4), { kind: "shake" }],
  bestPassed: () => [burst(16, GOLD), word(msg("closing-time.field.best-passed"), GOOD, 2.6)],
};

import { STAGES } from "../../../shared/content/modes/closing-time/stages.ts";
import type { ShopHappening, ShopState } from "../../../shared/content/modes/closing-time/state.ts";
import { shopTuning } from "../../../shared/content/modes/closing-time/tuning.ts";
import { BAD_NEWS, burst, ring, word } from "../../view/cues.ts";
import { DANGER, GOLD, GOOD, PAPER } from "../../view/paper/palette.ts";
import type { Cues } from "../look.ts";

const WOOD = "#c98a52";

export const CLOSING_TIME_CUES: Cues<ShopHappening, ShopState> = {
  entered: () => [],
  grabbed: () => [ring(50, GOLD)],
  sold: ({ amount }) => [ring(150, DANGER), burst(6, GOLD), word(`Sold ${amount}!`, BAD_NEWS, 1.4)],
  shooed: () => [burst(8, GOOD), word("Shoo!", GOOD, 1.2)],
  stunned: () => [ring(60, GOLD)],
  bumped: () => [burst(5, GOLD), word("Once more!", GOLD)],
  dashed: () => [ring(70)],
  noCharge: () => [word("No charge", BAD_NEWS)],
  charged: () => [ring(80, GOLD, true)],
  spedUp: () => [word("Speedy!", PAPER)],
  burst: () => [
    { kind: "flash", colour: GOLD, radius: shopTuning.pickups.burstRadius },
    word("Bang!", GOLD, 1.5),
    { kind: "shake" },
  ],
  smashed: () => [burst(12, WOOD)],
  restocked: () => [ring(80, PAPER, true)],
  stageBegan: ({ amount }) => [
    { kind: "wave", colour: PAPER, radius: 900 },
    word(STAGES[amount]?.name ?? "", GOLD, 2.6),
  ],
  saleBegan: () => [word("Prices up!", BAD_NEWS, 1.3)],
};

// The picture and the sound of each thing that happens in Round-up.

import type { RoundUpGame, RoundUpWhat } from "../../../shared/modes/round-up/state.ts";
import { roundUpTuning } from "../../../shared/modes/round-up/tuning.ts";
import type { Happening } from "../../../shared/sim/events.ts";
import { msg } from "../../../shared/words/message.ts";
import type { ModeSounds } from "../../audio/effects.ts";
import { banjo, bell, marimba, reed, whistle } from "../../audio/instruments.ts";
import { jingle } from "../../audio/jingle.ts";
import { PRIORITY } from "../../audio/voices.ts";
import { BAD_NEWS, burst, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { GOLD, GOOD, PAPER } from "../../view/paper/palette.ts";

const { background, notable, vital, always } = PRIORITY;
/** A haul sounds higher and is shown larger with each point, up to this many. */
const GREAT_HAUL = 8;

export const ROUND_UP_CUES: Cues<RoundUpGame, Happening<RoundUpWhat>> = {
  flocked: () => [],
  gilded: () => [burst(16, GOLD), word(msg("round-up.field.gold", { points: roundUpTuning.gold.worth }), GOLD, 2.2)],
  penned: ({ amount }) => [
    burst(6, GOOD),
    word(msg("round-up.field.penned", { points: amount }), GOLD, 1.3 + Math.min(1, amount / GREAT_HAUL)),
  ],
  gifted: () => [word(msg("round-up.field.gifted"), BAD_NEWS, 1.3)],
  trapped: () => [word(msg("round-up.field.trapped"), PAPER, 1.2)],
};

export const ROUND_UP_SOUNDS: ModeSounds<Happening<RoundUpWhat>> = {
  flocked: jingle(whistle, [10, 8], 0.08, background, 0.25),
  gilded: jingle(bell, [5, 8, 10, 12, 15, 17], 0.07, always),
  penned(key, event) {
    const degree = 4 + Math.min(GREAT_HAUL, event.amount);
    return jingle(marimba, [degree, degree + 2], 0.06, vital)(key, event);
  },
  gifted: jingle(reed, [3, 2, 0], 0.11, notable),
  trapped: jingle(banjo, [1, 8], 0.06, notable),
};

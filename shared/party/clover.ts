// The lucky clover, which the Cup gives to whoever keeps coming last.

import { type ModeId, modeOf } from "../modes/modes.ts";
import type { Player } from "../sim/world.ts";
import type { Party, Seat } from "./party.ts";
import { playerOf } from "./seats.ts";

/** By the length of the slump. Losing twice and then winning pays less than three middling rounds. */
const LUCK = [1, 1, 1.5, 2];

function luckOf({ cup }: Party, { entry }: Seat, mode: ModeId): number {
  const { isMinigame, sides } = modeOf(mode);
  if (!cup || cup.playOffs > 0 || !isMinigame || sides) return 1;
  return LUCK[Math.min(entry.slump, LUCK.length - 1)] ?? 1;
}

/** A seat as it enters a match, at the start or later. */
export const entrantOf = (party: Party, seat: Seat, mode: ModeId): Player => ({
  ...playerOf(seat),
  luck: luckOf(party, seat, mode),
});

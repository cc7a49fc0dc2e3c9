import type { Vec } from "../../math/vec.ts";
import type { Happening } from "../../sim/events.ts";
import type { Game } from "../../sim/game.ts";

export const turfTuning = {
  seconds: 40,
  /** A spider colours a strand by coming this near its middle, so stepping on and off does nothing. */
  brushReach: 24,
  assistReachFactor: 1.7,
  pot: {
    fromSeconds: 5,
    /** None comes too late to be reached. */
    untilSeconds: 38,
    /** For four players. Sixteen get them twice as often. */
    everySeconds: 4.5,
    fallSeconds: 0.7,
    reach: 48,
    /** It does not grow with the field, or a crowd would repaint the whole web every few seconds. */
    splashRadius: 185,
    most: { base: 1, perPlayer: 0.25 },
    /** Each pot is raffled. A spider has one share, and one more for each of these that it is behind. */
    arrearsPerShare: 8,
  },
  /** From then on, a splash that takes the lead is news. */
  climaxFromSeconds: 26,
} as const;

export interface Pot extends Vec {
  readonly landsAt: number;
}

export interface TurfState {
  pots: Pot[];
  potDueAt: number;
}

export type TurfNews = "coloured" | "stolen" | "potFell" | "splashed" | "overtook";
export type TurfEvent = Happening<TurfNews>;
export type TurfGame = Game<TurfState, TurfEvent>;

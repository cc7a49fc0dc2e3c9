// The timings that the casting setting lengthens, to make up for a TV that shows the game late.
import { TICK_SECONDS, ticks, tuning } from "./tuning.ts";
import type { World } from "./world.ts";

export const junctionHoldTicks = ({ setup }: World): number =>
  ticks((setup.casting ? tuning.casting : tuning.walk).junctionHoldSeconds);

export const warningTicks = ({ setup }: World, seconds: number): number =>
  ticks(seconds + (setup.casting ? tuning.casting.extraWarningSeconds : 0));

export const lateTurnLength = ({ setup }: World): number =>
  (setup.casting ? tuning.casting : tuning.walk).lateTurnLength;

/** The seconds that pass in a tick for what is not a creature, and so has no traits to slow it. */
export const tempoOf = ({ setup }: World): number => TICK_SECONDS * (setup.casting ? tuning.casting.speedFactor : 1);

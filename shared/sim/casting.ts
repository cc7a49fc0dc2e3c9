// The timings that the casting setting lengthens, to make up for a TV that shows the game late. Assist shares two.
// One player's own delay lengthens those two as well, and slows nothing down for the others.
import { TICK_SECONDS, ticks, tuning } from "./tuning.ts";
import type { Spider, World } from "./world.ts";

const turningOf = ({ setup }: World, { assisted }: Spider) =>
  setup.casting || assisted ? tuning.casting : tuning.walk;

export const junctionHoldTicks = (world: World, spider: Spider): number =>
  ticks(turningOf(world, spider).junctionHoldSeconds) + spider.delayTicks;

export const warningTicks = ({ setup }: World, seconds: number): number =>
  ticks(seconds + (setup.casting ? tuning.casting.extraWarningSeconds : 0));

export const lateTurnLength = (world: World, spider: Spider): number =>
  turningOf(world, spider).lateTurnLength + spider.delayTicks * TICK_SECONDS * tuning.walk.emptySpeed;

/** The seconds that pass in a tick for what is not a creature, and so has no traits to slow it. */
export const tempoOf = ({ setup }: World): number => TICK_SECONDS * (setup.casting ? tuning.casting.speedFactor : 1);

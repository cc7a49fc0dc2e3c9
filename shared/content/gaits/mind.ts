import { warningTicks } from "../../sim/casting.ts";
import type { Game, Intent } from "../../sim/game.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Bug } from "../../sim/world.ts";

export const WINDING_UP = "winding-up";

export function begin({ world }: Game, { mind }: Bug, activity: string, seconds: number): void {
  mind.activity = activity;
  mind.until = world.tick + (activity === WINDING_UP ? warningTicks(world, seconds) : ticks(seconds));
}

export const isDone = ({ world }: Game, { mind }: Bug): boolean => world.tick >= mind.until;

/** The bug walks along the web, on its course. */
export const onFoot = (bug: Bug, pace: number): Intent => ({ direction: bug.mind.course, pace, airborne: false });

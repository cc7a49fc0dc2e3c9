import { TICK_SECONDS } from "../../../shared/sim/tuning.ts";

const TICK_MS = TICK_SECONDS * 1000;
/** After a longer stall the game drops the time, because lurching through it would get spiders eaten. */
const MAX_CATCH_UP_MS = 250;

/** Turns the passing of real time into whole ticks. */
export class FixedStep {
  private lastAt: number | null = null;
  private owedMs = 0;

  /** How far it is from the last tick to the next, from 0 to 1. */
  get blend(): number {
    return this.owedMs / TICK_MS;
  }

  ticksDue(now: number): number {
    this.owedMs += Math.min(now - (this.lastAt ?? now), MAX_CATCH_UP_MS);
    this.lastAt = now;
    const due = Math.floor(this.owedMs / TICK_MS);
    this.owedMs -= due * TICK_MS;
    return due;
  }
}

import { ticks } from "../sim/tuning.ts";

/** Whatever has been spare for all of this long is not needed against jitter. */
const TRIAL_TICKS = ticks(0.75);
/** With more than this waiting, it hurries. */
const FAR_BEHIND = ticks(0.4);
const HURRY = 4;

/**
 * Decides how fast the ticks that have come are played. Running dry makes it wait, which adds just the delay that the
 * jitter needs, and what then proves spare is given back. So it needs no clock, and two clocks cannot drift apart.
 */
export class JitterBuffer {
  private leastWaiting = Infinity;
  private trialTicks = 0;
  private spare = 0;

  /** Call sixty times a second, with how many ticks are waiting. */
  ticksToPlay(waiting: number): number {
    this.leastWaiting = Math.min(this.leastWaiting, waiting);
    if (++this.trialTicks >= TRIAL_TICKS) {
      this.spare = this.leastWaiting - 1;
      this.leastWaiting = Infinity;
      this.trialTicks = 0;
    }
    if (waiting > FAR_BEHIND) return HURRY;
    if (this.spare <= 0 || waiting < 2) return Math.min(1, waiting);
    this.spare--;
    return 2;
  }
}

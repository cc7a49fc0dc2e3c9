/** As long as it takes a silent phone's spider to stop. */
const STALE_MS = 450;
/** No socket outlives a stall this long, so it is the phone's clock that has jumped. */
const CLOCK_JUMP_MS = 30_000;
/** A lateness that lasts becomes the new normal at this rate, for each command that is not part of a burst. */
const FORGIVENESS = { share: 0.25, longestGapMs: 200 };

/** Tells a stalled connection's backlog from fresh commands, by the phone's clock against the quickest yet seen. */
export class StaleCommandFilter {
  private bestLagMs = Infinity;
  private heardAt = 0;

  /** `excusedMs` is how long this page itself was stalled. The game stood still then, so that made nothing late. */
  isStale(sentAt: number, now: number, excusedMs = 0): boolean {
    const lagMs = now - sentAt;
    const forgiven = FORGIVENESS.share * Math.min(now - this.heardAt, FORGIVENESS.longestGapMs);
    this.heardAt = now;
    this.bestLagMs = lagMs - this.bestLagMs > CLOCK_JUMP_MS ? lagMs : Math.min(lagMs, this.bestLagMs + forgiven);
    return lagMs - this.bestLagMs > STALE_MS + excusedMs;
  }
}

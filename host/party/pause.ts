import type { Seat } from "./seats.ts";

export type PauseCause = "hidden" | "deserted" | "host" | Seat;

export interface PausedStage {
  readonly screen: "paused";
  readonly cause: PauseCause;
  /** Only a guest's pause has these, in milliseconds. It ends by itself unless somebody in charge takes it over. */
  readonly limit: { readonly from: number; readonly until: number } | null;
}

/** Before a match, and after a pause. */
export const COUNTDOWN_SECONDS = 3;
export const GUEST_PAUSE_MS = 10_000;
const GUESTS_WAIT = { leastMs: 60_000, timesTheStop: 9 };

export const endsByItself = (cause: PauseCause): boolean => cause === "hidden" || cause === "deserted";

/** When any guest may pause again, after one of them has from `from` until `now`. It keeps nine tenths for play. */
export function nextGuestPauseAt(from: number, now: number): number {
  const playsAt = now + COUNTDOWN_SECONDS * 1000;
  return playsAt + Math.max(GUESTS_WAIT.leastMs, GUESTS_WAIT.timesTheStop * (playsAt - from));
}

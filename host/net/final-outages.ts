import type { Outage } from "../../shared/browser/relay-socket.ts";

/** Trying again would not change these, for the host or for a screen that watches. */
export const FINAL_OUTAGES: readonly Outage[] = ["replaced", "outdated", "malformed"];

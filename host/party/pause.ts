import type { Seat } from "./seats.ts";

export type PauseCause = "hidden" | "deserted" | "host" | Seat;

export const endsByItself = (cause: PauseCause): boolean => cause === "hidden" || cause === "deserted";

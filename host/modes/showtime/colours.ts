import type { Mood } from "../../../shared/modes/showtime/state.ts";

/** The theatre's red, which everyone in the company wears somewhere. */
export const SCARLET = "#d6463f";

export const PINK = "#ff7fb0";

/** Pollen, and all that it does. */
export const MINT = "#5fe0c0";

export const MOOD_COLOURS: Record<Mood, string> = { bored: "#8fb4d9", flow: "#5fd16a", overwhelmed: "#ff6a5c" };

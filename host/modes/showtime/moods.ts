import type { Mood } from "../../../shared/content/modes/showtime/state.ts";

export const MOOD_WORDS: Record<Mood, string> = { bored: "Bored", flow: "In the flow", overwhelmed: "Swamped!" };

export const MOOD_COLOURS: Record<Mood, string> = { bored: "#8fb4d9", flow: "#5fd16a", overwhelmed: "#ff6a5c" };

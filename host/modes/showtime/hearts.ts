import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import type { HeartKind } from "./art/props.ts";

const { lives: MOST, edgeLives } = showTuning.star;

/** The star's row of hearts, which is the same on the field, the scoreboard and the results. */
export const heartsFor = (lives: number): HeartKind[] =>
  Array.from({ length: MOST }, (_, place) => (place >= lives ? "lost" : place < edgeLives ? "gold" : "spare"));

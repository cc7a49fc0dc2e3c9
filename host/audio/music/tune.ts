import type { DRUMS, Instrument } from "../instruments.ts";
import type { Key } from "./key.ts";

/**
 * One bar, with a word for each quaver: a degree of the scale starts a note, "-" holds it and "." rests.
 * Degrees run on below the tonic, so 0 is the seventh below and -1 the sixth. Where there is no pitch, "x" strikes.
 */
export type Beats = string;

/** The degree that its triad is built on, and its melody. */
type Bar = readonly [chord: number, melody: Beats];

export interface Tune {
  readonly key: Key;
  readonly quaversPerMinute: number;
  /** The share of a quaver by which each off-beat comes late. */
  readonly swing: number;
  /** They take turns with the melody. */
  readonly leads: readonly [Instrument, Instrument];
  readonly chords: { readonly instrument: Instrument; readonly pattern: Beats };
  /** Its degrees count from the root of the chord. */
  readonly bass: Beats;
  /** Each joins in at its urgency. */
  readonly drums: readonly (readonly [drum: keyof typeof DRUMS, urgency: number, pattern: Beats])[];
  readonly a: readonly Bar[];
  readonly b: readonly Bar[];
}

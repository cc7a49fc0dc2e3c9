import type { Happening } from "../../shared/sim/events.ts";
import type { ModeSounds } from "./effects.ts";
import type { Instrument } from "./instruments.ts";
import { phrase } from "./phrase.ts";

/** A happening's sound as a few notes of the tune's scale. */
export const jingle =
  (
    instrument: Instrument,
    degrees: readonly number[],
    stepSeconds: number,
    priority: number,
    gain = 0.4,
  ): ModeSounds<Happening>[string] =>
  (key) => ({
    priority,
    gapSeconds: 0.15,
    tones: phrase(key, instrument, degrees, { gain, stepSeconds }),
    isInKey: true,
  });

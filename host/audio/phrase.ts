import type { Instrument } from "./instruments.ts";
import { hzOf, inOctaveFrom, type Key, noteOf } from "./music/key.ts";
import type { Tone } from "./tone.ts";

/** A MIDI note. Phrases start from the tonic above it, so they are about as high in every key. */
const LOWEST_TONIC = 67;

interface Phrasing {
  readonly gain: number;
  readonly stepSeconds: number;
  readonly lastSeconds?: number;
}

/** Degrees of `key`, one after another. */
export function phrase(key: Key, instrument: Instrument, degrees: readonly number[], phrasing: Phrasing): Tone[] {
  const { gain, stepSeconds, lastSeconds = stepSeconds } = phrasing;
  const raised = { ...key, tonic: inOctaveFrom(LOWEST_TONIC, key.tonic) };
  return degrees.flatMap((degree, index) =>
    instrument(hzOf(noteOf(raised, degree)), index === degrees.length - 1 ? lastSeconds : stepSeconds).map((tone) => ({
      ...tone,
      gain: tone.gain * gain,
      delay: index * stepSeconds,
    })),
  );
}

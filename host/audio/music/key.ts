export interface Key {
  /** A MIDI note number. */
  readonly tonic: number;
  /** Seven steps, in semitones above the tonic. */
  readonly scale: readonly number[];
}

export const SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  harmonicMinor: [0, 2, 3, 5, 7, 8, 11],
  hijaz: [0, 1, 4, 5, 7, 8, 10],
} as const;

export const hzOf = (note: number): number => 440 * 2 ** ((note - 69) / 12);

/** Degree 1 is the tonic and 8 is the octave above it. They run on both ways. */
export function noteOf({ tonic, scale }: Key, degree: number): number {
  const octave = Math.floor((degree - 1) / scale.length);
  return tonic + 12 * octave + (scale[degree - 1 - octave * scale.length] ?? 0);
}

/** The same note, in the octave that starts at `lowest`. */
export const inOctaveFrom = (lowest: number, note: number): number => note - 12 * Math.floor((note - lowest) / 12);

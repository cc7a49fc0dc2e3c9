import { bass, DRUMS } from "../instruments.ts";
import type { Tone } from "../tone.ts";
import { hzOf, inOctaveFrom, noteOf } from "./key.ts";
import type { Beats, Tune } from "./tune.ts";

interface Intensity {
  /** No drums, and only the first bass note and chord of each bar. */
  readonly isSparse: boolean;
  readonly urgency: number;
}

/** The last section rests the melody. Its length is odd, so the leads swap parts each time round. */
const FORM = ["a", "a", "b", "a", "b", "a", "interlude"] as const;
/** Over the root of each chord, a note to every other quaver. */
const INTERLUDE_DEGREES = [1, 5, 3, 5];
const LEVELS = { lead: 1, chords: 0.27, bass: 0.75, drums: 0.6 };
/** MIDI notes. Keeping each part within one octave also makes its chords move by small steps. */
const LOWEST = { bass: 40, chords: 53, interlude: 64 };
const STRUM_SECONDS = 0.012;

const wordsOf = (pattern: Beats): string[] => pattern.split(" ");
const startsNote = (word: string): boolean => word !== "." && word !== "-";

/** The note that starts on `quaver`, if one does. */
function noteAt(pattern: Beats, quaver: number): { degree: number; quavers: number; isFirst: boolean } | null {
  const words = wordsOf(pattern);
  const word = words[quaver];
  if (word === undefined || !startsNote(word)) return null;
  let quavers = 1;
  while (words[quaver + quavers] === "-") quavers++;
  return { degree: Number(word), quavers, isFirst: words.findIndex(startsNote) === quaver };
}

function locate(tune: Tune, position: number) {
  const perBar = wordsOf(tune.bass).length;
  const bars = Math.floor(position / perBar);
  const section = Math.floor(bars / tune.a.length);
  const part = FORM[section % FORM.length];
  const [chord, melody] = (part === "b" ? tune.b : tune.a)[bars % tune.a.length] ?? [1, "."];
  const lead = tune.leads[section % 2 === 0 ? 0 : 1];
  return { quaver: position % perBar, chord, melody: part === "interlude" ? null : melody, lead };
}

const atLevel = (level: number, tones: readonly Tone[], delay = 0): Tone[] =>
  tones.map((tone) => ({ ...tone, gain: tone.gain * level, delay }));

/** All that starts on the quaver `position` quavers into the tune. */
export function tonesAt(tune: Tune, position: number, quaverSeconds: number, { isSparse, urgency }: Intensity): Tone[] {
  const { key, chords } = tune;
  const { quaver, chord, melody, lead } = locate(tune, position);
  const overRoot = (degree: number): number => noteOf(key, chord + degree - 1);
  const tones: Tone[] = [];

  if (melody) {
    const note = noteAt(melody, quaver);
    const accent = quaver === 0 ? 1 : 0.85;
    if (note) {
      tones.push(...atLevel(LEVELS.lead * accent, lead(hzOf(noteOf(key, note.degree)), note.quavers * quaverSeconds)));
    }
  } else if (quaver % 2 === 0) {
    const note = inOctaveFrom(LOWEST.interlude, overRoot(INTERLUDE_DEGREES[quaver / 2] ?? 1));
    tones.push(...atLevel(LEVELS.lead / 2, lead(hzOf(note), quaverSeconds)));
  }

  const low = noteAt(tune.bass, quaver);
  if (low && (low.isFirst || !isSparse)) {
    const hz = hzOf(inOctaveFrom(LOWEST.bass, overRoot(low.degree)));
    tones.push(...atLevel(LEVELS.bass, bass(hz, low.quavers * quaverSeconds)));
  }

  const strum = noteAt(chords.pattern, quaver);
  if (strum && (strum.isFirst || !isSparse)) {
    for (const [string, degree] of [1, 3, 5].entries()) {
      const hz = hzOf(inOctaveFrom(LOWEST.chords, overRoot(degree)));
      tones.push(
        ...atLevel(LEVELS.chords, chords.instrument(hz, strum.quavers * quaverSeconds), string * STRUM_SECONDS),
      );
    }
  }

  for (const [drum, joinsAt, pattern] of isSparse ? [] : tune.drums) {
    if (urgency >= joinsAt && noteAt(pattern, quaver)) tones.push(...atLevel(LEVELS.drums, DRUMS[drum]));
  }
  return tones;
}

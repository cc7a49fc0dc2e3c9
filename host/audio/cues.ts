import { bell, fiddle, flute, marimba, reed } from "./instruments.ts";
import { type Key, SCALES } from "./music/key.ts";
import { phrase } from "./phrase.ts";
import type { Tone } from "./tone.ts";

/** A fanfare is in the major, whatever the tune was. */
function fanfare({ tonic }: Key): Tone[] {
  const major = { tonic, scale: SCALES.major };
  const phrasing = { gain: 0.42, stepSeconds: 0.14, lastSeconds: 1.1 };
  return [
    ...phrase(major, fiddle, [1, 3, 5, 8, 5, 8], phrasing),
    ...phrase(major, fiddle, [-2, 1, 3, 5, 3, 5], phrasing),
    ...phrase(major, reed, [-6, -2, 1, 3, 1, 3], phrasing),
    ...phrase(major, bell, [8, 10, 12, 15, 12, 15], { ...phrasing, gain: 0.2 }),
  ];
}

/** A muted trombone, down by semitones. */
const LETDOWN: Tone[] = [294, 277, 262, 247].map((hz, index, notes) => {
  const isLast = index === notes.length - 1;
  return {
    wave: "sawtooth",
    hz: [hz, hz * 0.98],
    seconds: isLast ? 1 : 0.32,
    gain: 0.45,
    delay: index * 0.34,
    attackSeconds: 0.04,
    held: 0.7,
    cutoffHz: [450, 1600, 500],
    vibrato: { hz: 6, cents: isLast ? 45 : 8 },
  };
});

/** The sounds of the screens, as against those of the game. */
export const CUES = {
  count: (key) => phrase(key, flute, [5], { gain: 0.8, stepSeconds: 0.18 }),
  go: (key) => [1, 5, 8].flatMap((degree) => phrase(key, flute, [degree], { gain: 0.5, stepSeconds: 0.6 })),
  join: (key) => phrase(key, marimba, [3, 5, 8, 10], { gain: 0.5, stepSeconds: 0.07 }),
  menu: (key) => phrase(key, marimba, [8], { gain: 0.4, stepSeconds: 0.1 }),
  card: (key) => [
    { wave: "noise", hz: [1500, 5000], seconds: 0.16, gain: 0.5, attackSeconds: 0.05 },
    ...phrase(key, bell, [5, 12], { gain: 0.3, stepSeconds: 0.12 }),
  ],
  win: fanfare,
  lose: () => LETDOWN,
} as const satisfies Record<string, (key: Key) => Tone[]>;

export type SoundCue = keyof typeof CUES;

import type { Tone } from "./tone.ts";

/** Gives the tones of one note. Struck instruments ring for their own time, whatever `seconds` is. */
export type Instrument = (hz: number, seconds: number) => Tone[];

/** Keeps a high note from turning shrill. */
const bright = (hz: number): number => Math.min(hz, 9000);

export const marimba: Instrument = (hz) => [
  { wave: "sine", hz: [hz], seconds: 0.5, gain: 0.9 },
  { wave: "sine", hz: [hz * 4], seconds: 0.09, gain: 0.2 },
];

export const bell: Instrument = (hz) => [
  { wave: "sine", hz: [hz], seconds: 0.7, gain: 0.7 },
  { wave: "sine", hz: [hz * 2], seconds: 0.35, gain: 0.22 },
  { wave: "sine", hz: [hz * 3], seconds: 0.15, gain: 0.1 },
];

export const vibraphone: Instrument = (hz, seconds) => [
  { wave: "sine", hz: [hz], seconds: seconds + 0.7, gain: 0.7, vibrato: { hz: 4.5, cents: 6 } },
  { wave: "sine", hz: [hz * 4], seconds: 0.25, gain: 0.09 },
];

export const whistle: Instrument = (hz, seconds) => [
  { wave: "sine", hz: [hz], seconds, gain: 0.45, attackSeconds: 0.03, held: 0.6, vibrato: { hz: 5.5, cents: 14 } },
];

export const flute: Instrument = (hz, seconds) => [
  { wave: "triangle", hz: [hz], seconds, gain: 0.52, attackSeconds: 0.03, held: 0.65, vibrato: { hz: 5, cents: 10 } },
  { wave: "noise", hz: [hz * 3], seconds: 0.09, gain: 0.15, attackSeconds: 0.02 },
];

const bowedOrBlown =
  (wave: Tone["wave"], gain: number, harmonics: number): Instrument =>
  (hz, seconds) => [
    {
      wave,
      hz: [hz],
      seconds,
      gain,
      attackSeconds: 0.025,
      held: 0.65,
      cutoffHz: [bright(hz * harmonics)],
      vibrato: { hz: 5.5, cents: 10 },
    },
  ];

export const reed = bowedOrBlown("square", 0.35, 3.5);
export const fiddle = bowedOrBlown("sawtooth", 0.55, 4);

const plucked =
  (wave: Tone["wave"], gain: number, harmonics: number, seconds: number): Instrument =>
  (hz) => [{ wave, hz: [hz], seconds, gain, cutoffHz: [bright(hz * harmonics), hz * 1.5] }];

export const ukulele = plucked("sawtooth", 1, 5, 0.3);
export const harp = plucked("triangle", 0.9, 8, 0.8);
export const oud = plucked("sawtooth", 1.2, 7, 0.55);
export const banjo = plucked("square", 0.8, 9, 0.35);

export const pad: Instrument = (hz, seconds) => [
  { wave: "triangle", hz: [hz], seconds: seconds + 0.15, gain: 0.5, attackSeconds: 0.08, held: 0.55 },
];

/** With overtones, because a TV's speakers cannot play the note itself. */
export const bass: Instrument = (hz, seconds) => [
  { wave: "sine", hz: [hz], seconds: seconds + 0.08, gain: 0.55, attackSeconds: 0.01, held: 0.3 },
  { wave: "square", hz: [hz], seconds: seconds + 0.08, gain: 0.3, attackSeconds: 0.01, cutoffHz: [hz * 9, hz * 3] },
];

export const DRUMS = {
  kick: [{ wave: "sine", hz: [170, 70, 50], seconds: 0.16, gain: 1 }],
  tom: [{ wave: "sine", hz: [210, 130, 110], seconds: 0.22, gain: 0.9 }],
  snare: [
    { wave: "noise", hz: [2400], seconds: 0.13, gain: 1.3 },
    { wave: "triangle", hz: [240, 180], seconds: 0.07, gain: 0.4 },
  ],
  rim: [{ wave: "noise", hz: [3200], seconds: 0.05, gain: 1.3 }],
  shaker: [{ wave: "noise", hz: [7000], seconds: 0.07, gain: 0.45, attackSeconds: 0.015 }],
  block: [{ wave: "sine", hz: [1150, 1000], seconds: 0.05, gain: 0.55 }],
  drip: [{ wave: "sine", hz: [600, 1500], seconds: 0.07, gain: 0.4 }],
} as const satisfies Record<string, readonly Tone[]>;

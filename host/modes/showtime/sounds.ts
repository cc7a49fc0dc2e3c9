import type { ShowHappening } from "../../../shared/modes/showtime/state.ts";
import type { ModeSounds } from "../../audio/effects.ts";
import { fiddle, flute, marimba, reed } from "../../audio/instruments.ts";
import { phrase } from "../../audio/phrase.ts";
import type { Tone } from "../../audio/tone.ts";
import { PRIORITY } from "../../audio/voices.ts";

const { background, routine, notable, vital } = PRIORITY;

const CLAPS = 26;

const cymbal = (seconds: number, delay = 0): Tone[] => [{ wave: "noise", hz: [7000, 4500], seconds, gain: 0.8, delay }];
const bassDrum = (seconds: number, delay = 0): Tone[] => [
  { wave: "triangle", hz: [200, 75, 55], seconds, gain: 0.6, delay },
  { wave: "noise", hz: [900, 180], seconds, gain: 1.1, delay },
];
/** It swells and fades. The sines scatter the claps in pitch and time, so that they make no beat. */
const APPLAUSE: Tone[] = Array.from({ length: CLAPS }, (_, clap) => ({
  wave: "noise",
  hz: [1700 + 700 * Math.sin(clap * 2.4)],
  seconds: 0.07,
  gain: 0.3 + 0.7 * Math.sin((Math.PI * clap) / CLAPS),
  delay: clap * 0.045 + 0.02 * Math.sin(clap * clap),
}));

export const SHOWTIME_SOUNDS: ModeSounds<ShowHappening> = {
  released: () => ({
    priority: notable,
    gapSeconds: 0.12,
    tones: [
      { wave: "noise", hz: [1800], seconds: 0.03, gain: 0.6 },
      { wave: "sine", hz: [480, 1350], seconds: 0.24, gain: 0.4, attackSeconds: 0.02, held: 0.55 },
    ],
  }),
  outvoted: () => ({
    priority: routine,
    gapSeconds: 0.3,
    tones: [{ wave: "square", hz: [196, 175], seconds: 0.16, gain: 0.2, held: 0.6, cutoffHz: [850] }],
  }),
  unseated: () => ({
    priority: routine,
    gapSeconds: 0.3,
    tones: [{ wave: "sine", hz: [900, 320], seconds: 0.25, gain: 0.25, held: 0.6, vibrato: { hz: 16, cents: 80 } }],
  }),
  swung: () => ({
    priority: background,
    gapSeconds: 0.2,
    tones: [{ wave: "noise", hz: [900, 3200], seconds: 0.18, gain: 0.4, attackSeconds: 0.06 }],
  }),
  picked: (key) => ({
    priority: routine,
    gapSeconds: 0.2,
    tones: phrase(key, marimba, [8, 12], { gain: 0.3, stepSeconds: 0.05 }),
    isInKey: true,
  }),
  onEdge: () => ({
    priority: notable,
    gapSeconds: 3,
    tones: [{ wave: "noise", hz: [600, 1500], seconds: 0.5, gain: 0.7, attackSeconds: 0.3, delay: 0.3 }],
  }),
  spared: () => ({
    priority: notable,
    gapSeconds: 1,
    tones: [{ wave: "sine", hz: [1500, 2100, 900], seconds: 0.45, gain: 0.25, held: 0.6, delay: 0.15 }],
  }),
  blocked: () => ({
    priority: routine,
    gapSeconds: 0.12,
    tones: [
      { wave: "triangle", hz: [1500, 1400], seconds: 0.14, gain: 0.25 },
      { wave: "noise", hz: [3000], seconds: 0.03, gain: 0.4 },
    ],
  }),
  lastCall: (key) => ({
    priority: vital,
    gapSeconds: 2,
    tones: phrase(key, marimba, [15, 12, 15, 12, 15, 12], { gain: 0.6, stepSeconds: 0.16 }),
    isInKey: true,
  }),
  ripened: (key) => ({
    priority: background,
    gapSeconds: 0.45,
    tones: phrase(key, marimba, [5, 10], { gain: 0.16, stepSeconds: 0.06 }),
    isInKey: true,
  }),
  starFired: () => ({
    priority: background,
    gapSeconds: 0.15,
    tones: [{ wave: "square", hz: [1250, 620], seconds: 0.05, gain: 0.08, cutoffHz: [2800] }],
  }),
  bugFired: () => ({
    priority: background,
    gapSeconds: 0.17,
    tones: [{ wave: "triangle", hz: [360, 560, 300], seconds: 0.08, gain: 0.18 }],
  }),
  zapped: () => ({
    priority: routine,
    gapSeconds: 0.35,
    tones: [
      {
        wave: "sawtooth",
        hz: [880, 220, 200],
        seconds: 0.35,
        gain: 0.24,
        held: 0.5,
        cutoffHz: [3800, 1400],
        vibrato: { hz: 55, cents: 350 },
      },
      { wave: "noise", hz: [4800], seconds: 0.25, gain: 0.3 },
    ],
  }),
  hatched: () => ({
    priority: routine,
    gapSeconds: 0.3,
    tones: [
      { wave: "noise", hz: [3200], seconds: 0.025, gain: 0.55 },
      { wave: "sine", hz: [1100, 1700, 1400], seconds: 0.1, gain: 0.18, held: 0.4, delay: 0.05 },
    ],
  }),
  popped: () => ({
    priority: routine,
    gapSeconds: 0.11,
    tones: [
      { wave: "sine", hz: [380, 1050], seconds: 0.055, gain: 0.3 },
      { wave: "noise", hz: [2000], seconds: 0.025, gain: 0.3 },
    ],
  }),
  grazed: () => ({
    priority: background,
    gapSeconds: 0.16,
    tones: [
      { wave: "noise", hz: [4200, 7500], seconds: 0.08, gain: 0.25, attackSeconds: 0.02 },
      { wave: "sine", hz: [2100, 2500], seconds: 0.05, gain: 0.07 },
    ],
  }),
  fed: (key) => ({
    priority: routine,
    gapSeconds: 0.2,
    tones: phrase(key, flute, [12, 15], { gain: 0.25, stepSeconds: 0.05 }),
    isInKey: true,
  }),
  poweredUp: (key) => ({
    priority: notable,
    gapSeconds: 0.5,
    tones: phrase(key, reed, [1, 3, 5, 8, 10, 12], { gain: 0.6, stepSeconds: 0.055, lastSeconds: 0.22 }),
    isInKey: true,
  }),
  extraLife: (key) => ({
    priority: vital,
    gapSeconds: 0.5,
    tones: phrase(key, reed, [5, 8, 12, 10, 15], { gain: 0.6, stepSeconds: 0.09, lastSeconds: 0.3 }),
    isInKey: true,
  }),
  bombed: () => ({ priority: vital, gapSeconds: 0.6, tones: [...bassDrum(0.9), ...cymbal(1)] }),
  starHit: () => ({
    priority: vital,
    gapSeconds: 0.4,
    tones: [
      ...bassDrum(0.2),
      {
        wave: "sawtooth",
        hz: [620, 880, 240],
        seconds: 0.45,
        gain: 0.4,
        held: 0.6,
        cutoffHz: [2600, 900],
        vibrato: { hz: 12, cents: 90 },
      },
    ],
  }),
  yawned: () => ({
    priority: notable,
    gapSeconds: 2,
    tones: [
      {
        wave: "sawtooth",
        hz: [210, 330, 260, 150],
        seconds: 1.1,
        gain: 0.3,
        attackSeconds: 0.2,
        held: 0.7,
        cutoffHz: [500, 1500, 900, 350],
      },
    ],
  }),
  inFlow: () => ({ priority: notable, gapSeconds: 2, tones: APPLAUSE }),
  panicked: () => ({
    priority: notable,
    gapSeconds: 1.2,
    tones: [
      {
        wave: "triangle",
        hz: [700, 1150],
        seconds: 0.55,
        gain: 0.38,
        attackSeconds: 0.03,
        held: 0.7,
        vibrato: { hz: 13, cents: 260 },
      },
    ],
  }),
  bossArrived: (key) => ({
    priority: vital,
    gapSeconds: 2,
    tones: [
      ...bassDrum(0.3),
      ...bassDrum(0.9, 0.6),
      ...cymbal(1, 0.6),
      ...phrase(key, fiddle, [-1, -2, -4, -8], { gain: 0.6, stepSeconds: 0.2, lastSeconds: 0.9 }),
      ...phrase(key, reed, [-8, -9, -11, -15], { gain: 0.5, stepSeconds: 0.2, lastSeconds: 0.9 }),
    ],
    isInKey: true,
  }),
  bossHit: () => ({
    priority: background,
    gapSeconds: 0.13,
    tones: [
      { wave: "triangle", hz: [290, 190], seconds: 0.055, gain: 0.2 },
      { wave: "noise", hz: [1100], seconds: 0.03, gain: 0.2 },
    ],
  }),
  bossFell: () => ({
    priority: vital,
    gapSeconds: 2,
    tones: [
      { wave: "sine", hz: [1700, 1100, 260], seconds: 0.8, gain: 0.4, held: 0.85, vibrato: { hz: 9, cents: 50 } },
      ...bassDrum(0.7, 0.8),
      ...cymbal(1, 0.8),
    ],
  }),
};

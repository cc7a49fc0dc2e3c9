import type { BlightHappening } from "../../../shared/modes/blight/state.ts";
import type { ModeSounds } from "../../audio/effects.ts";
import { bell, fiddle, harp, marimba } from "../../audio/instruments.ts";
import { phrase } from "../../audio/phrase.ts";
import type { Tone } from "../../audio/tone.ts";
import { PRIORITY } from "../../audio/voices.ts";

const { background, routine, notable, vital, always } = PRIORITY;

const boom = (seconds: number, gain: number): Tone[] => [
  { wave: "triangle", hz: [220, 80, 50], seconds, gain: gain * 0.7, held: 0.15 },
  { wave: "noise", hz: [1200, 350, 160], seconds, gain: gain * 1.5, held: 0.15 },
];
const woodTaps = (pitches: readonly number[], gain: number): Tone[] =>
  pitches.map((hz, index) => ({ wave: "triangle", hz: [hz, hz * 0.7], seconds: 0.07, gain, delay: index * 0.07 }));
const bubbles = (pitches: readonly number[]): Tone[] =>
  pitches.map((hz, index) => ({
    wave: "sine",
    hz: [hz, hz * 2.2],
    seconds: 0.09,
    gain: 0.35,
    delay: 0.1 + index * 0.08,
  }));

export const BLIGHT_SOUNDS: ModeSounds<BlightHappening> = {
  built: (key) => ({
    priority: notable,
    gapSeconds: 0.15,
    tones: [...woodTaps([330, 330], 0.35), ...phrase(key, marimba, [1, 3, 5, 8], { gain: 0.33, stepSeconds: 0.07 })],
    isInKey: true,
  }),
  ruined: () => ({
    priority: notable,
    gapSeconds: 0.35,
    tones: [{ wave: "noise", hz: [2600, 500], seconds: 0.3, gain: 1 }, ...woodTaps([520, 390, 440, 260, 190], 0.5)],
  }),
  spat: () => ({
    priority: background,
    gapSeconds: 0.13,
    tones: [
      { wave: "triangle", hz: [950, 420], seconds: 0.05, gain: 0.14 },
      { wave: "noise", hz: [3200], seconds: 0.025, gain: 0.15 },
    ],
  }),
  splat: () => ({
    priority: background,
    gapSeconds: 0.11,
    tones: [
      { wave: "noise", hz: [1500, 450], seconds: 0.07, gain: 0.4 },
      { wave: "sine", hz: [330, 130], seconds: 0.07, gain: 0.17 },
    ],
  }),
  stomped: () => ({ priority: routine, gapSeconds: 0.1, tones: boom(0.13, 0.4) }),
  stompedTogether: (key) => ({
    priority: routine,
    gapSeconds: 0.14,
    tones: [...boom(0.18, 0.45), ...phrase(key, marimba, [1, 5], { gain: 0.2, stepSeconds: 0.05 })],
    isInKey: true,
  }),
  trickled: () => ({
    priority: background,
    gapSeconds: 0.6,
    tones: [{ wave: "sine", hz: [800, 1700], seconds: 0.07, gain: 0.15 }],
  }),
  mined: (key) => ({
    priority: notable,
    gapSeconds: 0.3,
    tones: [
      { wave: "noise", hz: [5000], seconds: 0.04, gain: 0.7 },
      ...phrase(key, bell, [8, 12, 15], { gain: 0.35, stepSeconds: 0.08 }),
    ],
    isInKey: true,
  }),
  dismantled: () => ({ priority: routine, gapSeconds: 0.25, tones: woodTaps([620, 490, 370], 0.4) }),
  repaired: (key) => ({
    priority: background,
    gapSeconds: 0.45,
    tones: phrase(key, harp, [3, 5], { gain: 0.2, stepSeconds: 0.06 }),
    isInKey: true,
  }),
  lobbed: () => ({
    priority: routine,
    gapSeconds: 0.5,
    tones: [
      { wave: "triangle", hz: [150, 340], seconds: 0.1, gain: 0.4 },
      { wave: "sine", hz: [800, 1500, 1250], seconds: 0.45, gain: 0.08, attackSeconds: 0.08, held: 0.5 },
    ],
  }),
  shelled: () => ({ priority: notable, gapSeconds: 0.25, tones: boom(0.4, 0.65) }),
  intercepted: () => ({
    priority: routine,
    gapSeconds: 0.2,
    tones: [
      { wave: "noise", hz: [3600, 1800], seconds: 0.08, gain: 0.6 },
      { wave: "triangle", hz: [1300, 2100], seconds: 0.14, gain: 0.25 },
    ],
  }),
  dodged: () => ({
    priority: background,
    gapSeconds: 0.5,
    tones: [{ wave: "sine", hz: [420, 300, 680], seconds: 0.18, gain: 0.16, attackSeconds: 0.03, held: 0.4 }],
  }),
  nestHit: () => ({
    priority: vital,
    gapSeconds: 0.6,
    tones: [
      ...boom(0.2, 0.5),
      { wave: "square", hz: [622, 587], seconds: 0.12, gain: 0.26, held: 0.6, cutoffHz: [2200] },
      { wave: "square", hz: [440, 415], seconds: 0.22, gain: 0.26, held: 0.6, cutoffHz: [1800], delay: 0.14 },
    ],
  }),
  gnawed: () => ({
    priority: notable,
    gapSeconds: 0.5,
    tones: [0, 0.11, 0.22].map((delay): Tone => ({ wave: "noise", hz: [2600, 900], seconds: 0.06, gain: 0.7, delay })),
  }),
  nestMends: (key) => ({
    priority: routine,
    gapSeconds: 2,
    tones: phrase(key, harp, [1, 3, 5, 8], { gain: 0.25, stepSeconds: 0.12 }),
    isInKey: true,
  }),
  queenRose: (key) => ({
    priority: always,
    gapSeconds: 2,
    tones: [
      {
        wave: "sawtooth",
        hz: [70, 190, 60],
        seconds: 1.5,
        gain: 0.35,
        held: 0.6,
        cutoffHz: [500, 1600],
        vibrato: { hz: 17, cents: 180 },
      },
      ...phrase(key, fiddle, [1, 0, -1, -2], { gain: 0.4, stepSeconds: 0.28, lastSeconds: 0.8 }),
    ],
    isInKey: true,
  }),
  hatched: () => ({ priority: routine, gapSeconds: 1, tones: bubbles([260, 340, 300]) }),
  queenDied: () => ({ priority: always, gapSeconds: 1, tones: [...boom(1, 0.8), ...bubbles([200, 280, 380, 520])] }),
  nestStrikes: (key) => ({
    priority: always,
    gapSeconds: 1,
    tones: [
      ...boom(1.3, 1),
      { wave: "noise", hz: [500, 6000], seconds: 0.7, gain: 0.8, attackSeconds: 0.1, held: 0.4 },
      ...[-6, -2, 1].flatMap((degree) =>
        phrase(key, fiddle, [degree, degree + 7], { gain: 0.4, stepSeconds: 0.16, lastSeconds: 0.9 }),
      ),
    ],
    isInKey: true,
  }),
  erupted: () => ({
    priority: notable,
    gapSeconds: 0.8,
    tones: [
      { wave: "noise", hz: [250, 1100, 400], seconds: 0.6, gain: 1.1, attackSeconds: 0.08, held: 0.4 },
      ...bubbles([170, 240, 200, 310, 260]),
    ],
  }),
  sourceDied: (key) => ({
    priority: vital,
    gapSeconds: 0.5,
    tones: [
      ...boom(0.6, 0.6),
      {
        wave: "sawtooth",
        hz: [420, 70],
        seconds: 0.6,
        gain: 0.25,
        held: 0.4,
        cutoffHz: [1600, 400],
        vibrato: { hz: 22, cents: 200 },
      },
      ...phrase(key, bell, [1, 5, 8, 12, 15], { gain: 0.4, stepSeconds: 0.11 }),
    ],
    isInKey: true,
  }),
  swarm: () => ({
    priority: vital,
    gapSeconds: 2,
    tones: [147, 156, 220].map(
      (hz): Tone => ({
        wave: "sawtooth",
        hz: [hz, hz * 1.5, hz * 1.33],
        seconds: 1.1,
        gain: 0.2,
        attackSeconds: 0.3,
        held: 0.7,
        cutoffHz: [700, 2200],
        vibrato: { hz: hz / 8, cents: 60 },
      }),
    ),
  }),
};

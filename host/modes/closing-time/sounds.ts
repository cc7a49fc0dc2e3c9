import type { ShopHappening } from "../../../shared/modes/closing-time/state.ts";
import type { ModeSounds } from "../../audio/effects.ts";
import { bell, flute, harp, marimba, reed, vibraphone } from "../../audio/instruments.ts";
import { phrase } from "../../audio/phrase.ts";
import type { Tone } from "../../audio/tone.ts";
import { PRIORITY } from "../../audio/voices.ts";

const { background, routine, notable, vital } = PRIORITY;

/** Metal or glass: an overtone that is out of tune keeps it from sounding like a note. */
const clinks = (pitches: readonly number[], stepSeconds: number, gain: number): Tone[] =>
  pitches.flatMap((hz, index) => [
    { wave: "sine", hz: [hz], seconds: 0.26, gain, delay: index * stepSeconds },
    { wave: "sine", hz: [hz * 2.76], seconds: 0.1, gain: gain / 3, delay: index * stepSeconds },
  ]);

const honk = (delay: number, seconds: number): Tone[] =>
  [311, 392].map((hz) => ({ wave: "sawtooth", hz: [hz], seconds, gain: 0.2, held: 0.8, cutoffHz: [1500], delay }));

export const CLOSING_TIME_SOUNDS: ModeSounds<ShopHappening> = {
  entered: () => ({ priority: routine, gapSeconds: 0.9, tones: clinks([1760, 2090, 1760, 2090], 0.07, 0.13) }),
  grabbed: () => ({
    priority: background,
    gapSeconds: 0.25,
    tones: [
      { wave: "noise", hz: [1400, 3000], seconds: 0.06, gain: 0.3 },
      { wave: "triangle", hz: [420, 560], seconds: 0.06, gain: 0.15 },
    ],
  }),
  sold: () => ({
    priority: vital,
    gapSeconds: 0.45,
    tones: [
      { wave: "noise", hz: [1900], seconds: 0.05, gain: 0.8 },
      ...clinks([2350, 2490], 0.06, 0.2),
      { wave: "square", hz: [311, 294, 208], seconds: 0.34, gain: 0.22, held: 0.6, cutoffHz: [1200, 600], delay: 0.16 },
    ],
  }),
  shooed: () => ({
    priority: notable,
    gapSeconds: 0.14,
    tones: [
      { wave: "noise", hz: [900, 3200], seconds: 0.14, gain: 0.7, attackSeconds: 0.03 },
      { wave: "triangle", hz: [440, 700, 1400], seconds: 0.22, gain: 0.42, held: 0.5 },
    ],
  }),
  stunned: () => ({
    priority: routine,
    gapSeconds: 0.25,
    tones: [
      { wave: "triangle", hz: [560, 280], seconds: 0.09, gain: 0.45 },
      {
        wave: "sine",
        hz: [1500, 1250],
        seconds: 0.35,
        gain: 0.13,
        held: 0.4,
        delay: 0.07,
        vibrato: { hz: 11, cents: 220 },
      },
    ],
  }),
  bumped: () => ({
    priority: routine,
    gapSeconds: 0.25,
    tones: [
      { wave: "triangle", hz: [240, 130], seconds: 0.1, gain: 0.4 },
      { wave: "noise", hz: [600], seconds: 0.05, gain: 0.4 },
    ],
  }),
  dashed: () => ({
    priority: routine,
    gapSeconds: 0.14,
    tones: [
      { wave: "noise", hz: [700, 3800, 2000], seconds: 0.2, gain: 0.9, attackSeconds: 0.03, held: 0.3 },
      { wave: "sine", hz: [260, 640], seconds: 0.14, gain: 0.2 },
    ],
  }),
  noCharge: () => ({
    priority: routine,
    gapSeconds: 0.35,
    tones: [
      { wave: "noise", hz: [900, 400], seconds: 0.12, gain: 0.4 },
      { wave: "square", hz: [190, 120], seconds: 0.14, gain: 0.16, held: 0.4, cutoffHz: [700] },
    ],
  }),
  charged: (key) => ({
    priority: notable,
    gapSeconds: 0.15,
    tones: phrase(key, marimba, [5, 12], { gain: 0.35, stepSeconds: 0.06 }),
    isInKey: true,
  }),
  spedUp: (key) => ({
    priority: notable,
    gapSeconds: 0.4,
    tones: phrase(key, flute, [1, 3, 5, 8, 10, 12, 15], { gain: 0.55, stepSeconds: 0.04, lastSeconds: 0.16 }),
    isInKey: true,
  }),
  burst: () => ({
    priority: vital,
    gapSeconds: 0.35,
    tones: [
      { wave: "triangle", hz: [300, 80], seconds: 0.35, gain: 0.65 },
      { wave: "noise", hz: [500, 4200], seconds: 0.45, gain: 1.2, held: 0.25 },
    ],
  }),
  smashed: () => ({
    priority: notable,
    gapSeconds: 0.18,
    tones: [
      { wave: "noise", hz: [3400, 900], seconds: 0.22, gain: 1 },
      { wave: "triangle", hz: [230, 100], seconds: 0.13, gain: 0.45 },
      ...clinks([2700, 1900, 3100, 2300], 0.045, 0.12),
    ],
  }),
  restocked: (key) => ({
    priority: background,
    gapSeconds: 0.6,
    tones: phrase(key, harp, [1, -2], { gain: 0.2, stepSeconds: 0.08 }),
    isInKey: true,
  }),
  periodBegan: (key) => ({
    priority: vital,
    gapSeconds: 1,
    tones: phrase(key, vibraphone, [1, 3, 5, 8], { gain: 0.45, stepSeconds: 0.17 }),
    isInKey: true,
  }),
  coachCame: () => ({
    priority: vital,
    gapSeconds: 1,
    tones: [...honk(0, 0.16), ...honk(0.24, 0.55)],
  }),
  highFived: () => ({
    priority: notable,
    gapSeconds: 0.3,
    tones: [
      { wave: "noise", hz: [1500, 1100], seconds: 0.03, gain: 0.9 },
      { wave: "noise", hz: [2200, 1300], seconds: 0.11, gain: 1.1, delay: 0.02 },
    ],
  }),
  starLost: (key) => ({
    priority: vital,
    gapSeconds: 1,
    tones: phrase(key, reed, [5, 4, 2, 0], { gain: 0.5, stepSeconds: 0.16, lastSeconds: 0.5 }),
    isInKey: true,
  }),
  lastOrders: () => ({ priority: vital, gapSeconds: 1, tones: clinks(Array(12).fill(1320), 0.09, 0.22) }),
  bestPassed: (key) => ({
    priority: vital,
    gapSeconds: 1,
    tones: phrase(key, bell, [1, 3, 5, 8, 10, 15], { gain: 0.4, stepSeconds: 0.1 }),
    isInKey: true,
  }),
  saleBegan: (key) => ({
    priority: vital,
    gapSeconds: 1,
    tones: phrase(key, bell, [12, 10, 12, 10, 12, 15], { gain: 0.4, stepSeconds: 0.09 }),
    isInKey: true,
  }),
};

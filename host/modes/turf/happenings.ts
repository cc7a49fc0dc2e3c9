// The picture and the sound of each thing that happens in Turf.

import { type TurfEvent, type TurfGame, turfTuning } from "../../../shared/modes/turf/state.ts";
import { msg } from "../../../shared/words/message.ts";
import type { ModeSounds } from "../../audio/effects.ts";
import { banjo, marimba, reed } from "../../audio/instruments.ts";
import { jingle } from "../../audio/jingle.ts";
import type { Tone } from "../../audio/tone.ts";
import { PRIORITY } from "../../audio/voices.ts";
import { animation, type Cue, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { easeOut } from "../../view/frame.ts";
import { GOLD, PAPER } from "../../view/paper/palette.ts";
import { SPLAT_RADIUS, splat } from "./art.ts";

/** It bursts out over the silk, and shrinks away to show what it has coloured. */
const splashOf = (team: string): Cue =>
  animation(0.55, ({ layers }, at, age) => {
    const size = easeOut(Math.min(1, 3 * age)) * Math.min(1, 4 * (1 - age));
    layers.fixtures.draw(splat(team), at, {
      scale: (size * turfTuning.pot.splashRadius) / SPLAT_RADIUS,
      rotation: at.x,
    });
  });

export const TURF_CUES: Cues<TurfGame, TurfEvent> = {
  coloured: () => [],
  stolen: () => [],
  potFell: () => [],
  splashed: ({ player }, { world }) => [
    ...world.spiders.filter((spider) => spider.player === player).map(({ team }) => splashOf(team)),
    word(msg("turf.field.splash"), PAPER, 2),
  ],
  overtook: () => [{ kind: "shake" }, word(msg("turf.field.lead"), GOLD, 2.2)],
};

const { routine, notable, vital, always } = PRIORITY;

const WHISTLE_DOWN: Tone[] = [
  { wave: "sine", hz: [1700, 700], seconds: 0.6, gain: 0.18, attackSeconds: 0.05, held: 0.7 },
  { wave: "triangle", hz: [420, 300], seconds: 0.12, gain: 0.45, delay: turfTuning.pot.fallSeconds },
];
const SPLOSH: Tone[] = [
  { wave: "sine", hz: [240, 60], seconds: 0.22, gain: 0.7 },
  { wave: "noise", hz: [700, 3000, 900], seconds: 0.42, gain: 1, attackSeconds: 0.02, held: 0.2 },
  { wave: "sine", hz: [500, 1300], seconds: 0.08, gain: 0.3, delay: 0.24 },
];

export const TURF_SOUNDS: ModeSounds<TurfEvent> = {
  coloured: jingle(marimba, [5], 0.06, routine, 0.28),
  stolen: jingle(banjo, [5, 8], 0.06, routine, 0.28),
  potFell: () => ({ priority: notable, gapSeconds: 0.5, tones: WHISTLE_DOWN }),
  splashed: () => ({ priority: vital, gapSeconds: 0.15, tones: SPLOSH }),
  overtook: jingle(reed, [5, 7, 8, 12], 0.09, always, 0.55),
};

// The picture and the sound of each thing that happens in Hot Spark.

import { TURN } from "../../../shared/math/angle.ts";
import { advance } from "../../../shared/math/vec.ts";
import type { SparkTypes } from "../../../shared/modes/hot-spark/mode.ts";
import type { SparkGame } from "../../../shared/modes/hot-spark/state.ts";
import { msg } from "../../../shared/words/message.ts";
import type { ModeSounds } from "../../audio/effects.ts";
import { marimba, reed } from "../../audio/instruments.ts";
import { jingle } from "../../audio/jingle.ts";
import type { Tone } from "../../audio/tone.ts";
import { PRIORITY } from "../../audio/voices.ts";
import { animation, burst, type Cue, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { atAngle, easeOut } from "../../view/frame.ts";
import { GOLD, PAPER } from "../../view/paper/palette.ts";
import { BANG, PUFF } from "./art.ts";
import { SMOKE } from "./sparks.ts";

type SparkEvent = SparkTypes["happening"];

const PUFFS = 9;

const explosion = (size: number): Cue =>
  animation(0.9, ({ layers, creatureScale, isCalm }, at, age) => {
    const scale = size * creatureScale;
    for (let puff = 0; puff < PUFFS; puff++)
      layers.aims.draw(PUFF, advance(at, atAngle((puff * TURN) / PUFFS), 210 * scale * easeOut(age)), {
        scale: 1.7 * scale * (1 - age * age),
        rotation: puff + age,
        tint: SMOKE,
      });
    const swell = isCalm ? 0.8 : 1.3 * easeOut(Math.min(1, 6 * age));
    layers.aims.draw(BANG, at, { scale: scale * swell * Math.min(1, 2.5 * (1 - age)) });
  });

export const SPARK_CUES: Cues<SparkGame, SparkEvent> = {
  dealt: (_event, { world }) => [
    word(world.mode.round > 0 ? msg("hot-spark.field.leader") : msg("hot-spark.field.catch"), PAPER, 1.6),
  ],
  lastDealt: () => [word(msg("hot-spark.field.last"), GOLD, 2)],
  passed: () => [],
  caught: () => [burst(10, GOLD)],
  ticked: () => [],
  dashed: () => [],
  popped({ amount }, { world }) {
    const isLast = world.mode.popsAt <= world.tick;
    const cues = [
      explosion(isLast ? 1.35 : 1),
      word(msg("hot-spark.field.pop", { points: Math.round(amount) }), PAPER, 2.6),
    ];
    return isLast ? [...cues, { kind: "shake" }] : cues;
  },
};

const { routine, notable, vital, always } = PRIORITY;

const FALL: Tone[] = [{ wave: "sine", hz: [1900, 1300, 600], seconds: 1, gain: 0.25, attackSeconds: 0.1, held: 0.8 }];
const YELP: Tone[] = [
  { wave: "square", hz: [520, 1300], seconds: 0.14, gain: 0.16, held: 0.6, cutoffHz: [2600], delay: 0.15 },
  { wave: "noise", hz: [6000, 4000], seconds: 0.35, gain: 0.5, delay: 0.15 },
];
const WHOOSH: Tone[] = [{ wave: "noise", hz: [700, 3200], seconds: 0.2, gain: 0.5, attackSeconds: 0.04 }];
/** A bang, and a slide whistle for the flight. */
const POP: Tone[] = [
  { wave: "noise", hz: [2200, 500, 160], seconds: 0.55, gain: 1.2 },
  { wave: "triangle", hz: [280, 70, 45], seconds: 0.35, gain: 0.7 },
  { wave: "sine", hz: [500, 1700, 420], seconds: 0.65, gain: 0.25, held: 0.8, delay: 0.12 },
];

export const SPARK_SOUNDS: ModeSounds<SparkEvent> = {
  dealt: () => ({ priority: vital, gapSeconds: 0.5, tones: FALL }),
  lastDealt: jingle(reed, [5, 4, 3, 2, 1], 0.16, always, 0.55),
  passed: jingle(marimba, [8, 12], 0.06, vital, 0.5),
  caught: () => ({ priority: notable, gapSeconds: 0.2, tones: YELP }),
  ticked: (_key, { amount }) => ({
    priority: vital,
    gapSeconds: 0.05,
    tones: [{ wave: "triangle", hz: [700 + 900 * amount * amount], seconds: 0.05, gain: 0.15 + 0.3 * amount }],
    isInKey: true,
  }),
  popped: () => ({ priority: always, gapSeconds: 0.5, tones: POP }),
  dashed: () => ({ priority: routine, gapSeconds: 0.12, tones: WHOOSH }),
};

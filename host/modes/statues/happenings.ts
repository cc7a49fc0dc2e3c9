// The picture and the sound of each thing that happens in Statues.

import { distance, mix, towards } from "../../../shared/math/vec.ts";
import { faceOf } from "../../../shared/modes/statues/owl.ts";
import { SENT_BACK } from "../../../shared/modes/statues/rules.ts";
import type { StatuesGame, StatuesWhat } from "../../../shared/modes/statues/state.ts";
import type { Happening } from "../../../shared/sim/events.ts";
import { msg } from "../../../shared/words/message.ts";
import type { ModeSounds } from "../../audio/effects.ts";
import { bell, flute, marimba, whistle } from "../../audio/instruments.ts";
import { jingle } from "../../audio/jingle.ts";
import type { Tone } from "../../audio/tone.ts";
import { PRIORITY } from "../../audio/voices.ts";
import { animation, BAD_NEWS, burst, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { angleOf } from "../../view/frame.ts";
import { GOLD, PAPER } from "../../view/paper/palette.ts";
import { BOLT, MENACE } from "./art.ts";

const GLARE = animation(SENT_BACK.glareSeconds, ({ layers, game, creatureScale }, at) => {
  const face = faceOf(game.world);
  layers.aims.draw(BOLT, mix(face, at, 0.5), {
    scale: distance(face, at) / BOLT.width,
    scaleY: creatureScale,
    rotation: angleOf(towards(face, at)),
  });
  layers.aims.draw(MENACE, at, { scale: 0.42 * creatureScale });
});

/** The owl is its own picture. */
export const STATUES_CUES: Cues<StatuesGame, Happening<StatuesWhat>> = {
  hid: () => [],
  bluffed: () => [],
  peeked: () => [],
  looked: () => [],
  seen: () => [GLARE, word(msg("statues.seen"), BAD_NEWS, 1.5)],
  dared: () => [word(msg("statues.field.dared"), PAPER, 1.2)],
  reached: () => [burst(12, GOLD), word(msg("statues.field.flag"), GOLD, 1.5)],
};

/** It rises like a question. */
const HOO: Tone[] = [
  { wave: "triangle", hz: [330, 350, 480, 760], seconds: 0.7, gain: 0.7, held: 0.8, vibrato: { hz: 9, cents: 50 } },
];
const STING: Tone[] = [
  { wave: "sawtooth", hz: [147, 139], seconds: 0.45, gain: 0.3, held: 0.4, cutoffHz: [1800, 500] },
  { wave: "sawtooth", hz: [208, 196], seconds: 0.45, gain: 0.25, held: 0.4, cutoffHz: [1800, 500] },
  { wave: "noise", hz: [2600, 700], seconds: 0.12, gain: 0.6 },
];
const SCREECH: Tone[] = [
  { wave: "square", hz: [900, 1500, 620], seconds: 0.4, gain: 0.2, held: 0.6, vibrato: { hz: 32, cents: 160 } },
  { wave: "sine", hz: [1100, 260], seconds: 0.55, gain: 0.35, held: 0.7, delay: SENT_BACK.glareSeconds },
];

const { routine, notable, vital, always } = PRIORITY;

export const STATUES_SOUNDS: ModeSounds<Happening<StatuesWhat>> = {
  hid: jingle(marimba, [5, 8], 0.08, always, 0.6),
  bluffed: jingle(flute, [12, 10, 12, 10, 8], 0.08, always, 0.5),
  peeked: () => ({ priority: always, gapSeconds: 0.3, tones: HOO }),
  looked: () => ({ priority: always, gapSeconds: 0.3, tones: STING }),
  seen: () => ({ priority: vital, gapSeconds: 0.25, tones: SCREECH }),
  dared: jingle(whistle, [15, 12], 0.1, routine, 0.25),
  reached: jingle(bell, [8, 10, 12, 15], 0.06, notable),
};

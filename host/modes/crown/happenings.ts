// The picture and the sound of each thing that happens in Crown.

import type { CrownTypes } from "../../../shared/modes/crown/mode.ts";
import type { CrownGame } from "../../../shared/modes/crown/state.ts";
import { msg } from "../../../shared/words/message.ts";
import type { ModeSounds } from "../../audio/effects.ts";
import { bell, fiddle, reed } from "../../audio/instruments.ts";
import { jingle } from "../../audio/jingle.ts";
import type { Tone } from "../../audio/tone.ts";
import { PRIORITY } from "../../audio/voices.ts";
import { animation, burst, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { easeOut } from "../../view/frame.ts";
import { GOLD, PAPER } from "../../view/paper/palette.ts";
import { THUMP } from "./art.ts";

type CrownEvent = CrownTypes["happening"];

const THUMP_PICTURE = animation(0.35, ({ layers, creatureScale }, at, age) =>
  layers.fixtures.draw(THUMP, at, { scale: creatureScale * (0.6 + 0.5 * easeOut(age)) * Math.min(1, 4 * (1 - age)) }),
);

export const CROWN_CUES: Cues<CrownGame, CrownEvent> = {
  found: () => [burst(8, GOLD)],
  stole: () => [THUMP_PICTURE, burst(12, GOLD)],
  robbed: () => [word(msg("field.ouch"), PAPER, 1.4)],
  reigned: ({ amount }) => [word(msg("field.gain", { cause: "loot", points: amount }), GOLD, 1.5 + 0.1 * amount)],
  doubled: () => [word(msg("crown.field.double"), GOLD, 2.2)],
};

const { routine, vital, always } = PRIORITY;

const BOING: Tone[] = [
  { wave: "noise", hz: [1600, 400], seconds: 0.07, gain: 0.7 },
  { wave: "triangle", hz: [130, 190, 520], seconds: 0.35, gain: 0.55, held: 0.4, vibrato: { hz: 22, cents: 160 } },
];

export const CROWN_SOUNDS: ModeSounds<CrownEvent> = {
  found: jingle(reed, [5, 8], 0.11, vital, 0.5),
  stole: jingle(reed, [5, 5, 8, 12], 0.08, vital, 0.5),
  robbed: () => ({ priority: vital, gapSeconds: 0.15, tones: BOING }),
  reigned: (key, event) => jingle(bell, [12, 15, 17, 19].slice(0, event.amount), 0.06, routine, 0.22)(key, event),
  doubled: jingle(fiddle, [1, 1, 5, 5, 8, 10, 12], 0.13, always, 0.55),
};

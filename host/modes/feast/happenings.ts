// The picture and the sound of each thing that happens in Feast.

import { clamp } from "../../../shared/math/scalar.ts";
import type { FeastEvent, FeastGame } from "../../../shared/modes/feast/state.ts";
import { msg } from "../../../shared/words/message.ts";
import type { ModeSounds } from "../../audio/effects.ts";
import { bell, fiddle, marimba, reed, whistle } from "../../audio/instruments.ts";
import { jingle } from "../../audio/jingle.ts";
import type { Tone } from "../../audio/tone.ts";
import { PRIORITY } from "../../audio/voices.ts";
import { animation, burst, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { easeOut, isCrowd } from "../../view/frame.ts";
import { GOLD } from "../../view/paper/palette.ts";
import { picture } from "../../view/paper/picture.ts";
import { shape, starburst } from "../../view/paper/strokes.ts";
import { banking } from "./hauls.ts";

const STARS = picture(240, 240, (pen) => {
  shape(pen, starburst(11, 116, 70), GOLD, 4);
  shape(pen, starburst(11, 80, 52), "#fff", 0);
});

/** A comic's thump, behind whoever is in it. */
const THUMP_PICTURE = animation(0.45, ({ layers, creatureScale }, at, age) =>
  layers.fixtures.draw(STARS, at, {
    scale: creatureScale * (0.5 + 0.6 * easeOut(age)),
    alpha: Math.min(1, 4 * (1 - age)),
  }),
);

export const FEAST_CUES: Cues<FeastGame, FeastEvent> = {
  banked: (event, game) => [
    banking(event, game),
    word(msg("feast.field.banked", { points: event.amount }), GOLD, 1.45),
  ],
  trapPaid: (event, game) => [banking(event, game), word(msg("feast.field.trap", { points: event.amount }), GOLD)],
  caughtUp: ({ amount }) => [burst(8, GOLD), word(msg("feast.field.caught-up", { points: amount }), GOLD, 1.5)],
  pounced: (_event, { world }) => [isCrowd(world) ? burst(8, GOLD) : THUMP_PICTURE],
  floored: () => [],
  crownCaught: ({ amount }) => [word(msg("feast.field.crown", { points: amount }), GOLD, 1.6)],
  prizeComing: () => [burst(10, GOLD)],
  prizeLanded: () => [burst(6)],
  prizeTaken: () => [burst(14, "#ffb3d1")],
  finale: () => [word(msg("feast.field.finale"), GOLD, 2.2)],
  leadTaken: () => [{ kind: "shake" }, THUMP_PICTURE, word(msg("feast.field.lead"), GOLD, 2.2)],
};

type SoundMaker = ModeSounds<FeastEvent>["banked"];

const { notable, vital, always } = PRIORITY;
const MOST_CHIMES = 9;

const chimes: SoundMaker = (key, event) => {
  const degrees = Array.from({ length: clamp(event.amount, 1, MOST_CHIMES) }, (_, point) => 8 + point);
  return jingle(bell, degrees, 0.075, vital)(key, event);
};

const THUMP: Tone[] = [
  { wave: "triangle", hz: [260, 70], seconds: 0.14, gain: 0.6 },
  { wave: "noise", hz: [1800, 500], seconds: 0.08, gain: 0.7 },
];
const SQUEAK: Tone[] = [
  { wave: "square", hz: [700, 1250, 560], seconds: 0.22, gain: 0.16, held: 0.6, cutoffHz: [2400], delay: 0.05 },
];

export const FEAST_SOUNDS: ModeSounds<FeastEvent> = {
  banked: chimes,
  trapPaid: chimes,
  caughtUp: jingle(marimba, [8, 12, 15, 19], 0.09, notable),
  pounced: () => ({ priority: vital, gapSeconds: 0.15, tones: THUMP }),
  floored: () => ({ priority: notable, gapSeconds: 0.25, tones: SQUEAK }),
  crownCaught: jingle(reed, [8, 5, 6, 8, 5], 0.1, vital, 0.6),
  prizeComing: jingle(whistle, [5, 8, 10, 12, 10, 12], 0.13, vital, 0.5),
  prizeLanded: jingle(bell, [12, 8], 0.12, notable),
  prizeTaken: jingle(bell, [8, 10, 12, 15, 17, 19], 0.05, vital),
  finale: jingle(fiddle, [1, 5, 8, 5, 8, 10, 12], 0.17, always, 0.55),
  leadTaken: jingle(reed, [5, 5, 8, 12], 0.09, always, 0.6),
};

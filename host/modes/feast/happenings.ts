// The picture and the sound of each thing that happens in Feast.

import { clamp } from "../../../shared/math/scalar.ts";
import type { FeastEvent, FeastGame } from "../../../shared/modes/feast/state.ts";
import { findSpider } from "../../../shared/sim/lookup.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import type { ModeSounds } from "../../audio/effects.ts";
import { bell, fiddle, type Instrument, marimba, reed, whistle } from "../../audio/instruments.ts";
import { phrase } from "../../audio/phrase.ts";
import type { Tone } from "../../audio/tone.ts";
import { PRIORITY } from "../../audio/voices.ts";
import { burst, type Cue, ring, shakeIn, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { GOLD, GOOD, PAPER } from "../../view/paper/palette.ts";

export const FEAST_CUES: Cues<FeastGame, FeastEvent> = {
  banked: (event, game) => coins(event, game, msg("feast.field.banked", { points: event.amount })),
  trapPaid: (event, game) => coins(event, game, msg("feast.field.trap", { points: event.amount })),
  caughtUp: ({ amount }) => [burst(8, GOOD), word(msg("feast.field.caught-up", { points: amount }), GOOD, 1.4)],
  pounced: () => [ring(140, GOLD)],
  floored: () => [burst(9, GOLD), word(msg("feast.field.floored"), PAPER, 1.5)],
  crownCaught: ({ amount }, { world }) => [
    ring(220, GOLD),
    word(msg("feast.field.crown", { points: amount }), GOLD, 1.6),
    ...shakeIn(world),
  ],
  prizeComing: () => [{ kind: "wave", colour: GOLD, radius: 600 }, word(msg("feast.field.prize-coming"), GOLD, 1.8)],
  prizeLanded: () => [ring(160, GOLD)],
  prizeTaken: () => [burst(14, "#ffb3d1")],
  finale: () => [{ kind: "wave", colour: "#ff9a3d", radius: 1500 }, word(msg("feast.field.finale"), GOLD, 2.2)],
};

function coins({ player, at, amount }: FeastEvent, { world }: FeastGame, words: Message): Cue[] {
  const from = (player !== null && findSpider(world, player)?.position) || at;
  return [ring(150, GOLD), { kind: "stream", colour: GOLD, count: amount, from }, word(words, GOLD, 1.25)];
}

type SoundMaker = ModeSounds<FeastEvent>["banked"];

const { notable, vital, always } = PRIORITY;
const MOST_CHIMES = 9;

const jingle =
  (instrument: Instrument, degrees: readonly number[], stepSeconds: number, priority: number, gain = 0.4): SoundMaker =>
  (key) => ({
    priority,
    gapSeconds: 0.15,
    tones: phrase(key, instrument, degrees, { gain, stepSeconds }),
    isInKey: true,
  });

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
};

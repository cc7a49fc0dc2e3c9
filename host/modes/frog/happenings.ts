// The picture and the sound of each thing that happens in Frog.

import type { FrogGame, FrogWhat } from "../../../shared/modes/frog/state.ts";
import type { Happening } from "../../../shared/sim/events.ts";
import type { PlayerId } from "../../../shared/sim/ids.ts";
import { findSpider } from "../../../shared/sim/lookup.ts";
import { msg } from "../../../shared/words/message.ts";
import type { ModeSounds } from "../../audio/effects.ts";
import { banjo, bell, whistle } from "../../audio/instruments.ts";
import { jingle } from "../../audio/jingle.ts";
import type { Tone } from "../../audio/tone.ts";
import { PRIORITY } from "../../audio/voices.ts";
import { animation, BAD_NEWS, burst, type Cue, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { above } from "../../view/frame.ts";
import { GOLD, PAPER, teamLook } from "../../view/paper/palette.ts";

/** The rider's name is large and in their colour, so that the room can shout it. */
const announcement = (player: PlayerId): Cue =>
  animation(2.2, ({ game, seatOf, captions, lettering, creatureScale }, at) => {
    const [seat, spider] = [seatOf(player), findSpider(game.world, player)];
    if (!seat || !spider) return;
    const words = lettering.words(msg("frog.field.turn", { name: seat.name }), teamLook(spider.team).colour);
    captions.place(words, above(at, 200 * creatureScale), { size: 2 });
  });

export const FROG_CUES: Cues<FrogGame, Happening<FrogWhat>> = {
  mounted: ({ player }) => (player === null ? [] : [announcement(player), burst(14, "#d6f3ff")]),
  warned: () => [],
  struck: () => [],
  licked: ({ amount }) => [word(msg("frog.field.gain", { points: amount }), GOLD, 2.2)],
  caught: () => [burst(8), word(msg("frog.field.caught"), BAD_NEWS, 1.8)],
  dodged: () => [word(msg("frog.field.dodged"), PAPER, 1.2)],
  grabbed: ({ amount }) => [burst(4, GOLD), word(msg("frog.field.gain", { points: amount }), GOLD, 1.1 + 0.2 * amount)],
};

const CROAK: Tone[] = [0, 0.22].map((delay) => ({
  wave: "sawtooth",
  hz: [95, 150 + 300 * delay],
  seconds: 0.18 + delay,
  gain: 0.4,
  held: 0.7,
  cutoffHz: [700, 1300],
  vibrato: { hz: 34, cents: 400 },
  delay,
}));
const THWIP: Tone[] = [
  { wave: "noise", hz: [900, 4200], seconds: 0.09, gain: 0.8 },
  { wave: "sine", hz: [300, 1400, 500], seconds: 0.16, gain: 0.45 },
];
const SQUEAL: Tone[] = [
  { wave: "square", hz: [900, 1300, 450], seconds: 0.4, gain: 0.14, held: 0.7, cutoffHz: [2400] },
];
const GULP: Tone[] = [{ wave: "sine", hz: [320, 90, 240], seconds: 0.26, gain: 0.8, held: 0.5, delay: 0.5 }];

const { routine, notable, vital, always } = PRIORITY;

export const FROG_SOUNDS: ModeSounds<Happening<FrogWhat>> = {
  mounted: jingle(banjo, [1, 3, 5, 8, 5, 8], 0.09, always, 0.6),
  warned: () => ({ priority: vital, gapSeconds: 0.2, tones: CROAK }),
  struck: () => ({ priority: notable, gapSeconds: 0.1, tones: THWIP }),
  licked: () => ({ priority: vital, gapSeconds: 0.2, tones: GULP }),
  caught: () => ({ priority: notable, gapSeconds: 0.2, tones: SQUEAL }),
  dodged: jingle(whistle, [15, 12], 0.1, routine, 0.25),
  grabbed: (key, event) => jingle(bell, event.amount > 1 ? [8, 10, 12, 15, 19] : [12, 15], 0.06, routine)(key, event),
};

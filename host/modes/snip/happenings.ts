// The picture and the sound of each thing that happens in Snip.

import type { SnipGame, SnipWhat } from "../../../shared/modes/snip/state.ts";
import type { Happening } from "../../../shared/sim/events.ts";
import { msg } from "../../../shared/words/message.ts";
import type { ModeSounds } from "../../audio/effects.ts";
import { bell, fiddle, marimba, whistle } from "../../audio/instruments.ts";
import { jingle } from "../../audio/jingle.ts";
import type { Tone } from "../../audio/tone.ts";
import { PRIORITY } from "../../audio/voices.ts";
import { burst, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { GOLD, GOOD, PAPER } from "../../view/paper/palette.ts";

const { routine, notable, vital, always } = PRIORITY;

const SCRAPE: Tone[] = [
  { wave: "noise", hz: [3000, 7000], seconds: 0.2, gain: 0.6, attackSeconds: 0.06 },
  { wave: "triangle", hz: [1500, 2300], seconds: 0.18, gain: 0.12, attackSeconds: 0.05 },
];
const SNAP: Tone[] = [
  { wave: "noise", hz: [6500, 3500], seconds: 0.05, gain: 0.9 },
  { wave: "square", hz: [1900, 700], seconds: 0.05, gain: 0.2, delay: 0.04, cutoffHz: [4000] },
];
const BUZZ: Tone[] = [
  {
    wave: "sawtooth",
    hz: [150, 260, 230],
    seconds: 0.5,
    gain: 0.25,
    held: 0.6,
    cutoffHz: [1600],
    vibrato: { hz: 22, cents: 60 },
  },
];

export const SNIP_CUES: Cues<SnipGame, Happening<SnipWhat>> = {
  opened: () => [],
  snapped: () => [burst(6)],
  escaped: () => [word(msg("snip.field.escaped"), PAPER)],
  dropped: ({ amount }) => [word(msg("snip.field.dropped", { points: amount }), GOLD, 1.6)],
  rose: () => [burst(8, GOLD)],
  outlasted: ({ amount }) => [burst(14, GOLD), word(msg("snip.field.last", { points: amount }), GOLD, 1.8)],
  waspsLanded: () => [word(msg("snip.field.landing"), GOOD, 2.2)],
};

export const SNIP_SOUNDS: ModeSounds<Happening<SnipWhat>> = {
  opened: () => ({ priority: notable, gapSeconds: 0.15, tones: SCRAPE }),
  snapped: () => ({ priority: notable, gapSeconds: 0.1, tones: SNAP }),
  escaped: jingle(whistle, [12, 8], 0.1, routine),
  dropped: jingle(marimba, [5, 8, 12], 0.07, vital),
  rose: () => ({ priority: notable, gapSeconds: 0.3, tones: BUZZ }),
  outlasted: jingle(fiddle, [5, 5, 8, 10, 12], 0.1, always, 0.5),
  waspsLanded: jingle(bell, [1, 3, 5, 8], 0.08, vital),
};

// The picture and the sound of each thing that happens in Dewdrops.

import { TURN } from "../../../shared/math/angle.ts";
import { advance } from "../../../shared/math/vec.ts";
import type { DewEvent, DewGame } from "../../../shared/modes/dewdrops/state.ts";
import { msg } from "../../../shared/words/message.ts";
import type { ModeSounds } from "../../audio/effects.ts";
import { bell, flute, harp, marimba, reed } from "../../audio/instruments.ts";
import { jingle } from "../../audio/jingle.ts";
import { phrase } from "../../audio/phrase.ts";
import { PRIORITY } from "../../audio/voices.ts";
import { animation, burst, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { atAngle, easeOut } from "../../view/frame.ts";
import { DISC } from "../../view/looks/marks.ts";
import { GOLD, tintOf } from "../../view/paper/palette.ts";
import { AMBER, WATER } from "./art.ts";

const spray = (count: number, reach: number, colour: string) =>
  animation(0.35, ({ layers, creatureScale }, at, age) => {
    for (let bead = 0; bead < count; bead++)
      layers.tags.draw(DISC, advance(at, atAngle(at.x + (bead * TURN) / count), reach * easeOut(age)), {
        scale: (creatureScale * reach * (1 - age)) / 150,
        tint: tintOf(colour),
      });
  });

export const DEW_CUES: Cues<DewGame, DewEvent> = {
  // Its amount is the length of the run, which only the sound follows. Each drop scores one.
  sipped: () => [spray(5, 60, WATER), word(msg("dewdrops.field.gain", { drops: 1 }), WATER, 1.3)],
  goldFell: () => [],
  goldTaken: ({ amount }) => [
    spray(10, 110 + 4 * amount, AMBER),
    word(msg("dewdrops.field.gain", { drops: amount }), GOLD, 2.1),
  ],
  goldGrew: () => [{ kind: "wave", colour: GOLD, radius: 780 }, word(msg("dewdrops.field.giant"), GOLD, 3)],
  overtook: () => [{ kind: "shake" }, burst(16, GOLD), word(msg("dewdrops.field.lead"), GOLD, 2.2)],
};

const { routine, notable, vital, always } = PRIORITY;

/** A run of drops climbs this, and stays at its top. */
const LADDER = [1, 2, 3, 5, 6, 8, 9, 10, 12, 13];
const TOP_RUNG = 15;

export const DEW_SOUNDS: ModeSounds<DewEvent> = {
  sipped: (key, { amount }) => ({
    priority: notable,
    gapSeconds: 0.07,
    tones: phrase(key, marimba, [LADDER[amount - 1] ?? TOP_RUNG], { gain: 0.35, stepSeconds: 0.1 }),
    isInKey: true,
  }),
  goldFell: jingle(harp, [12, 15], 0.08, routine, 0.25),
  goldTaken: jingle(bell, [8, 10, 12, 15], 0.055, vital),
  goldGrew: jingle(flute, [1, 3, 5, 8, 10, 12, 15], 0.09, always, 0.6),
  overtook: jingle(reed, [5, 8, 10, 12], 0.09, always, 0.55),
};

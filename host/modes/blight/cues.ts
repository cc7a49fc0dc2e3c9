import { widthOf } from "../../../shared/math/rect.ts";
import { distance } from "../../../shared/math/vec.ts";
import type { BlightGame, BlightHappening } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { SHARED_LAYOUT } from "../../../shared/modes/together/field.ts";
import { msg } from "../../../shared/words/message.ts";
import { BAD_NEWS, burst, ring, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { DANGER, GOLD, GOOD, PAPER } from "../../view/paper/palette.ts";
import { LIME } from "./enemies.ts";

const BRIGHT_TEAL = "#7ff0df";
/** Rings from a hit on the nest cross half the field. */
const ALARM_RADIUS = widthOf(SHARED_LAYOUT.field) / 2;

export const BLIGHT_CUES: Cues<BlightGame, BlightHappening> = {
  built({ at }, { world }) {
    const kind = world.mode.structures.find((structure) => distance(structure, at) < 1)?.kind;
    return [ring(110, BRIGHT_TEAL), ...(kind ? [word(msg("blight.field.built", { kind }), BRIGHT_TEAL)] : [])];
  },
  ruined: () => [burst(8, BRIGHT_TEAL), word(msg("blight.field.ruined"), BAD_NEWS)],
  spat: () => [],
  splat: () => [burst(3, LIME)],
  stomped: () => [],
  stompedTogether: () => [],
  trickled: () => [],
  mined: () => [burst(8, GOLD), word(msg("blight.field.mined"), GOLD, 1.3)],
  dismantled: () => [ring(90), word(msg("blight.field.dismantled"), PAPER)],
  repaired: () => [word(msg("blight.field.mended"), GOOD)],
  lobbed: () => [ring(60, LIME)],
  shelled: () => [ring(120, DANGER), burst(10, LIME)],
  intercepted: () => [burst(8, GOLD)],
  dodged: () => [],
  nestHit: () => [{ kind: "wave", colour: DANGER, radius: ALARM_RADIUS }],
  gnawed: () => [burst(4, PAPER)],
  nestMends: () => [ring(170, GOOD, true)],
  nestStrikes: () => [
    { kind: "wave", colour: BRIGHT_TEAL, radius: blightTuning.nest.strikeRadius },
    { kind: "flash", colour: BRIGHT_TEAL, radius: blightTuning.nest.strikeRadius },
    word(msg("blight.field.nest-strikes"), BRIGHT_TEAL, 1.6),
    { kind: "shake" },
  ],
  erupted: () => [ring(300, LIME), burst(14, LIME), { kind: "shake" }],
  sourceDied: () => [
    { kind: "flash", colour: LIME, radius: 260 },
    burst(20, LIME),
    word(msg("blight.field.source-destroyed"), GOOD, 1.7),
    { kind: "shake" },
  ],
  swarm: () => [ring(150, LIME)],
  queenRose: () => [{ kind: "wave", colour: LIME, radius: 500 }],
  hatched: () => [burst(5, LIME)],
  queenDied: () => [{ kind: "flash", colour: GOLD, radius: 420 }, burst(30, GOLD), { kind: "shake" }],
};

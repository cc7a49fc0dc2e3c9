import { widthOf } from "../../../shared/math/rect.ts";
import type { Vec } from "../../../shared/math/vec.ts";
import type { BlightGame, BlightHappening } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { SHARED_LAYOUT } from "../../../shared/modes/together/field.ts";
import { msg } from "../../../shared/words/message.ts";
import { animation, burst, type Cue, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { above, easeOut } from "../../view/frame.ts";
import { GOLD, GOOD, PAPER, tintOf } from "../../view/paper/palette.ts";
import { LIME, TEAL } from "./art/colours.ts";
import { BLAST } from "./art/danger.ts";
import { monsterPicture } from "./art/monsters.ts";
import { SPLAT } from "./art/pests.ts";
import { clearOfEggs } from "./swarms.ts";

/** Rings from a hit on the nest cross half the field, because players watch only their own spiders. */
const ALARM_RADIUS = widthOf(SHARED_LAYOUT.field) / 2;

const fadingLate = (age: number): number => Math.min(1, 3 * (1 - age));

const splat = (nest: Vec): Cue =>
  animation(0.6, ({ layers }, at, age) =>
    layers.markings.draw(SPLAT, clearOfEggs(at, nest), {
      scale: 0.7 + 0.5 * easeOut(age),
      rotation: at.x,
      tint: tintOf(LIME),
      alpha: fadingLate(age),
    }),
  );

const EXPLOSION = animation(0.4, ({ layers }, at, age) =>
  layers.aims.draw(BLAST, at, {
    scale: ((0.7 + 0.3 * easeOut(age)) * blightTuning.shell.blastRadius) / BLAST.radius,
    alpha: fadingLate(age),
  }),
);

const MONSTER_DEFLATING = animation(1.6, ({ layers }, at, age) =>
  layers.bugs.draw(monsterPicture("dead"), above(at, -50 * age * age), {
    scale: 1.1,
    scaleY: 1.1 - 0.6 * age * age,
    alpha: fadingLate(age),
  }),
);

export const BLIGHT_CUES: Cues<BlightGame, BlightHappening> = {
  built: () => [],
  ruined: () => [burst(8, TEAL.middle)],
  spat: () => [],
  splat: (_event, { world }) => [splat(world.mode.nest)],
  stomped: () => [],
  stompedTogether: () => [],
  trickled: () => [],
  mined: () => [burst(8, GOLD), word(msg("blight.field.mined"), GOLD, 1.3)],
  dismantled: () => [word(msg("blight.field.dismantled"), PAPER)],
  repaired: () => [],
  lobbed: () => [],
  shelled: () => [EXPLOSION],
  intercepted: () => [burst(4)],
  dodged: () => [],
  nestHit: () => [{ kind: "wave", colour: PAPER, radius: ALARM_RADIUS }],
  gnawed: () => [burst(4, PAPER)],
  nestMends: () => [word(msg("blight.field.nest-mends"), GOOD, 1.3)],
  nestStrikes: () => [
    { kind: "wave", colour: TEAL.light, radius: blightTuning.nest.strikeRadius },
    word(msg("blight.field.nest-strikes"), TEAL.light, 1.6),
    { kind: "shake" },
  ],
  erupted: () => [burst(14, LIME), { kind: "shake" }],
  sourceDied: () => [
    MONSTER_DEFLATING,
    burst(20, LIME),
    word(msg("blight.field.source-destroyed"), GOOD, 1.7),
    { kind: "shake" },
  ],
  swarm: () => [],
  queenRose: () => [word(msg("blight.field.queen"), GOLD, 2.2), { kind: "shake" }],
  hatched: () => [],
  queenDied: () => [{ kind: "flash", colour: GOLD, radius: 420 }, burst(30, GOLD), { kind: "shake" }],
};

import { clamp } from "../../../shared/math/scalar.ts";
import { add, vec } from "../../../shared/math/vec.ts";
import { isMending } from "../../../shared/modes/blight/nest.ts";
import type { BlightGame } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { BAD_NEWS } from "../../view/cues.ts";
import { above, type Frame, fadeSince, pulse } from "../../view/frame.ts";
import { drawBar } from "../../view/meters.ts";
import { DANGER, GOOD, tintOf } from "../../view/paper/palette.ts";
import { HEART, nestPicture } from "./art/defences.ts";

const { radius } = blightTuning.nest;
const FRIGHT_SECONDS = 0.5;
const HEARTS = [-1, 1, 0];
const HEART_SECONDS = 2.4;

/** The nest trembles and cries out while it is gnawed, and hearts rise from it while it mends. */
export function drawNest(frame: Frame, { world }: BlightGame): void {
  const { layers, captions, lettering, seconds, isCalm } = frame;
  const { nest, nestHealth, nestHurtAt } = world.mode;
  const isAttacked = nestHurtAt !== null && fadeSince(frame, nestHurtAt, FRIGHT_SECONDS) > 0;
  const quartersLost = clamp(Math.floor(4 * (1 - nestHealth)), Number(isAttacked), 3) as 0 | 1 | 2 | 3;
  layers.fixtures.draw(nestPicture(quartersLost), nest, {
    scale: 1 + 0.015 * pulse(frame, 0.6),
    rotation: isAttacked ? 0.12 * (pulse(frame, 6) - 0.5) : 0,
  });
  if (nestHealth < 1)
    drawBar(layers.tags, above(nest, -radius - 14), 1.7 * radius, nestHealth, tintOf(isAttacked ? DANGER : GOOD));
  if (isAttacked && !world.mode.hasQueenCome)
    captions.place(lettering.words(msg("blight.field.help"), BAD_NEWS), above(nest, radius + 70), { size: 1.5 });
  if (!isMending(world)) return;
  HEARTS.forEach((side, index) => {
    const age = ((isCalm ? 0.2 : seconds / HEART_SECONDS) + index / HEARTS.length) % 1;
    layers.tags.draw(HEART, add(nest, vec(side * 52, -60 - 80 * age)), { alpha: Math.min(1, 6 * age, 3 * (1 - age)) });
  });
}

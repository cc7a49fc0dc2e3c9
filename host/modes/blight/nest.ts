import { clamp } from "../../../shared/math/scalar.ts";
import type { BlightGame, BlightWorld } from "../../../shared/modes/blight/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { above, type Frame, pulse } from "../../view/frame.ts";
import type { Picture } from "../../view/paper/picture.ts";
import { CRADLE, eggsPicture, FRIGHTS } from "./art/nest.ts";

const FRIGHT_TICKS = ticks(0.5);

export const isAttacked = ({ mode: { nestHurtAt }, tick }: BlightWorld): boolean =>
  nestHurtAt !== null && tick < nestHurtAt + FRIGHT_TICKS;

/** The eggs are more cracked and afraid for each quarter of the nest that is lost. */
export const eggsOf = (world: BlightWorld): Picture =>
  eggsPicture(FRIGHTS[clamp(Math.floor(4 * (1 - world.mode.nestHealth)), Number(isAttacked(world)), 3)] ?? 0);

/** The eggs tremble and cry out while they are gnawed. */
export function drawNest(frame: Frame, { world }: BlightGame): void {
  const { layers, captions, lettering } = frame;
  const { nest } = world.mode;
  layers.ambience.draw(CRADLE, nest);
  layers.fixtures.draw(eggsOf(world), nest, {
    scale: 1 + 0.015 * pulse(frame, 0.6),
    rotation: isAttacked(world) ? 0.12 * (pulse(frame, 6) - 0.5) : 0,
  });
  if (isAttacked(world)) captions.place(lettering.words(msg("blight.field.help")), above(nest, 160), { size: 2 });
}

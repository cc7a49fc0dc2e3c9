// Rot, which eats strands from the middle.

import type { BlightGame } from "../../../shared/modes/blight/state.ts";
import type { Strand } from "../../../shared/sim/world.ts";
import { msg } from "../../../shared/words/message.ts";
import { angleOf, type Frame, isCrowd, pulse } from "../../view/frame.ts";
import { kindLabel } from "../../view/labels.ts";
import { PUDDLE } from "./art/kit.ts";

const ROT_THICKNESS = 0.32;
const SHOWN_WEAR = 0.5;
const DIRE_WEAR = 0.7;

const labelStrand = kindLabel<Strand>(
  (strand, { silk }) => silk.pointOn(strand, 0.5),
  () => 10,
);

/** A crowd is warned only of what is about to snap. */
const rottingIn = ({ world }: BlightGame): Strand[] =>
  [...world.web.strands.values()].filter(({ wear }) => wear > (isCrowd(world) ? DIRE_WEAR : SHOWN_WEAR));

/** It is drawn as mould, since a plain stripe says nothing. */
export function drawRot(frame: Frame, game: BlightGame): void {
  const { layers, silk, creatureScale } = frame;
  for (const strand of rottingIn(game)) {
    const { wear, length, direction } = strand;
    const throb = wear > DIRE_WEAR ? 0.2 * pulse(frame, 2.5) : 0;
    // Rot spreads from the middle of a strand, which is lost when it reaches the ends.
    layers.markings.draw(PUDDLE, silk.pointOn(strand, 0.5), {
      scale: (wear * length) / PUDDLE.width,
      scaleY: ROT_THICKNESS * creatureScale * (1 + throb),
      rotation: angleOf(direction),
    });
  }
}

export const labelRot = (frame: Frame, game: BlightGame): void =>
  labelStrand(frame, msg("blight.field.mend"), rottingIn(game));

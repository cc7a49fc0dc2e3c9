// Rot, which eats strands from the middle.

import type { BlightGame } from "../../../shared/modes/blight/state.ts";
import type { Strand } from "../../../shared/sim/world.ts";
import { msg } from "../../../shared/words/message.ts";
import { type Frame, isCrowd, pulse } from "../../view/frame.ts";
import { kindLabel } from "../../view/labels.ts";
import { tintOf } from "../../view/paper/palette.ts";
import { Thread } from "../../view/silk/thread.ts";
import { PLUM } from "./art/colours.ts";

const ROT_WEIGHT = 1.25;
const SHOWN_WEAR = 0.5;
const DIRE_WEAR = 0.7;

const labelStrand = kindLabel<Strand>(
  (strand, { silk }) => silk.pointOn(strand, 0.5),
  () => 10,
);

/** A crowd is warned only of what is about to snap. */
const rottingIn = ({ world }: BlightGame): Strand[] =>
  [...world.web.strands.values()].filter(({ wear }) => wear > (isCrowd(world) ? DIRE_WEAR : SHOWN_WEAR));

export function drawRot(frame: Frame, game: BlightGame): void {
  const { layers, silk, creatureScale } = frame;
  for (const strand of rottingIn(game)) {
    const { wear } = strand;
    // Rot spreads from the middle of a strand, which is lost when it reaches the ends.
    const [from, to] = [silk.pointOn(strand, (1 - wear) / 2), silk.pointOn(strand, (1 + wear) / 2)];
    const throb = wear > DIRE_WEAR ? 0.5 * pulse(frame, 2.5) : 0;
    const bow = (silk.threadsOf(strand)[0]?.bow ?? 0) * wear * wear;
    new Thread(from, to, bow).drawEdge(layers.markings, (ROT_WEIGHT + throb) * creatureScale, tintOf(PLUM));
  }
}

export const labelRot = (frame: Frame, game: BlightGame): void =>
  labelStrand(frame, msg("blight.field.mend"), rottingIn(game));

import { mix } from "../../../shared/math/vec.ts";
import { flightOf } from "../../../shared/modes/blight/shells.ts";
import type { BlightGame } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { above, type Frame } from "../../view/frame.ts";
import { BOMB, DEADLY } from "./art/danger.ts";

/** A shell rises only a little, because shots meet it where it is on the ground. */
const SHELL_HEIGHT = 45;

/** Where a shell will land, a skull darkens until it does. */
export function drawShells({ layers, blend }: Frame, { world }: BlightGame): void {
  for (const shell of world.mode.shells) {
    const flight = Math.min(1, flightOf(shell, world.tick + blend));
    const height = 4 * flight * (1 - flight);
    layers.bugs.draw(DEADLY, shell.to, {
      scale: blightTuning.shell.blastRadius / DEADLY.radius,
      alpha: Math.min(1, 0.5 + flight),
    });
    layers.aims.draw(BOMB, above(mix(shell.from, shell.to, flight), SHELL_HEIGHT * height), {
      scale: 0.8 + 0.4 * height,
      rotation: flight * 5,
    });
  }
}

import { boxAround } from "../../../shared/math/rect.ts";
import { flightOf } from "../../../shared/modes/blight/shells.ts";
import type { BlightGame, Shell } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import type { Frame } from "../../view/frame.ts";
import { kindLabel } from "../../view/labels.ts";
import { CROSSHAIR } from "./art/danger.ts";
import { spacedOut } from "./spacing.ts";

/** A salvo would be a smear, so targets nearer than this are shown as one. */
const SPACING = 25;

const labelTarget = kindLabel<Shell>(
  ({ to }) => to,
  () => 70,
  "danger",
);

/** Where a shell will land, a crosshair closes in until it does. */
export function drawShells(frame: Frame, { world }: BlightGame): void {
  const { layers, blend } = frame;
  const targets = world.mode.shells.map((shell) => ({
    ...shell.to,
    flight: Math.min(1, flightOf(shell, world.tick + blend)),
  }));
  for (const target of spacedOut(targets, SPACING))
    layers.aims.draw(CROSSHAIR, target, {
      scale: ((1.3 - 0.3 * target.flight) * blightTuning.shell.blastRadius) / CROSSHAIR.radius,
    });
  labelTarget(frame, msg("blight.field.shell"), world.mode.shells);
  for (const target of targets)
    frame.captions.keepClear(boxAround(target, target, 0.7 * blightTuning.shell.blastRadius));
}

import { boxAround } from "../../../shared/math/rect.ts";
import { mix } from "../../../shared/math/vec.ts";
import { flightOf } from "../../../shared/modes/blight/shells.ts";
import type { BlightGame, Shell } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { above, type Frame } from "../../view/frame.ts";
import { kindLabel } from "../../view/labels.ts";
import { BOMB, CROSSHAIR } from "./art/danger.ts";
import { spacedOut } from "./spacing.ts";

/** A shell rises only a little, because shots meet it where it is on the ground. */
const SHELL_HEIGHT = 45;
const FALLS_FROM = 0.6;
/** A salvo would be a smear, so shells nearer than this are shown as one. */
const SPACING = { shells: 220, targets: 25 };

const labelTarget = kindLabel<Shell>(
  ({ to }) => to,
  () => 70,
  "danger",
);

/** Where a shell will land, a crosshair closes in until it does. */
export function drawShells(frame: Frame, { world }: BlightGame): void {
  const { layers, blend } = frame;
  const shells = world.mode.shells.map((shell) => ({
    shell,
    flight: Math.min(1, flightOf(shell, world.tick + blend)),
  }));
  const targets = shells.map(({ shell, flight }) => ({ ...shell.to, flight }));
  for (const target of spacedOut(targets, SPACING.targets))
    layers.aims.draw(CROSSHAIR, target, {
      scale: ((1.3 - 0.3 * target.flight) * blightTuning.shell.blastRadius) / CROSSHAIR.radius,
    });
  labelTarget(frame, msg("blight.field.shell"), world.mode.shells);
  for (const target of targets)
    frame.captions.keepClear(boxAround(target, target, 0.7 * blightTuning.shell.blastRadius));
  // A bomb shows only as it comes down, where it is plain which crosshair is its own.
  const bombs = shells.flatMap(({ shell, flight }) =>
    flight > FALLS_FROM ? { ...mix(shell.from, shell.to, flight), flight } : [],
  );
  for (const { flight, ...at } of spacedOut(bombs, SPACING.shells)) {
    const height = 4 * flight * (1 - flight);
    layers.aims.draw(BOMB, above(at, SHELL_HEIGHT * height), {
      scale: 1.1 + 0.3 * height,
      alpha: Math.min(1, 10 * (flight - FALLS_FROM)),
    });
  }
}

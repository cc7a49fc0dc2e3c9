// One good corner to build on, with the jump drawn across it, since that is easier seen than said.

import { distance, mix, subtract } from "../../../shared/math/vec.ts";
import { bestCornerIn, type Corner } from "../../../shared/modes/blight/corners.ts";
import type { BlightGame } from "../../../shared/modes/blight/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { angleOf, type Frame, pulse } from "../../view/frame.ts";
import { drawLabel } from "../../view/labels.ts";
import { GOLD, tintOf } from "../../view/paper/palette.ts";
import { LEAP, TAKE_OFF } from "./art/defences.ts";

/** It stays put for this long, so that there is time to walk there. */
const RETHINK_TICKS = ticks(2);

export class Suggestion {
  private corner: Corner | undefined;
  private rethinksAt = 0;

  draw(frame: Frame, { world }: BlightGame): void {
    if (world.tick >= this.rethinksAt) {
      this.corner = bestCornerIn(world);
      this.rethinksAt = world.tick + RETHINK_TICKS;
    }
    if (!this.corner) return;
    const [, from, to] = this.corner;
    const { layers } = frame;
    const scale = 1 + 0.12 * pulse(frame, 1.2);
    layers.ground.polygon(this.corner, tintOf(GOLD), 0.4);
    layers.labels.draw(LEAP, mix(from, to, 0.5), {
      scale: distance(from, to) / LEAP.length,
      scaleY: 1,
      rotation: angleOf(subtract(to, from)),
    });
    layers.labels.draw(TAKE_OFF, from, { scale });
    drawLabel(frame, msg("blight.field.suggestion"), from, 46, "goal");
  }
}

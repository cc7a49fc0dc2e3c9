// One good corner to build on, with the jump drawn across it, since that is easier seen than said.

import { meanOf } from "../../../shared/math/polygon.ts";
import { bestCornerIn, type Corner } from "../../../shared/modes/blight/corners.ts";
import type { BlightGame } from "../../../shared/modes/blight/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { drawDots } from "../../view/aims.ts";
import { type Frame, pulse } from "../../view/frame.ts";
import { drawLabel } from "../../view/labels.ts";
import { GOLD, tintOf } from "../../view/paper/palette.ts";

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
    frame.layers.ground.polygon(this.corner, tintOf(GOLD), 0.75 + 0.2 * pulse(frame, 1.2));
    drawDots(frame, from, to, 0xffffff);
    drawLabel(frame, msg("blight.field.suggestion"), meanOf(this.corner), 50, "goal");
  }
}

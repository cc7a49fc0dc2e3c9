// Good corners to build on, with the jump drawn across each, since that is easier seen than said.

import { boxAround } from "../../../shared/math/rect.ts";
import { highest } from "../../../shared/math/scalar.ts";
import { cross, distance, mix, subtract } from "../../../shared/math/vec.ts";
import { bestCornersIn, type Corner } from "../../../shared/modes/blight/corners.ts";
import type { BlightGame } from "../../../shared/modes/blight/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { angleOf, type Frame, pulse } from "../../view/frame.ts";
import { drawLabel } from "../../view/labels.ts";
import { LEAP, TAKE_OFF } from "./art/defences.ts";

/** They stay put for this long, so that there is time to walk there. */
const RETHINK_TICKS = ticks(4);
/** The label goes to the first corner that has no spider this near. */
const LABEL_ROOM = 220;

export class Suggestions {
  private corners: readonly Corner[] = [];
  private rethinksAt = 0;

  draw(frame: Frame, { world }: BlightGame): void {
    // A demonstration shows the jump itself.
    if (frame.isWordless) return;
    if (world.tick >= this.rethinksAt) {
      this.corners = bestCornersIn(world);
      this.rethinksAt = world.tick + RETHINK_TICKS;
    }
    const { tags } = frame.layers;
    for (const [knot, from, to] of this.corners) {
      const middle = mix(from, to, 0.5);
      tags.draw(LEAP, middle, {
        scale: distance(from, to) / LEAP.length,
        // It bows away from the corner.
        scaleY: Math.sign(cross(subtract(to, from), subtract(knot, from))),
        rotation: angleOf(subtract(to, from)),
      });
      tags.draw(TAKE_OFF, from, { scale: 1 + 0.12 * pulse(frame, 1.2) });
      frame.captions.keepClear(boxAround(middle, to, 10));
    }
    const clearest = highest(this.corners, ([, from]) =>
      Math.min(LABEL_ROOM, ...world.spiders.map(({ position }) => distance(position, from))),
    );
    if (!clearest) return;
    const [, from, to] = clearest;
    drawLabel(frame, msg("blight.field.suggestion"), from, to.y < from.y ? -46 : 46, "goal");
  }
}

// Where the players' arrows lead: corners to build on, with the jump drawn across each, and something to stomp.

import { cachedBy } from "../../../shared/math/cached.ts";
import { boxAround } from "../../../shared/math/rect.ts";
import { cross, distance, mix, subtract } from "../../../shared/math/vec.ts";
import { hint } from "../../../shared/modes/blight/advice.ts";
import { bestCornersIn, type Corner, cornerFor } from "../../../shared/modes/blight/corners.ts";
import type { BlightGame } from "../../../shared/modes/blight/state.ts";
import { isAlive } from "../../../shared/sim/creatures/body.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { angleOf, type Frame, pulse } from "../../view/frame.ts";
import { kindLabel, pointLabel } from "../../view/labels.ts";
import { LEAP, structurePicture, TAKE_OFF } from "./art/defences.ts";

const labelRing = kindLabel<Corner>(
  ([, from]) => from,
  ([, from, to]) => (to.y < from.y ? -46 : 46),
  "goal",
);

/** A label that is farther from whoever it is for would be taken as meant for somebody else. */
const NEARLY_THERE = 420;

const labelQuarry = pointLabel(30, "goal");

/** What those with nothing to build are about to stomp. */
export const soughtIn = cachedBy(
  (game: BlightGame) =>
    game.world.spiders.filter(isAlive).flatMap((spider) => {
      const { line, goal } = hint(game, spider);
      return line.key === "blight.hint.seek" && goal && distance(goal, spider.position) < NEARLY_THERE ? [goal] : [];
    }),
  ({ world }) => Math.floor(world.tick / ticks(0.5)),
);

export function drawSuggestions(frame: Frame, game: BlightGame): void {
  // A demonstration shows the jump itself.
  if (frame.isWordless) return;
  const { tags } = frame.layers;
  const wanted = game.world.spiders.filter(isAlive).map((spider) => cornerFor(game.world, spider));
  const corners = bestCornersIn(game.world).filter((corner) => wanted.includes(corner));
  for (const [knot, from, to] of corners) {
    const middle = mix(from, to, 0.5);
    tags.draw(LEAP, middle, {
      scale: distance(from, to) / LEAP.length,
      // It bows away from the corner.
      scaleY: Math.sign(cross(subtract(to, from), subtract(knot, from))),
      rotation: angleOf(subtract(to, from)),
    });
    // A ghost of what the jump would build says what the ring is for.
    frame.layers.markings.draw(structurePicture("spitter"), mix(knot, middle, 0.45), { alpha: 0.7 });
    frame.layers.aims.draw(TAKE_OFF, from, { scale: 1 + 0.12 * pulse(frame, 1.2) });
    frame.captions.keepClear(boxAround(middle, to, 10));
  }
  labelRing(frame, msg("blight.field.suggestion"), corners);
  labelQuarry(frame, msg("blight.field.stomp"), soughtIn(game));
}

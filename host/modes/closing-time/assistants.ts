// What the shop adds to a spider: its bolts, its dash, and a hand held up for a high five.

import { add, distance, vec } from "../../../shared/math/vec.ts";
import { dashStrengthOf } from "../../../shared/modes/closing-time/dash.ts";
import { hasHandUp } from "../../../shared/modes/closing-time/high-fives.ts";
import { assistantOf, type Shop } from "../../../shared/modes/closing-time/state.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { angleOf, type Frame, pulse, shownAt, shownRadiusOf } from "../../view/frame.ts";
import { teamTint } from "../../view/paper/palette.ts";
import { HAND } from "./art/day.ts";
import { boltsPicture, STREAK } from "./art/pickups.ts";

/** A hand goes up only for a friend who is near enough to answer it. */
const WAVING_RANGE = 440;

const hasFriendNear = ({ spiders }: Shop, spider: Spider): boolean =>
  spiders.some((other) => other !== spider && distance(other.position, spider.position) < WAVING_RANGE);

export function drawAssistants(frame: Frame, world: Shop): void {
  const { layers, creatureScale: scale } = frame;
  for (const spider of world.spiders) {
    const [at, radius] = [shownAt(frame, spider), shownRadiusOf(frame, spider)];
    const { charges } = assistantOf(world, spider);
    if (charges > 0) layers.tags.draw(boltsPicture(charges), add(at, vec(0.3 * radius, 1.25 * radius)), { scale });
    if (hasHandUp(world, spider) && hasFriendNear(world, spider))
      layers.tags.draw(HAND, add(at, vec(1.3 * radius, -radius)), { rotation: 0.6 * pulse(frame, 2), scale });
    const strength = spider.locomotion.kind === "jumping" ? 1 : dashStrengthOf(world, spider);
    if (strength > 0)
      layers.aims.draw(STREAK, at, {
        scale: scale * Math.sqrt(strength),
        scaleY: scale,
        rotation: angleOf(spider.facing),
        tint: teamTint(spider.team),
      });
  }
}

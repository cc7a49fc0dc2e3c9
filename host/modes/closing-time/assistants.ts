// What the shop adds to a spider: its bolts, and its dash.

import { add, vec } from "../../../shared/math/vec.ts";
import { dashStrengthOf } from "../../../shared/modes/closing-time/dash.ts";
import { assistantOf, type Shop } from "../../../shared/modes/closing-time/state.ts";
import { angleOf, type Frame, shownAt, shownRadiusOf } from "../../view/frame.ts";
import { teamTint } from "../../view/paper/palette.ts";
import { boltsPicture, STREAK } from "./art/pickups.ts";

export function drawAssistants(frame: Frame, world: Shop): void {
  const { layers, creatureScale: scale } = frame;
  for (const spider of world.spiders) {
    const [at, radius] = [shownAt(frame, spider), shownRadiusOf(frame, spider)];
    const { charges } = assistantOf(world, spider);
    if (charges > 0) layers.tags.draw(boltsPicture(charges), add(at, vec(0.3 * radius, 1.25 * radius)), { scale });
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

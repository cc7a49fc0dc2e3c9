// What the shop adds to a spider: its bolts, its dash, and the moment to press for one.

import { add, scale as scaled, type Vec, vec } from "../../../shared/math/vec.ts";
import { dashStrengthOf, dashTargetOf } from "../../../shared/modes/closing-time/dash.ts";
import { assistantOf, type ShopGame } from "../../../shared/modes/closing-time/state.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { msg } from "../../../shared/words/message.ts";
import { drawDots } from "../../view/aims.ts";
import { above, angleOf, type Frame, isCrowd, shownAt, shownRadiusOf } from "../../view/frame.ts";
import { teamLook, teamTint } from "../../view/paper/palette.ts";
import { boltsPicture, STREAK } from "./art/pickups.ts";

/** Where a spider carries its bolts, in body radii. A name tag takes the usual place. */
const BOLTS = { usual: vec(0.3, 1.25), byName: vec(1.35, 0.3) };

export function drawAssistants(frame: Frame, game: ShopGame): void {
  const { world } = game;
  const { layers, creatureScale: scale } = frame;
  for (const spider of world.spiders) {
    const [at, radius] = [shownAt(frame, spider), shownRadiusOf(frame, spider)];
    const { charges } = assistantOf(world, spider);
    if (charges > 0)
      layers.tags.draw(boltsPicture(charges), add(at, scaled(isCrowd(world) ? BOLTS.byName : BOLTS.usual, radius)), {
        scale,
      });
    const strength = spider.locomotion.kind === "jumping" ? 1 : dashStrengthOf(world, spider);
    const target = strength === 0 && dashTargetOf(game, spider);
    if (target) drawChance(frame, spider, target.position);
    if (strength > 0)
      layers.aims.draw(STREAK, at, {
        scale: scale * Math.sqrt(strength),
        scaleY: scale,
        rotation: angleOf(spider.facing),
        tint: teamTint(spider.team),
      });
  }
}

function drawChance(frame: Frame, spider: Spider, target: Vec): void {
  const at = shownAt(frame, spider);
  drawDots(frame, at, target, teamTint(spider.team));
  const word = frame.lettering.words(msg("closing-time.button.dash"), teamLook(spider.team).colour);
  frame.captions.place(word, above(at, 2 * shownRadiusOf(frame, spider)), { size: 1.2 });
}

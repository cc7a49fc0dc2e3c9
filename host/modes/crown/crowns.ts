import { boxAround } from "../../../shared/math/rect.ts";
import { distanceToSegment } from "../../../shared/math/segment.ts";
import { mix } from "../../../shared/math/vec.ts";
import { type Crown, type CrownGame, wearerOf, weightOf } from "../../../shared/modes/crown/state.ts";
import { reachOf, victimsOf } from "../../../shared/modes/crown/stealing.ts";
import type { JumpPath } from "../../../shared/sim/web/jump-path.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import { above, type Frame, fadeSince, pulse, shownAt } from "../../view/frame.ts";
import { CROWN, GLORY } from "./art.ts";

/** A crown that has been taken tumbles through the air for this long. */
const TUMBLE_SECONDS = 0.35;

export function drawCrowns(frame: Frame, game: CrownGame): void {
  for (const crown of game.world.mode.crowns) drawCrown(frame, game, crown);
}

function drawCrown(frame: Frame, { world }: CrownGame, crown: Crown): void {
  const { layers, captions, creatureScale, seconds, isCalm } = frame;
  const wearer = wearerOf(world, crown);
  const centre = wearer ? shownAt(frame, wearer) : crown.at;
  layers.fixtures.draw(GLORY, centre, { scale: creatureScale, rotation: isCalm ? 0 : 0.6 * seconds });
  if (!wearer) {
    layers.tags.draw(CROWN, above(centre, 10 * pulse(frame, 1)), { scale: 1.1 * creatureScale });
    return;
  }
  const scale = creatureScale * (1.05 + 0.25 * weightOf(world, crown));
  const tumble = fadeSince(frame, crown.since, TUMBLE_SECONDS);
  const at = above(mix(centre, crown.at, tumble), 28 * creatureScale + 36 * scale + 70 * Math.sin(tumble * Math.PI));
  layers.tags.draw(CROWN, at, { scale, rotation: isCalm ? 0 : 2 * Math.PI * tumble + 0.08 * Math.sin(5 * seconds) });
  captions.keepClear(boxAround(at, at, 40 * scale));
}

export function previewSteal(_frame: Frame, { world }: CrownGame, spider: Spider, path: JumpPath): Message | null {
  const isHit = ({ position }: Spider): boolean =>
    distanceToSegment(path.from, path.to, position) <= reachOf(world, spider);
  return victimsOf(world, spider).some(isHit) ? msg("field.jump.pounce") : null;
}

import { add, vec } from "../../../shared/math/vec.ts";
import { type BlightGame, builderOf } from "../../../shared/modes/blight/state.ts";
import { partnersOf, stompAction } from "../../../shared/modes/blight/stomping.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { type Frame, fadeSince, pulse, shownAt } from "../../view/frame.ts";
import { bootPicture, THUD } from "./art/defences.ts";

const THUD_SECONDS = 0.28;

/** A boot hangs over a spider whose button stomps, and comes down at each stomp. Beside a partner it is large and gold. */
export function drawFeet(frame: Frame, game: BlightGame, spider: Spider): void {
  const { stompedAt } = builderOf(game.world, spider);
  const thud = stompedAt === null ? 0 : fadeSince(frame, stompedAt, THUD_SECONDS);
  if (thud === 0 && !stompAction(game, spider)) return;
  const at = shownAt(frame, spider);
  const isTogether = partnersOf(game.world, spider).length > 0;
  const size = isTogether ? 1.25 : 1;
  if (thud > 0 && !frame.isCalm)
    frame.layers.ground.draw(THUD, at, { scale: size * (1 - 0.45 * thud), alpha: 0.8 * thud, rotation: spider.id });
  const lift = (1 - thud * thud) * (40 + 12 * pulse(frame, 2));
  frame.layers.tags.draw(bootPicture(isTogether), add(at, vec(54, -lift)), {
    scale: size,
    rotation: -0.35 * (1 - thud),
  });
}

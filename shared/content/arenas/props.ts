import { heading } from "../../math/angle.ts";
import { between } from "../../math/random.ts";
import { pointIn } from "../../math/rect.ts";
import { pointOf, type Vec, vec } from "../../math/vec.ts";
import type { Game } from "../../sim/game.ts";
import { anchorNear } from "../../sim/web/anchors.ts";
import type { Prop } from "../../sim/world.ts";

/** Anchors stand on an oval that spans this share of the frame, well inside the homes. */
const RING = { width: 0.42, height: 0.3 };

export function addProp({ world }: Game, kind: string, position: Vec, details: Partial<Prop> = {}): Prop {
  const prop = { kind, position, direction: vec(1, 0), radius: 0, actsAt: 0, hides: false, nestOf: null, ...details };
  world.props.push(prop);
  return prop;
}

/** Anchors `count` knots round the middle of the web, and returns where they are. */
export function anchorRing(game: Game, count: number): Vec[] {
  const { web, random } = game.world;
  const start = between(random, [0, 360]);
  return Array.from({ length: count }, (_, index) => {
    const { x, y } = heading(start + (360 * index) / count);
    return pointOf(anchorNear(game, pointIn(web.frame, 0.5 + (x * RING.width) / 2, 0.5 + (y * RING.height) / 2)));
  });
}

// Small arrows show a player the whole way to their goal, since an arrow that sets off round a corner looks wrong alone.

import { lastOf } from "../../shared/math/scalar.ts";
import { advance, distance, subtract, towards, type Vec } from "../../shared/math/vec.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { angleOf, type Frame, shownAt, shownRadiusOf } from "./frame.ts";
import { teamLook } from "./paper/palette.ts";
import { memoize, picture } from "./paper/picture.ts";
import { shape, stroke } from "./paper/strokes.ts";

const SPACING = 76;
const CLEAR_OF_GOAL = 50;
/** As a share of the spacing, from one player to the next. */
const STAGGER = 0.39;
/** In body radii. It leaves room for the spider's own arrow. */
const CLEAR_OF_SPIDER = 3.1;

const smallArrow = memoize((team: string) =>
  picture(52, 46, (pen) => {
    const path = "M-20-6H-2V-16L20 0L-2 16V6H-20Z";
    stroke(pen, path, "#fff", 9);
    shape(pen, path, teamLook(team).colour, 3);
  }),
);

/** The arrows are spaced from the goal backwards, so that they keep still while the spider walks. */
export function drawRoute(frame: Frame, spider: Spider, route: readonly Vec[], presence: number): void {
  const { layers, creatureScale } = frame;
  const at = shownAt(frame, spider);
  let ahead = lastOf(route) ?? at;
  // Two who share a way take turns along it, where they would hide each other.
  let next = CLEAR_OF_GOAL + ((frame.game.world.spiders.indexOf(spider) * STAGGER) % 1) * SPACING * creatureScale;
  for (const spot of [spider.position, ...route].reverse()) {
    const length = distance(spot, ahead);
    for (; next < length; next += SPACING * creatureScale) {
      const place = advance(ahead, towards(ahead, spot), next);
      if (distance(place, at) > CLEAR_OF_SPIDER * shownRadiusOf(frame, spider))
        layers.fixtures.draw(smallArrow(spider.team), place, {
          rotation: angleOf(subtract(ahead, spot)),
          scale: 0.9 * presence * creatureScale,
        });
    }
    next -= length;
    ahead = spot;
  }
}

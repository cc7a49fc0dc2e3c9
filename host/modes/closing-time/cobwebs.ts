// The aisles run square, so it is the cobwebs in their corners that make them a web.

import { cachedBy } from "../../../shared/math/cached.ts";
import { add, advance, distance, perpendicular, type Vec } from "../../../shared/math/vec.ts";
import type { FloorPlan } from "../../../shared/modes/closing-time/layout.ts";
import { beside, COMPASS, middleOfTile, TILES, type Tile } from "../../../shared/modes/closing-time/tiles.ts";
import { shopTuning } from "../../../shared/modes/closing-time/tuning.ts";
import { angleOf, type Frame } from "../../view/frame.ts";
import { cobwebPicture, cobwebRadius } from "./art/cobweb.ts";

/** The larger are spun first. Any larger still would look like somewhere to walk. */
const RING_COUNTS = [2, 1];
/** Two cobwebs' middles are at least this share of their radii apart. */
const SPACING = 0.5;
const ALPHA = 0.6;

interface Cobweb {
  readonly rings: number;
  readonly middle: Vec;
  readonly rotation: number;
}

function aisleLength(layout: FloorPlan, tile: Tile, way: Vec): number {
  const next = beside(tile, way);
  return next !== undefined && layout.aisles[tile]?.includes(next)
    ? shopTuning.layout.tileSize + aisleLength(layout, next, way)
    : 0;
}

const cobwebsOf = cachedBy((layout: FloorPlan) => {
  const cobwebs: Cobweb[] = [];
  for (const rings of RING_COUNTS) {
    const radius = cobwebRadius(rings);
    for (const tile of TILES) {
      for (const way of COMPASS) {
        const sides = [way, perpendicular(way)] as const;
        const diagonal = add(...sides);
        const middle = advance(middleOfTile(tile), diagonal, radius / 2);
        const fits =
          sides.every((side) => aisleLength(layout, tile, side) >= radius) &&
          !layout.aisles[beside(tile, diagonal) ?? tile]?.length &&
          cobwebs.every((other) => distance(other.middle, middle) > SPACING * (radius + cobwebRadius(other.rings)));
        if (fits) cobwebs.push({ rings, middle, rotation: angleOf(way) });
      }
    }
  }
  return cobwebs;
});

export function drawCobwebs({ layers }: Frame, layout: FloorPlan): void {
  for (const { rings, middle, rotation } of cobwebsOf(layout))
    layers.ground.draw(cobwebPicture(rings), middle, { rotation, alpha: ALPHA });
}

import { edgesOf, encloses, gapToOutline } from "../../math/polygon.ts";
import { pointsAlong } from "../../math/segment.ts";
import { distance, mix, towards, type Vec } from "../../math/vec.ts";
import { cellsOf } from "../../sim/web/cells.ts";
import { footingOf } from "../../sim/web/graph.ts";
import { planJumpPath } from "../../sim/web/jump-path.ts";
import type { Spider } from "../../sim/world.ts";
import { shapeAcross } from "./dividing.ts";
import { rangeShareOf, shapeOf } from "./patterns.ts";
import type { BlightGame } from "./state.ts";
import { blightTuning } from "./tuning.ts";

const STEP = 30;
/** An assisted aim is never drawn to a sliver. */
const LEAST_RANGE_SHARE = 0.7;

/** Where a jump from here could land and close a cell, without breaking one. */
export function closingLandings({ world: { web } }: BlightGame, spider: Spider): Vec[] {
  const { position } = spider;
  const footing = footingOf(spider);
  if (!footing) return [];
  return cellsOf(web)
    .filter((cell) => gapToOutline(cell, position) < 1 && !shapeOf(cell))
    .flatMap((cell) =>
      edgesOf(cell)
        .flatMap(([a, b]) => pointsAlong(a, b, STEP))
        .filter((point) => {
          const gap = distance(position, point);
          if (gap < STEP || gap > blightTuning.cell.maxAcross) return false;
          const path = planJumpPath(web, footing, towards(position, point));
          const pattern =
            path?.spins && encloses(cell, mix(path.from, path.to, 0.5)) && shapeAcross(cell, path.from, path.to);
          return pattern && rangeShareOf(pattern.corners) >= LEAST_RANGE_SHARE;
        }),
    );
}

import { cachedBy } from "../../math/cached.ts";
import { edgesOf, encloses, meanOf } from "../../math/polygon.ts";
import { pointsAlong } from "../../math/segment.ts";
import type { Vec } from "../../math/vec.ts";
import { distance, mix } from "../../math/vec.ts";
import type { Cell } from "../../sim/web/cells.ts";
import { cellsOf } from "../../sim/web/cells.ts";
import { derivedFromShape } from "../../sim/web/graph.ts";
import { isLegal, tiesAt } from "../../sim/web/legality.ts";
import type { Web } from "../../sim/world.ts";
import { shapeAcross } from "./dividing.ts";
import type { Pattern } from "./patterns.ts";
import { rangeShareOf, shapeOf } from "./patterns.ts";

/** A jump across a cell that would leave a pattern in it. */
export interface Site extends Vec {
  readonly from: Vec;
  readonly to: Vec;
  readonly shape: Pattern["shape"];
  readonly corners: readonly Vec[];
}

const STEP = 62;
/** A bot cannot stop just where it means to, so it keeps clear of the limits. */
const LENGTH = { least: 110, most: 195 };
const LEAST_RANGE_SHARE = 0.85;

/** Each cell's sites are remembered by its strands, because most cells are the same from one jump to the next. */
const knownSites = cachedBy((_web: Web) => ({ byCell: new Map<string, Site[]>() }));

export const sitesOf = derivedFromShape((web): Site[] => {
  const known = knownSites(web);
  const entries = cellsOf(web).map((cell) => {
    const key = cell.map(({ strand }) => strand.id).join();
    return [key, known.byCell.get(key) ?? sitesIn(web, cell)] as const;
  });
  known.byCell = new Map(entries);
  return entries.flatMap(([, sites]) => sites);
});

function sitesIn(web: Web, cell: Cell): Site[] {
  if (shapeOf(cell)) return [];
  const points = edgesOf(cell).flatMap(([a, b]) => pointsAlong(a, b, STEP));
  const ties = points.flatMap((point) => tiesAt(web, point).slice(0, 1));
  return ties.flatMap((start, index) =>
    ties.slice(index + 1).flatMap((end) => {
      const [from, to] = [start.point, end.point];
      const length = distance(from, to);
      if (
        length < LENGTH.least ||
        length > LENGTH.most ||
        !encloses(cell, mix(from, to, 0.5)) ||
        !isLegal(web, start, end)
      )
        return [];
      const pattern = shapeAcross(cell, from, to);
      if (!pattern || rangeShareOf(pattern.corners) < LEAST_RANGE_SHARE) return [];
      const { shape, corners } = pattern;
      const { x, y } = meanOf(corners);
      return [
        { x, y, from, to, shape, corners },
        { x, y, from: to, to: from, shape, corners },
      ];
    }),
  );
}

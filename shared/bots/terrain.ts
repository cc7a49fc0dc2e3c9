import { Grid } from "../math/grid.ts";
import { boxAround } from "../math/rect.ts";
import { clamp, lowest } from "../math/scalar.ts";
import { type Sample, SmellMap } from "../math/smell-map.ts";
import type { Vec } from "../math/vec.ts";
import { distance } from "../math/vec.ts";
import type { KnotId, StrandId } from "../sim/ids.ts";
import { lookUp } from "../sim/lookup.ts";
import { derivedFromShape, pointAlong, strandOf } from "../sim/web/graph.ts";
import type { Knot, Place, Strand, Stuck, Web } from "../sim/world.ts";

/** Less than twice a spider's reach, so that from the nearest spot it can eat anything on the strand. */
const SPOT_SPACING = 65;
const CELL_SIZE = 130;

export interface Link {
  readonly to: Spot;
  readonly length: number;
  readonly strand: Strand;
}

export interface Spot extends Sample {
  readonly knot: Knot | null;
  readonly links: Link[];
}

/** The web as bots see it: spots at every knot and along every strand, linked to their neighbours. */
export interface Terrain {
  readonly web: Web;
  readonly spots: readonly Spot[];
  readonly grid: Grid<Spot>;
  readonly atKnot: ReadonlyMap<KnotId, Spot>;
  /** From `a` to `b`, both included. */
  readonly alongStrand: ReadonlyMap<StrandId, readonly Spot[]>;
}

export const terrainOf = derivedFromShape((web): Terrain => {
  const spots: Spot[] = [];
  const grid = new Grid<Spot>(web.frame, CELL_SIZE);
  const addSpot = ({ x, y }: Vec, knot: Knot | null = null): Spot => {
    const spot = { x, y, index: spots.length, knot, links: [] };
    spots.push(spot);
    grid.insert(spot, boxAround(spot, spot, 0));
    return spot;
  };
  const atKnot = new Map(Array.from(web.knots.values(), (knot) => [knot.id, addSpot(knot, knot)]));
  const alongStrand = new Map<StrandId, Spot[]>();
  for (const strand of web.strands.values()) {
    const pieces = Math.ceil(strand.length / SPOT_SPACING);
    const length = strand.length / pieces;
    let last = lookUp(atKnot, strand.a, "knot");
    const row = [last];
    for (let piece = 1; piece <= pieces; piece++) {
      const spot =
        piece === pieces ? lookUp(atKnot, strand.b, "knot") : addSpot(pointAlong(web, strand, piece * length));
      last.links.push({ to: spot, length, strand });
      spot.links.push({ to: last, length, strand });
      row.push(spot);
      last = spot;
    }
    alongStrand.set(strand.id, row);
  }
  return { web, spots, grid, atKnot, alongStrand };
});

/** The spot at a knot, or the two on either side of a place on a strand. */
export function spotsAround({ web, atKnot, alongStrand }: Terrain, place: Place | Stuck): Spot[] {
  if (place.kind === "knot") return [lookUp(atKnot, place.knot, "knot")];
  const row = lookUp(alongStrand, place.strand, "strand");
  const piece = clamp(
    Math.floor((place.along / strandOf(web, place.strand).length) * (row.length - 1)),
    0,
    row.length - 2,
  );
  return row.slice(piece, piece + 2);
}

export const spotNear = ({ grid }: Terrain, point: Vec): Spot | undefined =>
  lowest(grid.query(boxAround(point, point, SPOT_SPACING)), (spot) => distance(spot, point));

export const blankMap = ({ spots, grid }: Terrain): SmellMap => new SmellMap(spots.length, grid);

// Changes to a web's lines. Each gives a new document.

import simplify from "simplify-js";
import { type Misfit, MOST_STRANDS } from "../content/webs/weaving.ts";
import { MOST_CORNERS, type Pair, vecOf } from "../content/webs/web-file.ts";
import { heading } from "../math/angle.ts";
import { centreOf, clampInto } from "../math/rect.ts";
import { highest, lastOf, sumOf } from "../math/scalar.ts";
import { distanceToSegment } from "../math/segment.ts";
import { advance, distance, dot, mix, towards, type Vec, vec } from "../math/vec.ts";
import { tuning } from "../sim/tuning.ts";
import { knotOf, otherEnd, strandsAt } from "../sim/web/graph.ts";
import { knotsWithin, strandsWithin } from "../sim/web/nearby.ts";
import type { Knot, Strand, Web } from "../sim/world.ts";
import { layoutOf, type WebDocument, weaveOf } from "./document.ts";

/** A straightened scribble has no strand shorter than this. */
const SHORTEST = 1.8 * tuning.web.knotSpacing;
const ORB = { spokes: 8, ringSpacing: 115, leastRadius: 110, usualRadius: 240 };
/** Rounding a web's knots can make a new misfit, which another round takes out. */
const MENDING_ROUNDS = 5;

/** The nearest point of whole numbers that is inside the frame. */
export function pairIn(web: WebDocument, point: Vec): Pair {
  const { left, top, right, bottom } = layoutOf(web).frame;
  const whole = { left: Math.ceil(left), top: Math.ceil(top), right: Math.floor(right), bottom: Math.floor(bottom) };
  const { x, y } = clampInto(whole, point);
  return [Math.round(x), Math.round(y)];
}

export const mirrored = (web: WebDocument, { x, y }: Vec): Vec => vec(2 * centreOf(layoutOf(web).frame).x - x, y);

/** Some of a web's strands, as few lines as going straight on gives. */
function linesOf(web: Web, strands: Iterable<Strand>): Knot[][] {
  const left = new Set(strands);
  const lines: Knot[][] = [];
  for (const first of left) {
    const line = [knotOf(web, first.a)];
    for (let [strand, from]: [Strand | undefined, Knot] = [first, knotOf(web, first.a)]; strand; ) {
      const to = knotOf(web, otherEnd(strand, from.id));
      const way = towards(from, to);
      left.delete(strand);
      line.push(to);
      const onward = strandsAt(web, to).filter((other) => left.has(other));
      [strand, from] = [highest(onward, (other) => dot(way, towards(to, knotOf(web, otherEnd(other, to.id))))), to];
    }
    lines.push(line);
  }
  return lines;
}

/** Writes the web as it is woven, less the strands that `isGone` picks, and with its knots where `placeOf` puts them. */
function rewritten<Doc extends WebDocument>(
  doc: Doc,
  isGone: (strand: Strand) => boolean = () => false,
  placeOf: (knot: Knot) => Vec = (knot) => knot,
): Doc {
  const { web } = weaveOf(doc).game.world;
  const kept = [...web.strands.values()].filter((strand) => !isGone(strand));
  const lines = linesOf(web, kept).map((line) => line.map((knot) => pairIn(doc, placeOf(knot))));
  const points = Object.entries(doc.points ?? {}).map(([name, pair]) => {
    const [knot] = knotsWithin(web, vecOf(pair), tuning.web.knotSpacing);
    return [name, knot ? pairIn(doc, placeOf(knot)) : pair];
  });
  return { ...doc, lines, ...(doc.points && { points: Object.fromEntries(points) }) };
}

/** Takes out whatever does not fit. */
function mended<Doc extends WebDocument>(doc: Doc, rounds = MENDING_ROUNDS): Doc {
  return rounds > 0 && weaveOf(doc).misfits.length > 0 ? mended(rewritten(doc), rounds - 1) : doc;
}

/** Rewriting a web loses its misfits. This puts some back, last, so that they take no good strand's room. */
const withMisfits = <Doc extends WebDocument>(doc: Doc, misfits: readonly Pick<Misfit, "from" | "to">[]): Doc => ({
  ...doc,
  lines: [...doc.lines, ...misfits.map(({ from, to }) => [pairIn(doc, from), pairIn(doc, to)])],
});

export function withoutMisfit<Doc extends WebDocument>(doc: Doc, { from, to }: Misfit): Doc {
  const others = weaveOf(doc).misfits.filter((other) => distance(other.from, from) + distance(other.to, to) > 0);
  return withMisfits(mended(doc), others);
}

export interface Drawn<Doc> {
  readonly web: Doc;
  /** Where a part of it was left out, if any was. */
  readonly refusedAt: Vec | null;
}

export function withLines<Doc extends WebDocument>(doc: Doc, lines: readonly (readonly Vec[])[]): Drawn<Doc> {
  const added = lines.filter(({ length }) => length > 1).map((line) => line.map((point) => pairIn(doc, point)));
  const web = { ...doc, lines: [...doc.lines, ...added] };
  const isTooLarge =
    sumOf(web.lines, ({ length }) => length) > MOST_CORNERS || weaveOf(web).game.world.web.strands.size > MOST_STRANDS;
  if (added.length === 0 || isTooLarge) return { web: doc, refusedAt: lines[0]?.[0] ?? null };
  const misfit = weaveOf(web).misfits.find(({ line }) => line >= doc.lines.length);
  if (!misfit) return { web, refusedAt: null };
  return { web: withMisfits(mended(web), weaveOf(doc).misfits), refusedAt: mix(misfit.from, misfit.to, 0.5) };
}

/** A few corners in place of a hand's path. `reach` is how far off a finger may be. */
export function straightened(path: readonly Vec[], reach: number): Vec[] {
  const corners: Vec[] = [];
  for (const corner of simplify([...path], Math.max(14, reach / 3), true))
    if (distance(lastOf(corners) ?? vec(Infinity, 0), corner) >= SHORTEST) corners.push(corner);
  const end = lastOf(path);
  return corners.length > 1 && end ? [...corners.slice(0, -1), end] : corners;
}

/** Its ends reach for the nearest knot, or for each other. */
export function strokeOf(doc: WebDocument, path: readonly Vec[], reach: number): Vec[] {
  const { web } = weaveOf(doc).game.world;
  const corners = straightened(path, reach);
  const [start] = corners;
  const snapped = (end: Vec): Vec => knotsWithin(web, end, reach)[0] ?? end;
  return corners.map((corner, index) => {
    if (index > 0 && index < corners.length - 1) return corner;
    return snapped(start && index > 2 && distance(start, corner) < Math.max(reach, SHORTEST) ? start : corner);
  });
}

/** A tap gives one of the usual size. It shrinks to fit the frame. */
export function orbAt(doc: WebDocument, wanted: Vec, dragged: number): Vec[][] {
  const { left, top, right, bottom } = layoutOf(doc).frame;
  const radius = Math.min(
    (bottom - top) / 2 - 1,
    dragged < SHORTEST ? ORB.usualRadius : Math.max(ORB.leastRadius, dragged),
  );
  const hub = clampInto(
    { left: left + radius, top: top + radius, right: right - radius, bottom: bottom - radius },
    wanted,
  );
  const rings = Math.max(1, Math.round(radius / ORB.ringSpacing));
  const at = (spoke: number, ring: number): Vec =>
    advance(hub, heading((360 * spoke) / ORB.spokes), (radius * ring) / rings);
  return [
    ...Array.from({ length: ORB.spokes }, (_, spoke) => [hub, at(spoke, rings)]),
    ...Array.from({ length: rings }, (_, ring) =>
      Array.from({ length: ORB.spokes + 1 }, (_, spoke) => at(spoke, ring + 1)),
    ),
  ];
}

/** A misfit lies close to good strands, so a point that touches one spares them. */
export function withoutStrandsAt<Doc extends WebDocument>(doc: Doc, points: readonly Vec[], reach: number): Doc {
  const { game, misfits } = weaveOf(doc);
  const touches = (point: Vec, { from, to }: Misfit): boolean => distanceToSegment(from, to, point) <= reach;
  const kept = misfits.filter((misfit) => !points.some((point) => touches(point, misfit)));
  const clear = points.filter((point) => !misfits.some((misfit) => touches(point, misfit)));
  const gone = new Set(clear.flatMap((point) => strandsWithin(game.world.web, point, reach)));
  if (gone.size === 0 && kept.length === misfits.length) return doc;
  return withMisfits(mended(rewritten(doc, (strand) => gone.has(strand))), kept);
}

/** What then does not fit is kept, as a problem, because it may be about to be moved again. */
export function withKnotsMoved<Doc extends WebDocument>(
  doc: Doc,
  moves: readonly (readonly [from: Vec, to: Vec])[],
  reach: number,
): Doc {
  const { web } = weaveOf(doc).game.world;
  const places = new Map([...moves].reverse().map(([from, to]) => [knotsWithin(web, from, reach)[0], to]));
  places.delete(undefined);
  if (places.size === 0) return doc;
  const moved = rewritten(doc, undefined, (knot) => places.get(knot) ?? knot);
  const placeOf = (end: Vec): Vec => places.get(knotsWithin(web, end, 1)[0]) ?? end;
  return withMisfits(
    moved,
    weaveOf(doc).misfits.map(({ from, to }) => ({ from: placeOf(from), to: placeOf(to) })),
  );
}

import { cosine } from "../../math/angle.ts";
import { edgesOf, encloses, signedArea } from "../../math/polygon.ts";
import { lowest } from "../../math/scalar.ts";
import { distanceToSegment } from "../../math/segment.ts";
import type { Vec } from "../../math/vec.ts";
import { distance, dot, mix, towards } from "../../math/vec.ts";
import type { KnotId } from "../ids.ts";
import { tuning } from "../tuning.ts";
import type { Knot, Strand, Web } from "../world.ts";
import type { Cast } from "./cast.ts";
import { derivedFromShape, directionFrom, knotOf, otherEnd, strandsAt } from "./graph.ts";

/** A point of a cell's outline, and the strand from it to the next. A strand that is only planned is null. */
export interface Stop extends Vec {
  readonly strand: Strand | null;
}

/** A space that strands enclose, clockwise. */
export type Cell = readonly Stop[];

/** Tension pulls a slighter bend straight, so it is no corner. */
const CORNER = cosine(tuning.web.slightKinkDegrees);
const ON_OUTLINE = 0.01;

/** Rises with the angle, clockwise from the x axis, from 0 up to 4. It needs no trigonometry. */
function bearingOf({ x, y }: Vec): number {
  const share = x / (Math.abs(x) + Math.abs(y));
  return y < 0 ? 3 + share : 1 - share;
}

/** Every space with one simple outline. A loose end that pokes into one is not part of its outline. */
export const cellsOf = derivedFromShape((web): Cell[] => {
  const walked = new Set<number>();
  const cells: Cell[] = [];
  for (const strand of web.strands.values()) {
    for (const start of [strand.a, strand.b]) {
      const steps = withoutLooseEnds(walkRound(web, strand, start, walked));
      const outline = steps.map(({ knot: { x, y }, strand }) => ({ x, y, strand }));
      const isSimple = new Set(steps.map(({ knot }) => knot)).size === steps.length;
      if (isSimple && signedArea(outline) > 0) cells.push(outline);
    }
  }
  return cells;
});

interface Step {
  readonly knot: Knot;
  readonly strand: Strand;
}

/** Takes the sharpest right turn at every knot, until it is on a strand that has been walked this way. */
function walkRound(web: Web, first: Strand, start: KnotId, walked: Set<number>): Step[] {
  const steps: Step[] = [];
  for (let strand = first, from = start; ; ) {
    const way = 2 * strand.id + Number(from === strand.a);
    if (walked.has(way)) return steps;
    walked.add(way);
    steps.push({ knot: knotOf(web, from), strand });
    const knot = knotOf(web, otherEnd(strand, from));
    const back = bearingOf(directionFrom(strand, knot.id));
    const turn = (other: Strand): number => (back - bearingOf(directionFrom(other, knot.id)) + 4) % 4 || 4;
    strand = lowest(strandsAt(web, knot), turn) ?? strand;
    from = knot.id;
  }
}

/** A loose end is walked out and straight back. */
function withoutLooseEnds(steps: readonly Step[]): Step[] {
  const kept: Step[] = [];
  for (const step of steps) {
    if (kept.at(-1)?.strand === step.strand) kept.pop();
    else kept.push(step);
  }
  while (kept.length > 1 && kept[0]?.strand === kept.at(-1)?.strand) {
    kept.pop();
    kept.shift();
  }
  return kept;
}

/** A side that is split into several strands is still one side. */
export const cornersOf = (cell: Cell): Stop[] =>
  cell.filter((stop, index) => {
    const [before, after] = [cell.at(index - 1) ?? stop, cell[(index + 1) % cell.length] ?? stop];
    return dot(towards(before, stop), towards(stop, after)) < CORNER;
  });

/** The two cells that a strand across `cell` would make; none unless both ends are on its outline. */
export function halvesOf(cell: Cell, { from, to }: Pick<Cast, "from" | "to">): Cell[] {
  const outline = withStopAt(withStopAt(cell, from), to);
  const [start, end] = [from, to].map((point) => outline.findIndex((stop) => distance(stop, point) < ON_OUTLINE));
  if (start === undefined || end === undefined || start < 0 || end < 0) return [];
  const half = (first: number, last: number, { x, y }: Vec): Cell => [
    ...(first < last ? outline.slice(first, last) : [...outline.slice(first), ...outline.slice(0, last)]),
    { x, y, strand: null },
  ];
  return [half(start, end, to), half(end, start, from)];
}

function withStopAt(cell: Cell, point: Vec): Cell {
  if (cell.some((stop) => distance(stop, point) < ON_OUTLINE)) return cell;
  const index = edgesOf(cell).findIndex(([a, b]) => distanceToSegment(a, b, point) < ON_OUTLINE);
  const before = cell[index];
  return before ? cell.toSpliced(index + 1, 0, { x: point.x, y: point.y, strand: before.strand }) : cell;
}

/** The cells that spinning a strand would divide one into. Changes nothing. */
export function cellsMadeBy(web: Web, cast: Cast): Cell[] {
  const middle = mix(cast.from, cast.to, 0.5);
  // The smallest, since an island's cells lie inside another.
  const cell =
    cast.spins &&
    lowest(
      cellsOf(web).filter((other) => encloses(other, middle)),
      signedArea,
    );
  return cell ? halvesOf(cell, cast) : [];
}

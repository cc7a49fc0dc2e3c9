import { cosine } from "../../math/angle.ts";
import { signedArea } from "../../math/polygon.ts";
import { lastOf, lowest } from "../../math/scalar.ts";
import type { Vec } from "../../math/vec.ts";
import { dot, towards } from "../../math/vec.ts";
import type { KnotId } from "../ids.ts";
import { tuning } from "../tuning.ts";
import type { Knot, Strand, Web } from "../world.ts";
import { derivedFromShape, directionFrom, knotOf, otherEnd, strandsAt } from "./graph.ts";

/** A point of a cell's outline, and the strand from it to the next. */
export interface Stop extends Vec {
  readonly strand: Strand;
}

/** A space that strands enclose, clockwise. */
export type Cell = readonly Stop[];

/** Tension pulls a slighter bend straight, so it is no corner. */
const CORNER = cosine(tuning.web.slightKinkDegrees);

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
    if (lastOf(kept)?.strand === step.strand) kept.pop();
    else kept.push(step);
  }
  while (kept.length > 1 && kept[0]?.strand === lastOf(kept)?.strand) {
    kept.pop();
    kept.shift();
  }
  return kept;
}

/** A side that is split into several strands is still one side. */
export const cornersOf = (cell: readonly Vec[]): Vec[] =>
  cell.filter((stop, index) => {
    const [before, after] = [cell[(index || cell.length) - 1] ?? stop, cell[(index + 1) % cell.length] ?? stop];
    return dot(towards(before, stop), towards(stop, after)) < CORNER;
  });

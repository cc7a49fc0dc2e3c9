import * as v from "valibot";
import { clampInto, depthInside } from "../../math/rect.ts";
import { lowest } from "../../math/scalar.ts";
import { crossingShare, distanceToSegment, nearestShare } from "../../math/segment.ts";
import { distance, mix, pointOf, type Vec, vec } from "../../math/vec.ts";
import type { Game } from "../../sim/game.ts";
import { tuning } from "../../sim/tuning.ts";
import { spin } from "../../sim/web/edit.ts";
import { knotsWithin, spansNear } from "../../sim/web/nearby.ts";
import type { Web } from "../../sim/world.ts";
import type { DataFile } from "../data-file.ts";
import { failIn, readDataFile } from "../data-file.ts";

const { knotSpacing, minAngleDegrees } = tuning.web;

const PAIR = "Write a point as [x, y], with two numbers";
export const Pair = v.strictTuple([v.number(PAIR), v.number(PAIR)], PAIR);

export const WebFile = v.strictObject(
  {
    points: v.record(v.string(), Pair, 'Write the points as { "name": [x, y] }'),
    lines: v.array(
      v.pipe(
        v.array(v.union([v.string(), Pair], "Write a point's name, or [x, y]"), "Write a line as a list of points"),
        v.minLength(2, "A line needs at least two points"),
      ),
      "Write the lines as a list",
    ),
  },
  'A web file has "points" and "lines", and nothing else',
);

/**
 * Weaves a web from a file of points and lines. They can be rough: ends snap to near knots and strands,
 * and crossings become knots. Returns the knots' positions for the `wanted` points.
 */
export function weaveFromFile<Name extends string>(
  game: Game,
  source: DataFile,
  wanted: readonly Name[],
  /** For a field that has grown since the web was drawn. */
  scale = 1,
): Record<Name, Vec> {
  const fail = (place: string, fix: string): never => failIn(source.file, place, fix);
  const drawing = readDataFile(WebFile, source);
  const { web } = game.world;
  const points = new Map(Object.entries(drawing.points));

  const resolve = (point: string | readonly [number, number], place: string): Vec => {
    const [x, y] =
      typeof point !== "string"
        ? point
        : (points.get(point) ?? fail(place, `There is no point "${point}". Add it to "points"`));
    const { left, top, right, bottom } = web.frame;
    if (depthInside(web.frame, vec(x * scale, y * scale)) < -1e-6)
      fail(place, `[${x}, ${y}] is outside the frame. Keep it from [${left}, ${top}] to [${right}, ${bottom}]`);
    return clampInto(web.frame, vec(x * scale, y * scale));
  };
  for (const [row, line] of drawing.lines.entries()) {
    const corners = line.map((point, index) => resolve(point, `lines.${row}.${index}`));
    for (const [index, to] of corners.entries()) {
      const from = corners[index - 1];
      if (from && !weaveLine(game, from, to)) {
        fail(
          `lines.${row}.${index}`,
          `The line to here does not fit. Make it at least ${knotSpacing} long, and keep it ${minAngleDegrees}° from the lines that it meets`,
        );
      }
    }
  }
  const knotFor = (name: Name): Vec =>
    pointOf(
      knotsWithin(web, resolve(name, "points"), knotSpacing)[0] ??
        fail(`points.${name}`, "No line ends here. Add one that does"),
    );
  return Object.fromEntries(wanted.map((name) => [name, knotFor(name)])) as Record<Name, Vec>;
}

/** Spins a strand from each stop on the line to the next. */
function weaveLine(game: Game, start: Vec, end: Vec): boolean {
  const { web } = game.world;
  let from = start;
  while (distance(from, end) >= knotSpacing) {
    const strand = spin(game, { from, to: nextStop(web, from, end) }, { loose: true });
    const reached = strand && web.knots.get(strand.b);
    if (!reached) return false;
    from = reached;
  }
  return from !== start;
}

/** The first crossing, or knot that is nearly on the line, or else its end. */
function nextStop(web: Web, from: Vec, end: Vec): Vec {
  const stops = spansNear(web, from, end, knotSpacing).flatMap(({ a, b }) => {
    const share = crossingShare(from, end, a, b);
    const grazed = [a, b].filter((knot) => distanceToSegment(from, end, knot) < knotSpacing / 2);
    return [...grazed, ...(share === null ? [] : [mix(from, end, share)])];
  });
  const ahead = stops.filter((stop) => distance(from, stop) >= knotSpacing);
  return lowest(ahead, (stop) => nearestShare(from, end, stop)) ?? end;
}

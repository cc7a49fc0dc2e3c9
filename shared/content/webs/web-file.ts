// What every web file has: lines through points. A mode's own file adds to it.

import * as v from "valibot";
import { clampInto, depthInside, type Rect } from "../../math/rect.ts";
import { sumOf } from "../../math/scalar.ts";
import { pointOf, scale, type Vec, vec } from "../../math/vec.ts";
import type { Game } from "../../sim/game.ts";
import { tuning } from "../../sim/tuning.ts";
import { knotsWithin } from "../../sim/web/nearby.ts";
import { msg } from "../../words/message.ts";
import { type DataFile, failIn, listOf, quoted, readDataFile } from "../data-file.ts";
import { MISFIT, weaveLines } from "./weaving.ts";

export const WEB_VERSION = 1;
export const NAME_LENGTH = 40;
/** Over all of its lines. A built-in web has at most about 200. */
export const MOST_CORNERS = 4000;

const finite = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));
export const Pair = v.strictTuple([finite, finite]);
export type Pair = v.InferOutput<typeof Pair>;

export const vecOf = ([x, y]: Pair): Vec => vec(x, y);

/** What cannot be seen, or turns the text around it, is no part of a name. */
const UNSEEN = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export const headerFor = <const Mode extends v.GenericSchema>(mode: Mode) => ({
  version: v.optional(v.literal(WEB_VERSION), WEB_VERSION),
  mode,
  name: v.optional(
    v.pipe(
      v.string(),
      v.transform((name) => name.replace(UNSEEN, " ").trim().normalize()),
      v.maxLength(NAME_LENGTH),
    ),
    "",
  ),
});

export const DRAWING = {
  points: v.optional(v.pipe(v.record(v.pipe(v.string(), v.maxLength(NAME_LENGTH)), Pair), v.maxEntries(MOST_CORNERS))),
  lines: listOf(listOf(v.union([v.string(), Pair]), MOST_CORNERS, 2), MOST_CORNERS),
};

const WebFile = v.strictObject({ ...headerFor(v.optional(v.string())), ...DRAWING });
export type Drawing = v.InferOutput<typeof WebFile>;

/** Throws unless the point is inside the frame. */
export function placeIn(frame: Rect, [x, y]: Pair, file: string, place: string): Vec {
  if (depthInside(frame, vec(x, y)) >= -1e-6) return clampInto(frame, vec(x, y));
  const [from, to] = [[frame.left, frame.top].map(Math.ceil), [frame.right, frame.bottom].map(Math.floor)];
  return failIn(
    file,
    place,
    msg("web.outside", { point: `[${x}, ${y}]`, from: `[${from.join(", ")}]`, to: `[${to.join(", ")}]` }),
  );
}

/** Each line's corners. Throws for a name that is not known, or a corner that is outside the frame. */
export function cornersOf(
  { points = {}, lines }: Pick<Drawing, "points" | "lines">,
  frame: Rect,
  file = "",
  growth = 1,
): Vec[][] {
  if (sumOf(lines, ({ length }) => length) > MOST_CORNERS)
    failIn(file, "lines", msg("web.too-many-corners", { most: MOST_CORNERS }));
  const named = new Map(Object.entries(points));
  return lines.map((line, row) =>
    line.map((point, index) => {
      const place = `lines.${row}.${index}`;
      const pair =
        typeof point !== "string"
          ? point
          : (named.get(point) ?? failIn(file, place, msg("web.no-point", { name: quoted(point) })));
      const { x, y } = scale(vecOf(pair), growth);
      return placeIn(frame, [x, y], file, place);
    }),
  );
}

/** Weaves a web from a file that has to fit exactly. Returns the knots' positions for the `wanted` points. */
export function weaveFromFile<Name extends string>(
  game: Game,
  source: DataFile,
  wanted: readonly Name[],
  /** For a field that has grown since the web was drawn. */
  growth = 1,
): Record<Name, Vec> {
  const { file } = source;
  const drawing = readDataFile(WebFile, source);
  const { web } = game.world;
  const [misfit] = weaveLines(game, cornersOf(drawing, web.frame, file, growth));
  if (misfit) failIn(file, `lines.${misfit.line}.${misfit.corner}`, MISFIT);
  const knotFor = (name: Name): Vec => {
    const pair = drawing.points?.[name] ?? failIn(file, "points", msg("web.no-point", { name }));
    const [knot] = knotsWithin(web, scale(vecOf(pair), growth), tuning.web.knotSpacing);
    return pointOf(knot ?? failIn(file, `points.${name}`, msg("web.no-knot")));
  };
  return Object.fromEntries(wanted.map((name) => [name, knotFor(name)])) as Record<Name, Vec>;
}

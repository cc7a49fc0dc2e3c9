import * as v from "valibot";
import { listOf, oneOf, within } from "../../content/data-file.ts";
import { type Problem, problemsOfWeave, weaveAlone } from "../../content/webs/weaving.ts";
import { cornersOf, DRAWING, headerFor, Pair, placeIn, vecOf } from "../../content/webs/web-file.ts";
import { sumOf } from "../../math/scalar.ts";
import { distance } from "../../math/vec.ts";
import { tuning } from "../../sim/tuning.ts";
import { knotsWithin } from "../../sim/web/nearby.ts";
import { msg } from "../../words/message.ts";
import { SHARED_LAYOUT } from "../together/field.ts";

export const PESTS = ["mite", "midge", "slug", "mortar"] as const;
/** In the order of the built-in levels, whose backdrops go with them. */
export const LEVEL_LESSONS = ["spitter", "wall", "slug", "midge", "mortar"] as const;

/** These are far past what can be won. They catch a slip, or a stranger, that would stall the page. */
export const LEVEL_LIMITS = {
  sources: 16,
  swarms: 16,
  count: 500,
  vigour: 10,
  /** Each source's largest swarm, added up and times the vigour. */
  pestsAtOnce: 1000,
  wakesSeconds: 600,
  routeCorners: 60,
  amber: 32,
} as const;

/** A source that is nearer to the nest than this could not be fought. */
const LEAST_GAP = 250;

const upTo = (most: number) => v.pipe(v.number(), v.gtValue(0), v.maxValue(most));

const Source = v.strictObject({
  wakes: within(0, LEVEL_LIMITS.wakesSeconds),
  route: listOf(Pair, LEVEL_LIMITS.routeCorners, 1),
  swarms: listOf(v.strictObject({ pest: oneOf(PESTS), count: upTo(LEVEL_LIMITS.count) }), LEVEL_LIMITS.swarms, 1),
});
export type LevelSource = v.InferOutput<typeof Source>;

export const LevelFile = v.strictObject({
  ...headerFor(v.optional(oneOf(["blight"]), "blight")),
  teaches: v.optional(oneOf(LEVEL_LESSONS), "spitter"),
  vigour: v.optional(upTo(LEVEL_LIMITS.vigour), 1),
  sources: listOf(Source, LEVEL_LIMITS.sources),
  amber: v.optional(listOf(Pair, LEVEL_LIMITS.amber), []),
  ...DRAWING,
});
export type LevelFile = v.InferOutput<typeof LevelFile>;

/** The number of the built-in level whose backdrop it has. */
export const backdropOf = ({ teaches }: LevelFile): number => LEVEL_LESSONS.indexOf(teaches) + 1;

/** Throws for a point that is outside the frame. */
export function problemsOfLevel(level: LevelFile): Problem[] {
  const { sources, amber, points, vigour } = level;
  const { frame } = SHARED_LAYOUT;
  for (const [index, pair] of amber.entries()) placeIn(frame, pair, "", `amber.${index}`);
  const routes = sources.map(({ route }, source) =>
    route.map((pair, index) => placeIn(frame, pair, "", `sources.${source}.route.${index}`)),
  );
  const weave = weaveAlone(SHARED_LAYOUT, cornersOf(level, frame));
  const problems = problemsOfWeave(weave);
  const nest = points?.nest && vecOf(points.nest);
  if (!nest) problems.push({ fix: msg("web.no-nest"), at: null });
  else if (knotsWithin(weave.game.world.web, nest, tuning.web.knotSpacing).length === 0)
    problems.push({ fix: msg("web.no-knot"), at: nest });
  if (sources.length === 0) problems.push({ fix: msg("web.no-source"), at: null });
  for (const [at] of routes)
    if (at && nest && distance(at, nest) < LEAST_GAP) problems.push({ fix: msg("web.source-too-near"), at });
  const atOnce = vigour * sumOf(sources, ({ swarms }) => Math.max(...swarms.map(({ count }) => count)));
  if (atOnce > LEVEL_LIMITS.pestsAtOnce)
    problems.push({ fix: msg("web.too-many-pests", { most: LEVEL_LIMITS.pestsAtOnce }), at: null });
  return problems;
}

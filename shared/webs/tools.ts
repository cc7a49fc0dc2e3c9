// What one gesture does with each of the editor's tools.

import { type Pair, vecOf } from "../content/webs/web-file.ts";
import { lastOf, lowest } from "../math/scalar.ts";
import { distance, mix, type Vec } from "../math/vec.ts";
import { LEVEL_LIMITS, type LevelFile } from "../modes/blight/level-file.ts";
import { TEAM_NAMES } from "../protocol/teams.ts";
import { type WebDocument, weaveOf } from "./document.ts";
import {
  type Drawn,
  mirrored,
  orbAt,
  pairIn,
  straightened,
  strokeOf,
  withKnotsMoved,
  withLines,
  withoutStrandsAt,
} from "./lines.ts";

export type Tool = "draw" | "orb" | "move" | "erase" | "home" | "nest" | "source" | "amber";

export const toolsFor = ({ mode }: WebDocument): Tool[] => [
  "draw",
  "orb",
  "move",
  "erase",
  ...(mode === "feast" ? (["home"] as const) : mode === "blight" ? (["nest", "source", "amber"] as const) : []),
];

export interface Gesture {
  readonly tool: Tool;
  /** From where it began. */
  readonly path: readonly [Vec, ...Vec[]];
  /** How far off a finger may be, which is more on a small screen. */
  readonly reach: number;
  readonly isMirrored: boolean;
}

/** Homes, monsters and gems are large, so they are grabbed from this far. */
const MARK_RADIUS = 70;
const NEW_SOURCE = { secondsApart: 40, swarms: [{ pest: "mite" as const, count: 10 }] };

export function applyGesture(web: WebDocument, { tool, path, reach, isMirrored }: Gesture): Drawn<WebDocument> {
  const [start] = path;
  const end = lastOf(path) ?? start;
  const andMirrored = (lines: Vec[][]): Vec[][] => {
    const images = lines.map((line) => line.map((point) => mirrored(web, point)));
    // What lies on the middle is its own image.
    const isOwnImage = images.flat().every((point) => lines.flat().some((other) => distance(point, other) < reach));
    return isMirrored && !isOwnImage ? [...lines, ...images] : lines;
  };
  const done = (changed: WebDocument): Drawn<WebDocument> => ({ web: changed, refusedAt: null });
  const spots = andMirrored([[end]]).flat();
  switch (tool) {
    case "draw":
      return withLines(web, andMirrored([strokeOf(web, path, reach)]));
    case "orb":
      return withLines(web, andMirrored(orbAt(web, start, distance(start, end))));
    case "move": {
      const mark = markNear(web, start, reach);
      const landing = web.mode === "feast" ? onKnot(web, end) : pairIn(web, end);
      if (mark) return done(withMarks(web, (pair) => [pair === mark ? landing : pair]));
      const moves = andMirrored([[start, end]]).map(([from = start, to = end]) => [from, to] as const);
      return done(path.length > 1 ? withKnotsMoved(web, moves, 2 * reach) : web);
    }
    case "erase": {
      const mark = markNear(web, start, reach);
      if (mark) return done(withMarks(web, (pair) => (pair === mark ? [] : [pair])));
      return done(withoutStrandsAt(web, andMirrored([filledIn(path, reach / 2)]).flat(), reach / 2));
    }
    case "home":
      if (web.mode !== "feast") return done(web);
      return done({
        ...web,
        homes: [...(web.homes ?? []), ...spots.map((spot) => onKnot(web, spot))].slice(-TEAM_NAMES.length),
      });
    case "nest":
      return done({ ...web, points: { ...web.points, nest: onKnot(web, end) } });
    case "amber":
      if (web.mode !== "blight") return done(web);
      return done({
        ...web,
        amber: [...web.amber, ...spots.map((spot) => pairIn(web, spot))].slice(-LEVEL_LIMITS.amber),
      });
    case "source":
      return done(web.mode === "blight" ? andMirrored([straightened(path, 3 * reach)]).reduce(withSource, web) : web);
  }
}

function withSource(level: LevelFile, corners: readonly Vec[]): LevelFile {
  const { sources } = level;
  if (sources.length >= LEVEL_LIMITS.sources) return level;
  const route = corners.slice(0, LEVEL_LIMITS.routeCorners).map((corner) => pairIn(level, corner));
  const wakes = Math.min(LEVEL_LIMITS.wakesSeconds, sources.length * NEW_SOURCE.secondsApart);
  return { ...level, sources: [...sources, { wakes, route, swarms: NEW_SOURCE.swarms }] };
}

const onKnot = (web: WebDocument, spot: Vec): Pair =>
  pairIn(web, lowest([...weaveOf(web).game.world.web.knots.values()], (knot) => distance(knot, spot)) ?? spot);

/** A quick hand leaves gaps between its points. */
const filledIn = (path: readonly Vec[], gap: number): Vec[] =>
  path.flatMap((to, index) => {
    const from = path[index - 1] ?? to;
    const steps = Math.max(1, Math.ceil(distance(from, to) / gap));
    return Array.from({ length: steps }, (_, step) => mix(from, to, (step + 1) / steps));
  });

/** The home, monster, gem or bend of a route that a finger there means. */
function markNear(web: WebDocument, point: Vec, reach: number): Pair | undefined {
  const routes = web.mode === "blight" ? web.sources.map(({ route }) => route) : [];
  const large =
    web.mode === "feast"
      ? (web.homes ?? [])
      : web.mode === "blight"
        ? [...web.amber, ...routes.flatMap((route) => route.slice(0, 1))]
        : [];
  const gap = (pair: Pair): number => distance(vecOf(pair), point);
  return lowest(
    [
      ...large.filter((pair) => gap(pair) < Math.max(reach, MARK_RADIUS)),
      ...routes.flat().filter((pair) => gap(pair) < reach),
    ],
    gap,
  );
}

/** A route goes with the monster at its start. */
function withMarks(web: WebDocument, change: (pair: Pair) => Pair[]): WebDocument {
  if (web.mode === "feast") return { ...web, homes: web.homes?.flatMap(change) };
  if (web.mode !== "blight") return web;
  const sources = web.sources
    .filter(({ route }) => route.slice(0, 1).flatMap(change).length > 0)
    .map((source) => ({ ...source, route: source.route.flatMap(change) }));
  return { ...web, sources, amber: web.amber.flatMap(change) };
}

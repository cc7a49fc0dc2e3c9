// What one gesture does with each of the editor's tools.

import { type Pair, vecOf } from "../content/webs/web-file.ts";
import { lastOf, lowest } from "../math/scalar.ts";
import { distance, mix, type Vec } from "../math/vec.ts";
import { LEVEL_LIMITS, type LevelFile } from "../modes/blight/level-file.ts";
import type { FeastFile } from "../modes/feast/web-file.ts";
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
/** A hand that strays by less than this share of its reach has only tapped. */
const TAP_SHARE = 1 / 3;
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
  const isTap = path.every((point) => distance(point, start) < TAP_SHARE * reach);
  const marks = marksGrabbed(web, start, reach, isMirrored);
  switch (tool) {
    case "draw":
      return withLines(web, andMirrored([strokeOf(web, path, reach)]));
    case "orb":
      return withLines(web, andMirrored(orbAt(web, start, distance(start, end))));
    case "move": {
      if (isTap) return done(web);
      const [mark, twin] = marks;
      if (mark) {
        const moved = withMarkMoved(web, mark, end);
        return done(twin ? withMarkMoved(moved, twin, mirrored(web, end)) : moved);
      }
      const moves = andMirrored([[start, end]]).map(([from = start, to = end]) => [from, to] as const);
      return done(withKnotsMoved(web, moves, 2 * reach));
    }
    case "erase":
      if (marks.length > 0) return done(withMarks(web, (pair) => (marks.includes(pair) ? [] : [pair])));
      return done(withoutStrandsAt(web, andMirrored([filledIn(path, reach / 2)]).flat(), reach / 2));
    case "home":
      return done(web.mode === "feast" ? spots.reduce(withHome, web) : web);
    case "nest":
      return done({ ...web, points: { ...web.points, nest: onKnot(web, end) } });
    case "amber":
      if (web.mode !== "blight" || web.amber.length >= LEVEL_LIMITS.amber) return done(web);
      return done({
        ...web,
        amber: [...web.amber, ...spots.map((spot) => pairIn(web, spot))].slice(0, LEVEL_LIMITS.amber),
      });
    case "source": {
      if (web.mode !== "blight") return done(web);
      const corners = straightened(path, 3 * reach);
      const [monster, twin] = marksGrabbed(web, start, reach, isMirrored, "monster");
      if (!monster) return done(andMirrored([corners]).reduce(withSource, web));
      if (corners.length < 2) return done(web);
      const redrawn = withRoute(web, monster, corners);
      return done(
        twin
          ? withRoute(
              redrawn,
              twin,
              corners.map((corner) => mirrored(web, corner)),
            )
          : redrawn,
      );
    }
  }
}

/** A home's colour follows from its place in the list, so a full list takes no more. */
function withHome(web: FeastFile, spot: Vec): FeastFile {
  const { homes = [] } = web;
  if (homes.length >= TEAM_NAMES.length || hasHomeAt(web, spot)) return web;
  return { ...web, homes: [...homes, onKnot(web, spot)] };
}

function hasHomeAt(web: FeastFile, spot: Vec, besides?: Pair): boolean {
  const knot = vecOf(onKnot(web, spot));
  return (web.homes ?? []).some((home) => home !== besides && distance(vecOf(onKnot(web, vecOf(home))), knot) === 0);
}

const routeOf = (level: LevelFile, corners: readonly Vec[]): Pair[] =>
  corners.slice(0, LEVEL_LIMITS.routeCorners).map((corner) => pairIn(level, corner));

function withSource(level: LevelFile, corners: readonly Vec[]): LevelFile {
  const { sources } = level;
  if (sources.length >= LEVEL_LIMITS.sources) return level;
  const wakes = Math.min(LEVEL_LIMITS.wakesSeconds, sources.length * NEW_SOURCE.secondsApart);
  return { ...level, sources: [...sources, { wakes, route: routeOf(level, corners), swarms: NEW_SOURCE.swarms }] };
}

/** The monster stays where it is, wherever on it the drag began. */
function withRoute(level: LevelFile, monster: Pair, corners: readonly Vec[]): LevelFile {
  const route = [monster, ...routeOf(level, corners).slice(1)];
  const sources = level.sources.map((source) => (source.route[0] === monster ? { ...source, route } : source));
  return { ...level, sources };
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

interface Mark {
  readonly kind: "home" | "gem" | "monster" | "bend";
  readonly pair: Pair;
}

function marksOf(web: WebDocument): Mark[] {
  if (web.mode === "feast") return (web.homes ?? []).map((pair) => ({ kind: "home", pair }));
  if (web.mode !== "blight") return [];
  return [
    ...web.amber.map((pair): Mark => ({ kind: "gem", pair })),
    ...web.sources.flatMap(({ route }) =>
      route.map((pair, index): Mark => ({ kind: index === 0 ? "monster" : "bend", pair })),
    ),
  ];
}

function markNear(web: WebDocument, point: Vec, reach: number, only?: Mark["kind"]): Mark | undefined {
  const gap = ({ pair }: Mark): number => distance(vecOf(pair), point);
  const isInReach = (mark: Mark): boolean => gap(mark) < (mark.kind === "bend" ? reach : Math.max(reach, MARK_RADIUS));
  return lowest(
    marksOf(web).filter((mark) => mark.kind === (only ?? mark.kind) && isInReach(mark)),
    gap,
  );
}

/** The mark that a finger there means, and then its twin in the mirror, if it has one. */
function marksGrabbed(web: WebDocument, point: Vec, reach: number, isMirrored: boolean, only?: Mark["kind"]): Pair[] {
  const mark = markNear(web, point, reach, only);
  if (!mark) return [];
  const twin = isMirrored && markNear(web, mirrored(web, vecOf(mark.pair)), reach, mark.kind);
  return twin && twin.pair !== mark.pair ? [mark.pair, twin.pair] : [mark.pair];
}

function withMarkMoved(web: WebDocument, mark: Pair, spot: Vec): WebDocument {
  if (web.mode === "feast" && hasHomeAt(web, spot, mark)) return web;
  const landing = web.mode === "feast" ? onKnot(web, spot) : pairIn(web, spot);
  return withMarks(web, (pair) => [pair === mark ? landing : pair]);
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

// What a cell is, or would be. The rules, the preview and the bots all ask here.

import { edgesOf, encloses, gapToOutline, signedArea } from "../../../math/polygon.ts";
import { highest, lerp } from "../../../math/scalar.ts";
import type { Vec } from "../../../math/vec.ts";
import { distance, mix } from "../../../math/vec.ts";
import type { Cast } from "../../../sim/web/cast.ts";
import type { Cell } from "../../../sim/web/cells.ts";
import { cellsMadeBy, cellsOf, cornersOf } from "../../../sim/web/cells.ts";
import { pointOf } from "../../../sim/web/graph.ts";
import type { Spider, Strand, Web } from "../../../sim/world.ts";
import type { BlightGame, StructureKind } from "./state.ts";
import { choresOf } from "./state.ts";
import { blightTuning } from "./tuning.ts";

export interface Pattern {
  readonly cell: Cell;
  readonly corners: readonly Vec[];
  readonly shape: "triangle" | "wall";
  /** It stands once there are none. */
  readonly unclaimed: readonly Strand[];
}

export function patternOf(cell: Cell): Pattern | null {
  const corners = cornersOf(cell).map(pointOf);
  if (corners.length < 3 || corners.length > 4) return null;
  if (corners.some((one) => corners.some((other) => distance(one, other) > blightTuning.cell.maxAcross))) return null;
  const unclaimed = cell.flatMap(({ strand }) => (strand && !strand.claim ? strand : []));
  return { cell, corners, shape: corners.length === 3 ? "triangle" : "wall", unclaimed };
}

export const patternsOf = (web: Web): Pattern[] => cellsOf(web).flatMap((cell) => patternOf(cell) ?? []);

/** Whether two outlines run together for some way. */
function shareASide(one: readonly Vec[], other: readonly Vec[]): boolean {
  const runsAlong = (corners: readonly Vec[], outline: readonly Vec[]): boolean =>
    edgesOf(corners).some(([a, b]) =>
      [mix(a, b, 0.1), mix(a, b, 0.9)].some((point) => gapToOutline(outline, point) < 0.5),
    );
  return runsAlong(one, other) || runsAlong(other, one);
}

export interface Promised extends Pattern {
  readonly kind: StructureKind;
}

/** What a spider's jump would complete, now or once the sides that are left have been walked. Changes nothing. */
export function promisedBy({ world }: BlightGame, spider: Spider, cast: Cast): Promised[] {
  const patterns = cellsMadeBy(world.web, cast).flatMap((cell) => patternOf(cell) ?? []);
  const triangles = patterns.filter(({ shape }) => shape === "triangle");
  const divided = world.mode.structures.find(({ corners }) => encloses(corners, mix(cast.from, cast.to, 0.5)));
  const sky =
    choresOf(world, spider).hasAmber || divided?.kind === "sky"
      ? highest(triangles, ({ corners }) => signedArea(corners))
      : undefined;
  const spitters = [
    ...world.mode.structures.filter((other) => other !== divided && isGroundTower(other.kind)),
    ...triangles.filter((triangle) => triangle !== sky),
  ];
  return patterns.map((pattern) => {
    const isPaired = spitters.some((other) => other !== pattern && shareASide(other.corners, pattern.corners));
    const kind = pattern.shape === "wall" ? "wall" : pattern === sky ? "sky" : isPaired ? "rapid" : "spitter";
    return { kind, ...pattern };
  });
}

export const isGroundTower = (kind: StructureKind): boolean => kind === "spitter" || kind === "rapid";

export function reachOf(corners: readonly Vec[]): number {
  const { underArea, share } = blightTuning.cramped;
  return lerp(share, 1, Math.min(1, signedArea(corners) / underArea));
}

// What a cell is, or would be. The rules, the preview and the bots all ask here.

import { cachedBy } from "../../../math/cached.ts";
import { encloses, meanOf, signedArea } from "../../../math/polygon.ts";
import { lerp } from "../../../math/scalar.ts";
import type { Vec } from "../../../math/vec.ts";
import { distance, mix, pointOf } from "../../../math/vec.ts";
import type { StrandId } from "../../../sim/ids.ts";
import type { Cast } from "../../../sim/web/cast.ts";
import type { Cell, Stop } from "../../../sim/web/cells.ts";
import { cellsOf, cornersOf } from "../../../sim/web/cells.ts";
import { spinInCopy } from "../../../sim/web/edit.ts";
import type { Spider, Web, World } from "../../../sim/world.ts";
import type { BlightGame, BlightState, Structure, StructureKind } from "./state.ts";
import { choresOf } from "./state.ts";
import { blightTuning } from "./tuning.ts";

const { maxAcross } = blightTuning.cell;

interface Shape {
  readonly corners: readonly Vec[];
  readonly shape: "triangle" | "wall";
}

export interface Pattern extends Shape {
  readonly cell: Cell;
  /** It stands once there are none. */
  readonly unclaimed: readonly Stop[];
}

export function shapeOf(outline: readonly Vec[]): Shape | null {
  const corners = cornersOf(outline).map(pointOf);
  if (corners.length < 3 || corners.length > 4) return null;
  if (corners.some((one) => corners.some((other) => distance(one, other) > maxAcross))) return null;
  return { corners, shape: corners.length === 3 ? "triangle" : "wall" };
}

export const patternsOf = (web: Web): Pattern[] =>
  cellsOf(web).flatMap((cell) => {
    const shape = shapeOf(cell);
    return shape ? { cell, unclaimed: cell.filter(({ strand }) => !strand.claim), ...shape } : [];
  });

/** Whether walking can still finish it. */
const isUnfinished = ({ unclaimed }: Pattern): boolean =>
  unclaimed.length > 0 && unclaimed.every(({ strand }) => strand.isFramework);

export const strandsOf = ({ cell }: Pattern): StrandId[] => cell.map(({ strand }) => strand.id);

export const shareASide = (one: readonly StrandId[], other: readonly StrandId[]): boolean =>
  one.some((id) => other.includes(id));

/** A divided structure lives on if one of its parts is of its shape. */
export const isHeir = (old: Structure, { corners }: Pick<Shape, "corners">): boolean =>
  corners.length === old.corners.length && encloses(old.corners, meanOf(corners));

export interface Forecast {
  /** Each stands at once, or when its unclaimed sides have been walked. */
  readonly made: readonly (Pattern & { readonly kind: StructureKind })[];
  readonly lost: Structure | undefined;
}

/** What a spider's jump would build and break. Changes nothing. */
export function forecast(game: BlightGame, spider: Spider, cast: Cast): Forecast {
  const { structures } = game.world.mode;
  // Far enough to take in a neighbour of whatever is made.
  const after = cast.spins && spinInCopy(game, cast, 2 * maxAcross);
  if (!after) return { made: [], lost: undefined };
  after.strand.claim = { team: spider.team, until: 0 };
  const patterns = patternsOf(after.web).filter((pattern) => pattern.unclaimed.length === 0 || isUnfinished(pattern));
  const made = patterns.filter((pattern) => strandsOf(pattern).includes(after.strand.id));
  const divided = structures.find(({ corners }) => encloses(corners, mix(cast.from, cast.to, 0.5)));

  const ambers = Number(choresOf(game.world, spider).hasAmber) + Number(divided?.kind === "sky");
  const skies = made
    .filter(({ shape }) => shape === "triangle")
    .sort(
      (one, other) =>
        Math.sign(one.unclaimed.length) - Math.sign(other.unclaimed.length) ||
        signedArea(other.corners) - signedArea(one.corners),
    )
    .slice(0, ambers);
  const isSky = (pattern: Pattern): boolean =>
    skies.includes(pattern) || structures.some((old) => old.kind === "sky" && old !== divided && isHeir(old, pattern));
  const partners = patterns.filter(
    (other) => other.shape === "triangle" && other.unclaimed.length === 0 && !isSky(other),
  );
  const kindOf = (pattern: Pattern): StructureKind => {
    if (pattern.shape === "wall" || isSky(pattern)) return pattern.shape === "wall" ? "wall" : "sky";
    return partners.some((other) => other !== pattern && shareASide(strandsOf(other), strandsOf(pattern)))
      ? "rapid"
      : "spitter";
  };
  return {
    made: made.map((pattern) => ({ kind: kindOf(pattern), ...pattern })),
    lost: divided && !made.some((pattern) => isHeir(divided, pattern)) ? divided : undefined,
  };
}

export const isGroundTower = (kind: StructureKind): boolean => kind === "spitter" || kind === "rapid";

export function reachOf(corners: readonly Vec[]): number {
  const { underArea, share } = blightTuning.cramped;
  return lerp(share, 1, Math.min(1, signedArea(corners) / underArea));
}

export const unfinishedIn = cachedBy(
  ({ web }: World<BlightState>) => patternsOf(web).filter(isUnfinished),
  ({ mode }) => mode.silkSignature,
);

// The rules, the preview and the bots all ask here which structure a cell of the web is, or would be.

import { cachedBy } from "../../math/cached.ts";
import { encloses, meanOf, signedArea } from "../../math/polygon.ts";
import { lerp } from "../../math/scalar.ts";
import type { Vec } from "../../math/vec.ts";
import { distance, mix, pointOf } from "../../math/vec.ts";
import type { StrandId } from "../../sim/ids.ts";
import type { Cell, Stop } from "../../sim/web/cells.ts";
import { cellsOf, cornersOf } from "../../sim/web/cells.ts";
import { spinInCopy } from "../../sim/web/edit.ts";
import type { JumpPath } from "../../sim/web/jump-path.ts";
import type { Spider, Web } from "../../sim/world.ts";
import type { BlightGame, BlightWorld, Structure, StructureKind } from "./state.ts";
import { builderOf } from "./state.ts";
import { blightTuning } from "./tuning.ts";

const { maxAcross } = blightTuning.cell;

export interface Shape {
  readonly corners: readonly Vec[];
  readonly shape: "triangle" | "wall";
}

export interface Pattern extends Shape {
  readonly cell: Cell;
  /** The pattern becomes a structure once none of its sides is unclaimed. */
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

/** Walking claims only the framework, so a pattern with an unclaimed side of spun silk cannot be finished. */
const isUnfinished = ({ unclaimed }: Pattern): boolean =>
  unclaimed.length > 0 && unclaimed.every(({ strand }) => strand.isFramework);

export const strandsOf = ({ cell }: Pattern): StrandId[] => cell.map(({ strand }) => strand.id);

export const shareASide = (one: readonly StrandId[], other: readonly StrandId[]): boolean =>
  one.some((id) => other.includes(id));

/** A divided structure lives on if one of its parts is of its shape. */
export const livesOnAs = (old: Structure, { corners }: Pick<Shape, "corners">): boolean =>
  corners.length === old.corners.length && encloses(old.corners, meanOf(corners));

export interface Forecast {
  /** Each stands at once, or when its unclaimed sides have been walked. */
  readonly made: readonly (Pattern & { readonly kind: StructureKind })[];
  readonly lost: Structure | undefined;
}

/** Works out what a spider's jump would build and break, and changes nothing. */
export function forecast(game: BlightGame, spider: Spider, jumpPath: JumpPath): Forecast {
  const { structures } = game.world.mode;
  // The copy reaches far enough to take in a neighbour of whatever is made.
  const after = jumpPath.spins && spinInCopy(game, jumpPath, 2 * maxAcross);
  if (!after) return { made: [], lost: undefined };
  after.strand.claim = { team: spider.team, until: 0 };
  const patterns = patternsOf(after.web).filter((pattern) => pattern.unclaimed.length === 0 || isUnfinished(pattern));
  const made = patterns.filter((pattern) => strandsOf(pattern).includes(after.strand.id));
  const divided = structures.find(({ corners }) => encloses(corners, mix(jumpPath.from, jumpPath.to, 0.5)));

  const ambers = Number(builderOf(game.world, spider).hasAmber) + Number(divided?.kind === "sky");
  const skies = made
    .filter(({ shape }) => shape === "triangle")
    .sort(
      (one, other) =>
        Math.sign(one.unclaimed.length) - Math.sign(other.unclaimed.length) ||
        signedArea(other.corners) - signedArea(one.corners),
    )
    .slice(0, ambers);
  const isSky = (pattern: Pattern): boolean =>
    skies.includes(pattern) ||
    structures.some((old) => old.kind === "sky" && old !== divided && livesOnAs(old, pattern));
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
    lost: divided && !made.some((pattern) => livesOnAs(divided, pattern)) ? divided : undefined,
  };
}

export const isGroundTower = (kind: StructureKind): boolean => kind === "spitter" || kind === "rapid";

export function rangeShareOf(corners: readonly Vec[]): number {
  const { underArea, share } = blightTuning.cramped;
  return lerp(share, 1, Math.min(1, signedArea(corners) / underArea));
}

export const unfinishedIn = cachedBy(
  ({ web }: BlightWorld) => patternsOf(web).filter(isUnfinished),
  ({ mode }) => mode.webSignature,
);

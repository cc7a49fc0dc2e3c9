import { encloses, gapToOutline, meanOf, signedArea } from "../../math/polygon.ts";
import { lowest, sumOf } from "../../math/scalar.ts";
import { vec } from "../../math/vec.ts";
import { isAlive } from "../../sim/creatures/body.ts";
import { report } from "../../sim/events.ts";
import type { Spider } from "../../sim/world.ts";
import type { Pattern } from "./patterns.ts";
import { isGroundTower, livesOnAs, patternsOf, rangeShareOf, shareASide, strandsOf } from "./patterns.ts";
import type { BlightGame, Structure } from "./state.ts";
import { builderOf } from "./state.ts";

/** Whoever closes a cell is on its outline, or has just left it. */
const CLOSER_REACH = 40;

/** A structure is known by its corners, which stay the same when a side is split. */
const keyOf = ({ corners }: Pick<Pattern, "corners">): string =>
  corners
    .map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`)
    .sort()
    .join(" ");

/** Makes the structures match the web's claimed cells. */
export function refreshStructures(game: BlightGame): void {
  const { web, mode } = game.world;
  const signature = `${web.revision} ${sumOf(web.strands.values(), ({ id, claim }) => (claim ? id * id : 0))}`;
  if (signature === mode.webSignature) return;
  mode.webSignature = signature;

  // The largest comes first, so that it gets the amber when one jump makes two.
  const standing = patternsOf(web)
    .filter(({ unclaimed }) => unclaimed.length === 0)
    .sort((one, other) => signedArea(other.corners) - signedArea(one.corners));
  const keys = new Set(standing.map(keyOf));
  const before = new Map(mode.structures.map((structure) => [keyOf(structure), structure]));
  const gone = [...before].flatMap(([key, structure]) => (keys.has(key) ? [] : structure));
  const skiesGone = new Set(gone.filter(({ kind }) => kind === "sky"));

  mode.structures = standing.map((pattern) => {
    const structure = before.get(keyOf(pattern)) ?? build(game, pattern, skiesGone);
    structure.strands = strandsOf(pattern);
    return structure;
  });
  const spitters = mode.structures.filter(({ kind }) => isGroundTower(kind));
  for (const spitter of spitters) {
    const isPaired = spitters.some((other) => other !== spitter && shareASide(other.strands, spitter.strands));
    spitter.kind = isPaired ? "rapid" : "spitter";
  }
  for (const old of gone) {
    if (!mode.structures.some((structure) => livesOnAs(old, structure))) report(game, "ruined", old);
  }
}

function build(game: BlightGame, pattern: Pattern, skiesGone: Set<Structure>): Structure {
  const { world } = game;
  const { corners, shape } = pattern;
  const { x, y } = meanOf(corners);
  const gap = (spider: Spider): number => gapToOutline(corners, spider.position);
  const near = world.spiders.filter((spider) => isAlive(spider) && gap(spider) <= CLOSER_REACH);
  const carrier = shape === "triangle" ? near.find((spider) => builderOf(world, spider).hasAmber) : undefined;
  // A sky spitter that is divided keeps its amber in one part.
  const parent = shape === "triangle" && [...skiesGone].find((old) => encloses(old.corners, { x, y }));
  if (parent) skiesGone.delete(parent);
  else if (carrier) builderOf(world, carrier).hasAmber = false;
  const builder = (carrier ?? lowest(near, gap))?.player ?? null;
  report(game, "built", { x, y }, { by: builder });
  const kind = shape === "wall" ? "wall" : parent || carrier ? "sky" : "spitter";
  return {
    x,
    y,
    kind,
    corners,
    strands: [],
    builder,
    rangeShare: rangeShareOf(corners),
    builtAt: world.tick,
    firedAt: world.tick,
    facing: vec(1, 0),
  };
}

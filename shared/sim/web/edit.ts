// The only module that changes the web's shape. Each export leaves the invariants true.

import { depthInside } from "../../math/rect.ts";
import { add, distance, dot, magnitude, pointOf, scale, towards, type Vec } from "../../math/vec.ts";
import { kill } from "../death.ts";
import type { Game } from "../game.ts";
import type { KnotId, StrandId } from "../ids.ts";
import { creaturesOf } from "../lookup.ts";
import type { Knot, OnStrand, Strand, Stuck, Web, World } from "../world.ts";
import {
  directionFrom,
  isOnStrand,
  knotOf,
  middleOf,
  otherEnd,
  pointAlong,
  positionOf,
  strandOf,
  strandsAt,
} from "./graph.ts";
import { isLegal, mayMove, type Tie, tiesAt } from "./legality.ts";
import { noteStrand, spansNear } from "./nearby.ts";
import { type Markings, strandBetween } from "./strand.ts";
import { strandIs } from "./strand-effects.ts";

/** Only the two halves of one straight line are in line; the rest is rounding. */
const IN_LINE = -1 + 1e-12;

/**
 * Spins a strand between two points, if that is legal now. It runs from its `a` to its `b`.
 * Its ends may hang in the air only if `loose` is set, as they must while a drawn web is being loaded.
 */
export function spin(
  game: Game,
  line: { readonly from: Vec; readonly to: Vec },
  { loose = false } = {},
): Strand | null {
  const { world } = game;
  const tiesFor = (point: Vec): Tie[] => {
    const ties = tiesAt(world.web, point);
    return loose && ties.length === 0 ? [{ kind: "frame", point }] : ties;
  };
  for (const from of tiesFor(line.from)) {
    const to = tiesFor(line.to).find((tie) => isLegal(world.web, from, tie));
    if (!to) continue;
    const blank = {
      claim: null,
      silk: null,
      fuse: null,
      wear: 0,
      isFramework: false,
      usedAt: world.tick,
      goesAt: null,
    };
    return addStrand(world.web, tieKnot(world, from), tieKnot(world, to), blank);
  }
  return null;
}

/** Makes an empty web a copy of one that was woven for a smaller field. Growing breaks no invariant. */
export function copyGrown(web: Web, woven: Web, growth: number): void {
  for (const knot of woven.knots.values()) web.knots.set(knot.id, { ...knot, ...scale(knot, growth), strands: [] });
  web.partsMade = woven.partsMade;
  for (const strand of woven.strands.values()) addStrand(web, knotOf(web, strand.a), knotOf(web, strand.b), strand);
}

export function isDestructible(game: Game, strand: Strand): boolean {
  const { web } = game.world;
  return (
    !knotOf(web, strand.a).isAnchor && !knotOf(web, strand.b).isAnchor && !strandIs(game, strand, "indestructible")
  );
}

/** Destroys a strand, if anything can. Whoever loses their footing falls. */
export function cut(game: Game, strand: Strand): boolean {
  const { world } = game;
  const { web } = world;
  if (!web.strands.has(strand.id) || !isDestructible(game, strand)) return false;
  game.events.push({
    type: "cut",
    at: middleOf(web, strand),
    ends: [pointOf(knotOf(web, strand.a)), pointOf(knotOf(web, strand.b))],
  });
  removeStrand(web, strand);
  for (const end of [strand.a, strand.b]) {
    if (knotOf(web, end).strands.length === 0) web.knots.delete(end);
  }
  for (const creature of creaturesOf(world)) {
    const { locomotion } = creature;
    const fell = isOnStrand(locomotion)
      ? locomotion.strand === strand.id
      : "knot" in locomotion && !web.knots.has(locomotion.knot);
    if (fell) kill(game, creature);
  }
  return true;
}

/** Takes back a strand that leads only to `tip`. Nobody may be on either. */
export function reelIn({ world: { web }, events }: Game, strand: Strand, tip: Knot): void {
  events.push({ type: "reeled", at: pointOf(knotOf(web, otherEnd(strand, tip.id))), tip: pointOf(tip) });
  removeStrand(web, strand);
  web.knots.delete(tip.id);
}

/** Joins the two strands at a knot if they are in line. It waits while that would lose a claim or silk. */
export function dissolve(world: World, knot: Knot): void {
  const { web } = world;
  const [first, second, third] = strandsAt(web, knot);
  if (!first || !second || third) return;
  if (dot(directionFrom(first, knot.id), directionFrom(second, knot.id)) > IN_LINE) return;
  if (
    first.isFramework !== second.isFramework ||
    first.claim?.team !== second.claim?.team ||
    first.silk?.id !== second.silk?.id
  )
    return;
  if ([first, second].some(({ goesAt, fuse }) => goesAt !== null || fuse) || isNeeded(world, knot)) return;

  const start = knotOf(web, otherEnd(first, knot.id));
  const joined = addStrand(web, start, knotOf(web, otherEnd(second, knot.id)), {
    claim: longerLasting(first.claim, second.claim),
    silk: longerLasting(first.silk, second.silk),
    fuse: null,
    wear: Math.max(first.wear, second.wear),
    isFramework: first.isFramework,
    usedAt: Math.max(first.usedAt, second.usedAt),
    goesAt: null,
  });
  for (const part of [first, second]) {
    const offset = distance(start, knotOf(web, part.a));
    const sameWay = dot(part.direction, joined.direction) > 0;
    for (const rider of ridersOf(world, part)) {
      rider.strand = joined.id;
      rider.along = sameWay ? offset + rider.along : offset - rider.along;
      if (rider.kind === "strand" && rider.enteredBy && !sameWay) rider.enteredBy = rider.enteredBy === "a" ? "b" : "a";
    }
    removeStrand(web, part);
  }
  web.knots.delete(knot.id);
}

/** Moves each knot by its nudge, unless it is held fast or that would break an invariant. Riders go with it. */
export function nudgeKnots(world: World, nudges: readonly { readonly knot: Knot; readonly by: Vec }[]): void {
  const { web } = world;
  // Searches go on using the shape from before, so they must look this much farther.
  const slack = 2 * Math.max(0, ...nudges.map(({ by }) => magnitude(by)));
  const oldLengths = new Map<StrandId, number>();
  for (const { knot, by } of nudges) {
    if (knot.isAnchor || depthInside(web.frame, knot) < 1 || !mayMove(web, knot, add(knot, by), slack)) continue;
    Object.assign(knot, add(knot, by));
    for (const strand of strandsAt(web, knot)) {
      if (!oldLengths.has(strand.id)) oldLengths.set(strand.id, strand.length);
      strand.length = distance(knotOf(web, strand.a), knotOf(web, strand.b));
      strand.direction = towards(knotOf(web, strand.a), knotOf(web, strand.b));
    }
  }
  if (oldLengths.size === 0) return;
  web.revision++;
  for (const creature of creaturesOf(world)) {
    const { locomotion } = creature;
    if (locomotion.kind === "knot") creature.position = positionOf(web, locomotion);
    const oldLength = isOnStrand(locomotion) && oldLengths.get(locomotion.strand);
    if (!oldLength) continue;
    const strand = strandOf(web, locomotion.strand);
    locomotion.along *= strand.length / oldLength;
    creature.position = pointAlong(web, strand, locomotion.along);
  }
}

function isNeeded(world: World, knot: Knot): boolean {
  return (
    knot.isAnchor ||
    creaturesOf(world).some(({ locomotion }) =>
      locomotion.kind === "jumping"
        ? distance(locomotion.to, knot) === 0
        : locomotion.kind === "knot" && locomotion.knot === knot.id,
    )
  );
}

function longerLasting<T extends { readonly until: number }>(one: T | null, other: T | null): T | null {
  return one && other && other.until > one.until ? other : one;
}

function tieKnot(world: World, tie: Tie): Knot {
  if (tie.kind === "knot") return tie.knot;
  const { web } = world;
  const knot: Knot = { id: ++web.partsMade as KnotId, x: tie.point.x, y: tie.point.y, isAnchor: false, strands: [] };
  web.knots.set(knot.id, knot);
  if (tie.kind === "strand") split(world, tie.strand, knot);
  return knot;
}

function split(world: World, strand: Strand, knot: Knot): void {
  const { web } = world;
  const markings = { ...strand, goesAt: null };
  const first = addStrand(web, knotOf(web, strand.a), knot, markings);
  const second = addStrand(web, knot, knotOf(web, strand.b), markings);
  for (const rider of ridersOf(world, strand)) {
    const onFirst = rider.along <= first.length;
    rider.strand = onFirst ? first.id : second.id;
    if (!onFirst) rider.along -= first.length;
  }
  removeStrand(web, strand);
}

function ridersOf(world: World, strand: Strand): (OnStrand | Stuck)[] {
  return creaturesOf(world).flatMap(({ locomotion }) =>
    isOnStrand(locomotion) && locomotion.strand === strand.id ? [locomotion] : [],
  );
}

function addStrand(web: Web, a: Knot, b: Knot, markings: Markings): Strand {
  const strand = strandBetween(++web.partsMade as StrandId, a, b, markings);
  web.strands.set(strand.id, strand);
  a.strands.push(strand.id);
  b.strands.push(strand.id);
  noteStrand(web, strand);
  return strand;
}

function removeStrand(web: Web, strand: Strand): void {
  for (const end of [strand.a, strand.b]) {
    const knot = knotOf(web, end);
    knot.strands = knot.strands.filter((id) => id !== strand.id);
  }
  web.strands.delete(strand.id);
  noteStrand(web, strand);
}

/** A copy of the web within `reach` of a line, with that line spun into it. Changes nothing. */
export function spinInCopy(
  game: Game,
  line: { readonly from: Vec; readonly to: Vec },
  reach: number,
): { web: Web; strand: Strand } | null {
  const web: Web = { ...game.world.web, knots: new Map(), strands: new Map() };
  for (const { strand, a, b } of spansNear(game.world.web, line.from, line.to, reach)) {
    web.strands.set(strand.id, { ...strand });
    for (const knot of [a, b])
      web.knots.set(knot.id, { ...knot, strands: [...(web.knots.get(knot.id)?.strands ?? []), strand.id] });
  }
  const strand = spin({ ...game, world: { ...game.world, web, spiders: [], bugs: [] } }, line);
  return strand && { web, strand };
}

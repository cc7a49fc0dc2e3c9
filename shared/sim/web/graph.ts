import { cachedBy } from "../../math/cached.ts";
import { sumOf } from "../../math/scalar.ts";
import { advance, mix, pointOf, scale, type Vec } from "../../math/vec.ts";
import type { KnotId, StrandId } from "../ids.ts";
import { lookUp } from "../lookup.ts";
import type { Creature, Knot, Locomotion, OnStrand, Place, Strand, Stuck, TimedSilk, Web } from "../world.ts";

export const knotOf = (web: Web, id: KnotId): Knot => lookUp(web.knots, id, "knot");
export const strandOf = (web: Web, id: StrandId): Strand => lookUp(web.strands, id, "strand");
export const strandsAt = (web: Web, knot: Knot): Strand[] => knot.strands.map((id) => strandOf(web, id));

export const touches = (strand: Strand, knot: KnotId): boolean => strand.a === knot || strand.b === knot;
export const otherEnd = (strand: Strand, knot: KnotId): KnotId => (strand.a === knot ? strand.b : strand.a);

export const directionFrom = (strand: Strand, knot: KnotId): Vec =>
  strand.a === knot ? strand.direction : scale(strand.direction, -1);

export const pointAlong = (web: Web, strand: Strand, along: number): Vec =>
  advance(knotOf(web, strand.a), strand.direction, along);

export const middleOf = (web: Web, strand: Strand): Vec => mix(knotOf(web, strand.a), knotOf(web, strand.b), 0.5);

export const positionOf = (web: Web, place: Place): Vec =>
  place.kind === "knot" ? pointOf(knotOf(web, place.knot)) : pointAlong(web, strandOf(web, place.strand), place.along);

export const isOnStrand = (locomotion: Locomotion): locomotion is OnStrand | Stuck =>
  locomotion.kind === "strand" || locomotion.kind === "stuck";

/** Where a creature stands, unless it is stuck, in the air or dead. */
export function footingOf({ locomotion }: Creature): Place | null {
  return locomotion.kind === "knot" || locomotion.kind === "strand" ? locomotion : null;
}

export function strandUnder(web: Web, { locomotion }: Creature): Strand | null {
  return isOnStrand(locomotion) ? strandOf(web, locomotion.strand) : null;
}

/** The strand underfoot, or all those at the knot underfoot. */
export function strandsUnder(web: Web, { locomotion }: Creature): Strand[] {
  if (locomotion.kind === "knot") return strandsAt(web, knotOf(web, locomotion.knot));
  return isOnStrand(locomotion) ? [strandOf(web, locomotion.strand)] : [];
}

/** A knot has the silk that runs through it, so that landings, which make knots, feel it too. */
export function silkUnder(web: Web, { locomotion }: Creature): TimedSilk | null {
  if (locomotion.kind !== "knot") return isOnStrand(locomotion) ? strandOf(web, locomotion.strand).silk : null;
  const { strands } = knotOf(web, locomotion.knot);
  for (const id of strands) {
    const { silk } = strandOf(web, id);
    if (silk && strands.some((other) => other !== id && strandOf(web, other).silk?.id === silk.id)) return silk;
  }
  return null;
}

/** An anchor is somewhere to go, so it is never one. */
export const deadEndsOf = ({ knots }: Web): Knot[] =>
  [...knots.values()].filter(({ strands, isAnchor }) => strands.length === 1 && !isAnchor);

export const frameworkLengthOf = (web: Web): number =>
  sumOf(web.strands.values(), ({ isFramework, length }) => (isFramework ? length : 0));

/** Whether one can walk from knot to knot without using the strands that are `closed`. */
export function isJoined(web: Web, from: KnotId, to: KnotId, closed?: (strand: Strand) => boolean): boolean {
  const reached = new Set([from]);
  for (const knot of reached) {
    if (knot === to) return true;
    for (const strand of strandsAt(web, knotOf(web, knot))) {
      if (!closed?.(strand)) reached.add(otherEnd(strand, knot));
    }
  }
  return false;
}

/** The knots of each part of the web that is joined to no other. */
export function islandsOf(web: Web): Knot[][] {
  const unvisited = new Set(web.knots.values());
  const islands: Knot[][] = [];
  for (const first of unvisited) {
    const island = [first];
    unvisited.delete(first);
    for (const knot of island) {
      const neighbours = strandsAt(web, knot).map((strand) => knotOf(web, otherEnd(strand, knot.id)));
      island.push(...neighbours.filter((neighbour) => unvisited.delete(neighbour)));
    }
    islands.push(island);
  }
  return islands;
}

/** Wraps a function of the web's shape so that it runs again only when the shape has changed. */
export const derivedFromShape = <T>(derive: (web: Web) => T): ((web: Web) => T) =>
  cachedBy(derive, ({ revision }) => revision);

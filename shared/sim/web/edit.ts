// The only module that changes the web's shape. Each export leaves the invariants true.
import { distance, dot, towards, type Vec } from "../../math/vec.ts";
import { kill } from "../creatures/death.ts";
import type { Game } from "../game.ts";
import type { KnotId, StrandId } from "../ids.ts";
import { creaturesOf } from "../lookup.ts";
import type { Knot, OnStrand, Strand, Stuck, Web, World } from "../world.ts";
import { directionFrom, knotOf, middleOf, otherEnd, strandsAt, touchesHome } from "./graph.ts";
import { isLegal, type Tie, tiesAt } from "./legality.ts";

/** Only the two halves of one straight line are in line; the rest is rounding. */
const IN_LINE = -1 + 1e-12;

type Markings = Pick<Strand, "claim" | "silk" | "usedAt" | "goesAt">;

/** Spins a strand between two points, if that is legal now. It runs from its `a` to its `b`. */
export function spin(game: Game, line: { readonly from: Vec; readonly to: Vec }): Strand | null {
  const { world } = game;
  for (const from of tiesAt(world.web, line.from)) {
    const to = tiesAt(world.web, line.to).find((tie) => isLegal(world.web, from, tie));
    if (!to) continue;
    const blank = { claim: null, silk: null, usedAt: world.tick, goesAt: null };
    return addStrand(world.web, tieKnot(world, from), tieKnot(world, to), blank);
  }
  return null;
}

/** Destroys a strand, unless it touches a home. Whoever loses their footing falls. */
export function cut(game: Game, strand: Strand): boolean {
  const { world } = game;
  const { web } = world;
  if (!web.strands.has(strand.id) || touchesHome(world, strand)) return false;
  game.events.push({ type: "cut", at: middleOf(web, strand) });
  removeStrand(web, strand);
  for (const end of [strand.a, strand.b]) {
    if (knotOf(web, end).strands.length === 0) web.knots.delete(end);
  }
  for (const creature of creaturesOf(world)) {
    const { locomotion } = creature;
    const fell =
      "strand" in locomotion
        ? locomotion.strand === strand.id
        : "knot" in locomotion && !web.knots.has(locomotion.knot);
    if (fell) kill(game, creature);
  }
  return true;
}

/** Joins the two strands at a knot if they are in line. It waits while that would lose a claim or silk. */
export function dissolve(world: World, knot: Knot): void {
  const { web } = world;
  const [first, second, third] = strandsAt(web, knot);
  if (!first || !second || third) return;
  if (dot(directionFrom(first, knot.id), directionFrom(second, knot.id)) > IN_LINE) return;
  if (first.claim?.team !== second.claim?.team || first.silk?.id !== second.silk?.id) return;
  if (first.goesAt !== null || second.goesAt !== null || isNeeded(world, knot)) return;

  const start = knotOf(web, otherEnd(first, knot.id));
  const joined = addStrand(web, start, knotOf(web, otherEnd(second, knot.id)), {
    claim: longerLasting(first.claim, second.claim),
    silk: longerLasting(first.silk, second.silk),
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

function isNeeded(world: World, knot: Knot): boolean {
  return (
    world.teams.some((team) => team.home === knot.id) ||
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
  const knot: Knot = { id: ++web.partsMade as KnotId, x: tie.point.x, y: tie.point.y, strands: [] };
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
    "strand" in locomotion && locomotion.strand === strand.id ? [locomotion] : [],
  );
}

function addStrand(web: Web, a: Knot, b: Knot, { claim, silk, usedAt, goesAt }: Markings): Strand {
  const id = ++web.partsMade as StrandId;
  const strand = {
    id,
    a: a.id,
    b: b.id,
    length: distance(a, b),
    direction: towards(a, b),
    claim,
    silk,
    usedAt,
    goesAt,
  };
  web.strands.set(id, strand);
  a.strands.push(id);
  b.strands.push(id);
  web.revision++;
  return strand;
}

function removeStrand(web: Web, strand: Strand): void {
  for (const end of [strand.a, strand.b]) {
    const knot = knotOf(web, end);
    knot.strands = knot.strands.filter((id) => id !== strand.id);
  }
  web.strands.delete(strand.id);
  web.revision++;
}

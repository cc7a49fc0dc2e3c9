import { cosine } from "../../math/angle.ts";
import { clamp, highest } from "../../math/scalar.ts";
import { distance, dot, magnitude, mix, scale, unit, type Vec, ZERO } from "../../math/vec.ts";
import { junctionHoldTicks, lateTurnLength } from "../casting.ts";
import { effectsOn, traitsOf } from "../effects/active.ts";
import type { Effect, Game } from "../game.ts";
import { silkNamed } from "../lookup.ts";
import { TICK_SECONDS, tuning } from "../tuning.ts";
import { directionFrom, knotOf, otherEnd, pointAlong, strandOf, strandsAt } from "../web/graph.ts";
import { reportCrossing } from "../web/strand-effects.ts";
import type { AtKnot, Creature, Knot, OnStrand, Spider, Strand } from "../world.ts";
import { standAt } from "./body.ts";
import { claimByWalking, paint } from "./markings.ts";

const POINTING_COSINE = cosine(tuning.walk.pointingDegrees);
/** A walker this near a knot is at it, or rounding could leave a walker a hair short of its turning. */
const ARRIVAL_GAP = 0.02;
const SQUARELY_COSINE = cosine(tuning.walk.squarelyDegrees);

/** Walks a creature the way that it wants to go, a unit vector or null, as well as its grip allows. */
export function walk(game: Game, walker: Creature, stick: Vec | null, stride: number): void {
  const { slideSeconds } = traitsOf(game, walker);
  const wanted = stick ?? ZERO;
  const change = distance(walker.momentum, wanted);
  // A skid at a knot would put it on a strand that it did not choose, and it might never make the turning.
  const grips = change * slideSeconds <= TICK_SECONDS || (stick !== null && walker.locomotion.kind === "knot");
  walker.momentum = grips ? wanted : mix(walker.momentum, wanted, TICK_SECONDS / slideSeconds / change);
  const pace = magnitude(walker.momentum);
  if (pace > 0) slide(game, walker, unit(walker.momentum), stride * Math.min(1, pace));
}

/** Moves a creature that stands on the web by up to `stride`, as near to `direction` as the strands go. */
export function slide(game: Game, walker: Creature, direction: Vec, stride: number): void {
  if (walker.locomotion.kind === "knot") leaveKnot(game, walker, walker.locomotion, direction);
  if (walker.locomotion.kind === "strand") followStrand(game, walker, walker.locomotion, direction, stride);
}

/** Takes a walker back along its strand, towards where it was `ticksAgo`. */
export function stepBack({ world: { web, tick } }: Game, walker: Creature, ticksAgo: number, stride: number): void {
  const { locomotion: on, momentum, facing } = walker;
  if (on.kind !== "strand" || ticksAgo === 0) return;
  const strand = strandOf(web, on.strand);
  const ticksHere = on.enteredAt === null ? Infinity : tick - on.enteredAt;
  const walked = Math.min(ticksAgo, ticksHere) * stride * Math.min(1, magnitude(momentum));
  on.along = clamp(on.along - walked * Math.sign(dot(facing, strand.direction)), 0, strand.length);
  walker.position = pointAlong(web, strand, on.along);
}

/** The strands by which a creature may leave a knot. In a pocket none is closed, so nobody is walled in. */
export function openStrands(game: Game, walker: Creature, knot: Knot): Strand[] {
  const open = unbarredStrands(game, walker, knot);
  const isWalledIn = open.length < knot.strands.length && isInPocket(game, walker, knot);
  return isWalledIn ? strandsAt(game.world.web, knot) : open;
}

function isInPocket(game: Game, walker: Creature, start: Knot): boolean {
  const reached = new Set([start]);
  for (const knot of reached) {
    for (const strand of unbarredStrands(game, walker, knot))
      reached.add(knotOf(game.world.web, otherEnd(strand, knot.id)));
    if (reached.size > tuning.walk.pocketKnots) return false;
  }
  return true;
}

function unbarredStrands(game: Game, walker: Creature, knot: Knot): Strand[] {
  const own = effectsOn(game, walker);
  return strandsAt(game.world.web, knot).filter((strand) => {
    const painted = strand.silk && silkNamed(game, strand.silk.id).strand;
    const bars = ({ bars }: Pick<Effect, "bars">): boolean =>
      bars?.(game, walker, strand, directionFrom(strand, knot.id)) ?? false;
    return !own.some(bars) && !(painted && bars(painted));
  });
}

function strandPointedAt(game: Game, walker: Creature, knot: Knot, stick: Vec): Strand | null {
  const fit = (strand: Strand): number => dot(directionFrom(strand, knot.id), stick);
  const best = highest(openStrands(game, walker, knot), fit);
  return best && fit(best) > POINTING_COSINE ? best : null;
}

function leaveKnot(game: Game, walker: Creature, at: AtKnot, stick: Vec): void {
  const { web, tick } = game.world;
  const strand = strandPointedAt(game, walker, knotOf(web, at.knot), stick);
  if (!strand || (at.hold && tick < at.hold.until && strand.id === at.hold.pointedAt)) return;
  const enteredBy = strand.a === at.knot ? "a" : "b";
  const along = enteredBy === "a" ? 0 : strand.length;
  walker.locomotion = { kind: "strand", strand: strand.id, along, enteredBy, enteredAt: tick };
}

function followStrand(game: Game, walker: Creature, on: OnStrand, stick: Vec, stride: number): void {
  const { web, tick } = game.world;
  const strand = strandOf(web, on.strand);
  const fit = dot(strand.direction, stick);
  const mayGo = (way: number): boolean =>
    way !== 0 && (on.enteredBy !== (way > 0 ? "b" : "a") || !traitsOf(game, walker).keepsGoing);
  const toTurning = walker.kind === "spider" ? wayToLateTurn(game, walker, strand, on.along, stick) : 0;
  const turning = mayGo(toTurning) ? toTurning : 0;
  const way = turning || (Math.abs(fit) > POINTING_COSINE ? Math.sign(fit) : 0);
  if (!mayGo(way)) return;

  strand.usedAt = tick;
  on.along += way * stride;
  walker.facing = scale(strand.direction, way);
  if ((way > 0 ? strand.length - on.along : on.along) > ARRIVAL_GAP)
    walker.position = pointAlong(web, strand, on.along);
  else leaveStrand(game, walker, on, way > 0 ? "b" : "a", turning ? null : stick);
}

/** Thumbs are late, and so are TVs. Gives the way to a near knot that has the turning that the stick means, or 0. */
function wayToLateTurn(game: Game, walker: Spider, strand: Strand, along: number, stick: Vec): number {
  const { web } = game.world;
  const reach = lateTurnLength(game.world, walker);
  const fitHere = dot(strand.direction, stick);
  const hasTurning = (way: number, within: number): boolean => {
    if ((way < 0 ? along : strand.length - along) > within) return false;
    const knot = knotOf(web, way < 0 ? strand.a : strand.b);
    const turning = strandPointedAt(game, walker, knot, stick);
    return (
      turning !== null && dot(directionFrom(turning, knot.id), stick) > Math.abs(fitHere) + tuning.walk.lateTurnMargin
    );
  };
  const onward = fitHere < 0 ? -1 : 1;
  // A stick that leans towards a turning just ahead is early for that one, not late for the one behind.
  if (hasTurning(onward, Math.abs(fitHere) > POINTING_COSINE ? reach + tuning.walk.earlyTurnLength : reach))
    return onward;
  return hasTurning(-onward, reach) ? -onward : 0;
}

/** `undecided` is the stick of a walker that may still want to choose; null skips the hold. */
function leaveStrand(game: Game, walker: Creature, on: OnStrand, end: "a" | "b", undecided: Vec | null): void {
  const { world } = game;
  const strand = strandOf(world.web, on.strand);
  const knot = knotOf(world.web, strand[end]);
  const effects = effectsOn(game, walker);
  standAt(world, walker, { kind: "knot", knot: knot.id });
  const hasCrossed = on.enteredBy !== null && on.enteredBy !== end;
  if (hasCrossed) reportCrossing(game, strand, walker);
  if (walker.kind === "bug") {
    paint(game, walker, strand);
    return;
  }
  if (undecided && knot.strands.length > 2) {
    const pointedAt = strandPointedAt(game, walker, knot, undecided);
    const hasChosen =
      pointedAt &&
      dot(directionFrom(pointedAt, knot.id), undecided) >
        Math.max(SQUARELY_COSINE, dot(walker.facing, undecided) + 0.05);
    const hold = { until: world.tick + junctionHoldTicks(world, walker), pointedAt: pointedAt?.id ?? null };
    walker.locomotion = { kind: "knot", knot: knot.id, hold: hasChosen ? null : hold };
  }
  if (hasCrossed && claimByWalking(game, strand, walker))
    for (const effect of effects) effect.onClaim?.(game, walker, knot);
  for (const effect of effects) effect.onLeaveStrand?.(game, walker, strand);
}

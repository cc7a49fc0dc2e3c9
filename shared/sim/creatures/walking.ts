import { cosine } from "../../math/angle.ts";
import { highest } from "../../math/scalar.ts";
import { dot, scale, type Vec } from "../../math/vec.ts";
import { junctionHoldTicks, lateTurnLength } from "../casting.ts";
import { effectsOn } from "../effects/active.ts";
import type { Game } from "../game.ts";
import { tuning } from "../tuning.ts";
import { directionFrom, knotOf, pointAlong, strandOf, strandsAt } from "../web/graph.ts";
import { claimByWalking, paint } from "../web/markings.ts";
import type { AtKnot, Creature, Knot, OnStrand, Strand, Web, World } from "../world.ts";
import { standAt } from "./body.ts";

const POINTING = cosine(tuning.walk.pointingDegrees);
const SQUARELY = cosine(tuning.walk.squarelyDegrees);

/** Moves a creature that stands on the web up to `stride` the way `stick`, a unit vector, points. */
export function walk(game: Game, walker: Creature, stick: Vec, stride: number): void {
  if (walker.locomotion.kind === "knot") leaveKnot(game, walker, walker.locomotion, stick);
  if (walker.locomotion.kind === "strand") followStrand(game, walker, walker.locomotion, stick, stride);
}

function strandPointedAt(web: Web, knot: Knot, stick: Vec): Strand | null {
  const fit = (strand: Strand): number => dot(directionFrom(strand, knot.id), stick);
  const best = highest(strandsAt(web, knot), fit);
  return best && fit(best) > POINTING ? best : null;
}

function leaveKnot(game: Game, walker: Creature, at: AtKnot, stick: Vec): void {
  const { web, tick } = game.world;
  const strand = strandPointedAt(web, knotOf(web, at.knot), stick);
  if (!strand || (at.hold && tick < at.hold.until && strand.id === at.hold.pointedAt)) return;
  const enteredBy = strand.a === at.knot ? "a" : "b";
  const along = enteredBy === "a" ? 0 : strand.length;
  walker.locomotion = { kind: "strand", strand: strand.id, along, enteredBy, enteredAt: tick };
}

function followStrand(game: Game, walker: Creature, on: OnStrand, stick: Vec, stride: number): void {
  const { web, tick } = game.world;
  const strand = strandOf(web, on.strand);
  const fit = dot(strand.direction, stick);
  const turning = walker.kind === "spider" ? wayToLateTurn(game.world, strand, on.along, stick) : 0;
  const way = turning || (Math.abs(fit) > POINTING ? Math.sign(fit) : 0);
  if (way === 0) return;

  strand.usedAt = tick;
  on.along += way * stride;
  walker.facing = scale(strand.direction, way);
  if (on.along > 0 && on.along < strand.length) walker.position = pointAlong(web, strand, on.along);
  else leaveStrand(game, walker, on, way > 0 ? "b" : "a", turning ? null : stick);
}

/** Thumbs are late, and so are TVs. Gives the way to a near knot that has the turning that the stick means, or 0. */
function wayToLateTurn(world: World, strand: Strand, along: number, stick: Vec): number {
  const { web } = world;
  const reach = lateTurnLength(world);
  const fitHere = dot(strand.direction, stick);
  const hasTurning = (way: number, within: number): boolean => {
    if ((way < 0 ? along : strand.length - along) > within) return false;
    const knot = knotOf(web, way < 0 ? strand.a : strand.b);
    const turning = strandPointedAt(web, knot, stick);
    return (
      turning !== null && dot(directionFrom(turning, knot.id), stick) > Math.abs(fitHere) + tuning.walk.lateTurnMargin
    );
  };
  const onward = fitHere < 0 ? -1 : 1;
  // A stick that leans towards a turning just ahead is early for that one, not late for the one behind.
  if (hasTurning(onward, Math.abs(fitHere) > POINTING ? reach + tuning.walk.earlyTurnLength : reach)) return onward;
  return hasTurning(-onward, reach) ? -onward : 0;
}

/** `undecided` is the stick of a walker that may still want to choose; null skips the hold. */
function leaveStrand(game: Game, walker: Creature, on: OnStrand, end: "a" | "b", undecided: Vec | null): void {
  const { world } = game;
  const strand = strandOf(world.web, on.strand);
  const knot = knotOf(world.web, strand[end]);
  const effects = effectsOn(game, walker);
  standAt(world, walker, { kind: "knot", knot: knot.id });
  if (walker.kind === "bug") {
    paint(game, walker, strand);
    return;
  }
  if (undecided && knot.strands.length > 2) {
    const pointedAt = strandPointedAt(world.web, knot, undecided);
    const hasChosen =
      pointedAt &&
      dot(directionFrom(pointedAt, knot.id), undecided) > Math.max(SQUARELY, dot(walker.facing, undecided) + 0.05);
    const hold = { until: world.tick + junctionHoldTicks(world), pointedAt: pointedAt?.id ?? null };
    walker.locomotion = { kind: "knot", knot: knot.id, hold: hasChosen ? null : hold };
  }
  if (on.enteredBy !== null && on.enteredBy !== end) claimByWalking(world, strand, walker.team);
  for (const effect of effects) effect.onLeaveStrand?.(game, walker, strand);
}

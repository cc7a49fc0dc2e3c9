import { cosine } from "../../math/angle.ts";
import { nearestShare } from "../../math/segment.ts";
import { distance, dot, mix, scale, towards, type Vec } from "../../math/vec.ts";
import { warningTicks } from "../casting.ts";
import type { Game } from "../game.ts";
import type { KnotId, StrandId } from "../ids.ts";
import { creaturesOf, silkNamed } from "../lookup.ts";
import { ticks, tuning } from "../tuning.ts";
import type { Knot, Place, Strand, Stuck, Web, World } from "../world.ts";
import { cut, dissolve, isDestructible, nudgeKnots, reelIn } from "./edit.ts";
import { burnFuse } from "./fuses.ts";
import { deadEndsOf, isJoined, isOnStrand, knotOf, otherEnd, strandsAt } from "./graph.ts";
import { mend } from "./mending.ts";
import { nearestPlace } from "./nearby.ts";

/** Tidying searches the whole web, and nobody can see a quarter of a second's delay. */
const TIDY_SECONDS = 0.25;
const TIDY_EVERY_TICKS = ticks(TIDY_SECONDS);
const SLIGHT_KINK = cosine(tuning.web.slightKinkDegrees);

/** Fades claims and silk, burns fuses, and keeps the web between too thick and too thin. */
export function ageWeb(game: Game): void {
  const { world } = game;
  const { web, tick } = world;
  for (const strand of web.strands.values()) {
    if (strand.silk && strand.silk.until <= tick) strand.silk = null;
    if (strand.silk) silkNamed(game, strand.silk.id).strand?.onTick?.(game, strand);
    if (strand.claim && strand.claim.until <= tick) strand.claim = null;
    burnFuse(game, strand);
  }
  mend(game);
  if (tick % TIDY_EVERY_TICKS !== 0) return;
  fray(game);
  reelInDeadEnds(game);
  const kinks = [...web.knots.values()].filter((knot) => knot.strands.length === 2);
  nudgeKnots(
    world,
    kinks.flatMap((knot) => pullStraight(web, knot) ?? []),
  );
  for (const knot of kinks) dissolve(world, knot);
}

const isDrawn = ({ holdsShape }: Web, { isFramework }: Strand): boolean => holdsShape && isFramework;

/** Where knots have been moved, a slight kink would never be in line to dissolve. Tension takes it out. */
function pullStraight(web: Web, knot: Knot): { knot: Knot; by: Vec } | null {
  if (strandsAt(web, knot).some((strand) => isDrawn(web, strand))) return null;
  const [a, b] = strandsAt(web, knot).map((strand) => knotOf(web, otherEnd(strand, knot.id)));
  if (!a || !b || dot(towards(knot, a), towards(knot, b)) > -SLIGHT_KINK) return null;
  const inLine = mix(a, b, nearestShare(a, b, knot));
  const gap = distance(knot, inLine);
  return gap > 1e-6
    ? { knot, by: scale(towards(knot, inLine), Math.min(gap, tuning.web.tensionSpeed * TIDY_SECONDS)) }
    : null;
}

function fray(game: Game): void {
  const { world } = game;
  const { web, tick } = world;
  const strands = [...web.strands.values()];
  const fraying = strands.filter((strand) => strand.goesAt !== null);
  let excess = strands.length - fraying.length - web.strandBudget;
  if (excess <= 0 && fraying.length === 0) return;

  const inUse = partsInUse(world);
  for (const strand of fraying) {
    if (!isSpare(game, strand, inUse)) strand.goesAt = null;
    else if (strand.goesAt !== null && strand.goesAt <= tick) cut(game, strand);
  }
  if (excess <= 0) return;
  for (const strand of strands.sort((one, other) => one.usedAt - other.usedAt)) {
    if (strand.goesAt !== null || !isSpare(game, strand, inUse)) continue;
    strand.goesAt = tick + warningTicks(world, tuning.web.fraySeconds);
    if (--excess === 0) return;
  }
}

/** An orb takes back whatever leads nowhere, once that has been left alone. */
function reelInDeadEnds(game: Game): void {
  const { world } = game;
  const { web, tick } = world;
  const tips = web.design.length > 0 ? deadEndsOf(web) : [];
  if (tips.length === 0) return;
  const inUse = partsInUse(world);
  for (const tip of tips) {
    const [strand] = strandsAt(web, tip);
    if (!strand || isDrawn(web, strand) || tick < strand.usedAt + ticks(tuning.web.deadEndSeconds)) continue;
    const root = knotOf(web, otherEnd(strand, tip.id));
    if (root.strands.length > 1 && !inUse.has(strand.id) && !inUse.has(tip.id)) reelIn(game, strand, tip);
  }
}

/** What creatures stand on, and what jumps in flight are tied to. */
function partsInUse(world: World): Set<KnotId | StrandId> {
  const places = creaturesOf(world).flatMap(({ locomotion }): (Place | Stuck)[] => {
    if (locomotion.kind === "jumping")
      return [locomotion.from, locomotion.to].map((end) => nearestPlace(world.web, end));
    return locomotion.kind === "knot" || isOnStrand(locomotion) ? [locomotion] : [];
  });
  return new Set(places.map((place) => (place.kind === "knot" ? place.knot : place.strand)));
}

function isSpare(game: Game, strand: Strand, inUse: ReadonlySet<KnotId | StrandId>): boolean {
  const { web } = game.world;
  if (
    strand.claim ||
    strand.isFramework ||
    inUse.has(strand.id) ||
    !web.strands.has(strand.id) ||
    !isDestructible(game, strand)
  )
    return false;
  const tip = [strand.a, strand.b].find((end) => knotOf(web, end).strands.length === 1);
  if (tip !== undefined) return !inUse.has(tip);
  // An anchor's strand never frays, so one that was left dangling would dangle for good.
  const propsUpAStub = [strand.a, strand.b].some((end) => {
    const others = strandsAt(web, knotOf(web, end)).filter((other) => other !== strand);
    return others.length === 1 && others.every((other) => !isDestructible(game, other));
  });
  return !propsUpAStub && isJoined(web, strand.a, strand.b, (other) => other === strand || other.goesAt !== null);
}

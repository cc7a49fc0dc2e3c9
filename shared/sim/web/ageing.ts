import { warningTicks } from "../casting.ts";
import type { Game } from "../game.ts";
import type { KnotId, StrandId } from "../ids.ts";
import { creaturesOf, silkNamed } from "../lookup.ts";
import { ticks, tuning } from "../tuning.ts";
import type { Place, Strand, Stuck, World } from "../world.ts";
import { cut, dissolve, isDestructible } from "./edit.ts";
import { burnFuse } from "./fuses.ts";
import { isJoined, knotOf } from "./graph.ts";
import { mend } from "./mending.ts";
import { nearestPlace } from "./nearby.ts";

/** Tidying searches the whole web, and nobody can see a quarter of a second's delay. */
const TIDY_EVERY_TICKS = ticks(0.25);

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
  for (const knot of web.knots.values()) {
    if (knot.strands.length === 2) dissolve(world, knot);
  }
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

/** What creatures stand on, and what jumps in flight are tied to. */
function partsInUse(world: World): Set<KnotId | StrandId> {
  const places = creaturesOf(world).flatMap(({ locomotion }): (Place | Stuck)[] => {
    if (locomotion.kind === "jumping")
      return [locomotion.from, locomotion.to].map((end) => nearestPlace(world.web, end));
    return locomotion.kind === "flying" || locomotion.kind === "dead" ? [] : [locomotion];
  });
  return new Set(places.map((place) => (place.kind === "knot" ? place.knot : place.strand)));
}

function isSpare(game: Game, strand: Strand, inUse: ReadonlySet<KnotId | StrandId>): boolean {
  const { web } = game.world;
  if (strand.claim || inUse.has(strand.id) || !web.strands.has(strand.id) || !isDestructible(game, strand))
    return false;
  const tip = [strand.a, strand.b].find((end) => knotOf(web, end).strands.length === 1);
  if (tip !== undefined) return !inUse.has(tip);
  return isJoined(web, strand.a, strand.b, (other) => other === strand || other.goesAt !== null);
}

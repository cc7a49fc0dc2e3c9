import { distance, type Vec } from "../../math/vec.ts";
import { traitsOf } from "../effects/active.ts";
import type { Game } from "../game.ts";
import { TICK_SECONDS, tuning } from "../tuning.ts";
import { type Cast, planCast } from "../web/cast.ts";
import { footingOf, strandUnder } from "../web/graph.ts";
import { paint } from "../web/markings.ts";
import { gapToWeb, nearestPlace } from "../web/nearby.ts";
import type { Bug, Jumping } from "../world.ts";
import { standAt } from "./body.ts";
import { travel } from "./jumping.ts";

/** Where a hop in `direction` would go, if the bug can make it. */
export function planHop(game: Game, bug: Bug, direction: Vec): Cast | null {
  const footing = footingOf(bug);
  const cast = footing && !traitsOf(game, bug).grounded ? planCast(game.world.web, footing, direction) : null;
  if (!cast || distance(cast.from, cast.to) > tuning.bug.maxHopLength) return null;
  // It spins nothing, so bare frame is nowhere to land.
  return gapToWeb(game.world.web, cast.to) < 1 ? cast : null;
}

export function hop(game: Game, bug: Bug, direction: Vec): void {
  const cast = planHop(game, bug, direction);
  if (!cast) return;
  const strand = strandUnder(game.world.web, bug);
  if (strand) paint(game, bug, strand);
  bug.locomotion = { kind: "jumping", from: cast.from, to: cast.to, spins: false, paid: 0 };
}

export function continueHop({ world }: Game, bug: Bug, jump: Jumping): void {
  if (travel(bug, jump, tuning.bug.hopSpeed * TICK_SECONDS)) standAt(world, bug, nearestPlace(world.web, jump.to));
}

import { clampInto } from "../../math/rect.ts";
import { advance, distance, type Vec } from "../../math/vec.ts";
import { traitsOf } from "../effects/active.ts";
import type { Game } from "../game.ts";
import { TICK_SECONDS, tuning } from "../tuning.ts";
import { footingOf, knotOf, strandUnder } from "../web/graph.ts";
import { type JumpPath, planJumpPath } from "../web/jump-path.ts";
import { firstCrossing, gapToWeb, nearestPlace } from "../web/nearby.ts";
import { reportCrossing } from "../web/strand-effects.ts";
import type { Bug, Jumping } from "../world.ts";
import { standAt } from "./body.ts";
import { travel } from "./jumping.ts";
import { paint } from "./markings.ts";
import { rollForTrap } from "./traps.ts";

/** Moves a flyer. A strand that it crosses takes its silk, and may trap it or be landed on. */
export function fly(game: Game, bug: Bug, direction: Vec, stride: number, wantsToLand: boolean): void {
  const { world } = game;
  const from = bug.position;
  bug.position = clampInto(world.web.frame, advance(from, direction, stride));
  const crossing = firstCrossing(world.web, from, bug.position, () => false);
  // Taking off from a strand is not crossing it.
  if (!crossing || distance(from, crossing.point) < 1e-6) return;

  const { strand, point } = crossing;
  const along = distance(knotOf(world.web, strand.a), point);
  // The silk that it meets acts on it, before its own covers that.
  if (!rollForTrap(game, bug, strand, along)) {
    if (wantsToLand) standAt(world, bug, { kind: "strand", strand: strand.id, along });
    else reportCrossing(game, strand, bug);
  }
  paint(game, bug, strand);
}

/** Where a hop in `direction` would go, if the bug can make it. */
export function planHop(game: Game, bug: Bug, direction: Vec): JumpPath | null {
  const footing = footingOf(bug);
  const jumpPath = footing && !traitsOf(game, bug).grounded ? planJumpPath(game.world.web, footing, direction) : null;
  if (!jumpPath || distance(jumpPath.from, jumpPath.to) > tuning.bug.maxHopLength) return null;
  // It spins nothing, so bare frame is nowhere to land.
  return gapToWeb(game.world.web, jumpPath.to) < 1 ? jumpPath : null;
}

export function hop(game: Game, bug: Bug, direction: Vec): void {
  const jumpPath = planHop(game, bug, direction);
  if (!jumpPath) return;
  const strand = strandUnder(game.world.web, bug);
  if (strand) paint(game, bug, strand);
  bug.locomotion = { kind: "jumping", from: jumpPath.from, to: jumpPath.to, spins: false, paid: 0 };
}

export function continueHop({ world }: Game, bug: Bug, jump: Jumping): void {
  if (travel(bug, jump, tuning.bug.hopSpeed * TICK_SECONDS)) standAt(world, bug, nearestPlace(world.web, jump.to));
}

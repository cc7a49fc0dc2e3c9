import { clampInto } from "../../math/rect.ts";
import { advance, distance, type Vec } from "../../math/vec.ts";
import { reportCrossing } from "../effects/on-strands.ts";
import type { Game } from "../game.ts";
import { knotOf } from "../web/graph.ts";
import { paint } from "../web/markings.ts";
import { firstCrossing } from "../web/nearby.ts";
import type { Bug } from "../world.ts";
import { standAt } from "./body.ts";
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

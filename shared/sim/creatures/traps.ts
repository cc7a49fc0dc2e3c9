import { chance } from "../../math/random.ts";
import type { Game } from "../game.ts";
import { ticks, tuning } from "../tuning.ts";
import { pointAlong, strandOf } from "../web/graph.ts";
import type { Bug, Strand } from "../world.ts";
import { standAt } from "./body.ts";

const { baseChance, rerollSeconds, endMargin } = tuning.trap;

export const stickChance = (points: number): number => baseChance * (1 - (points + 0.5) / (tuning.body.maxPoints + 1));

/** Sticks a bug that meets a claimed strand, with luck. Returns whether it stuck. */
export function rollForTrap(game: Game, bug: Bug, strand: Strand, along: number): boolean {
  const { web, tick, random } = game.world;
  const last = bug.lastTrapRoll;
  if (!strand.claim || (last?.strand === strand.id && tick < last.at + ticks(rerollSeconds))) return false;
  bug.lastTrapRoll = { strand: strand.id, at: tick };
  if (!chance(random, stickChance(bug.points))) return false;
  bug.locomotion = { kind: "stuck", strand: strand.id, along };
  bug.position = pointAlong(web, strand, along);
  bug.shove = null;
  game.events.push({ type: "stuck", at: bug.position, team: strand.claim.team });
  return true;
}

/** Traps a bug that stands on a claimed strand, and frees one whose claim has faded. */
export function updateTrap(game: Game, bug: Bug): void {
  const { locomotion } = bug;
  if (!("strand" in locomotion)) return;
  const { along } = locomotion;
  const strand = strandOf(game.world.web, locomotion.strand);
  if (locomotion.kind === "stuck") {
    if (!strand.claim) standAt(game.world, bug, { kind: "strand", strand: strand.id, along });
  } else if (Math.min(along, strand.length - along) >= endMargin) rollForTrap(game, bug, strand, along);
}

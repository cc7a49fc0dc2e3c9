import { chance } from "../../math/random.ts";
import { traitsOf } from "../effects/active.ts";
import type { Game } from "../game.ts";
import type { TeamId } from "../ids.ts";
import { ticks, tuning } from "../tuning.ts";
import { isOnStrand, pointAlong, strandOf } from "../web/graph.ts";
import { strandIs } from "../web/strand-effects.ts";
import type { Bug, Creature, Spider, Strand, Stuck } from "../world.ts";
import { standAt } from "./body.ts";

const { baseChance, rerollSeconds, endMargin, snareSeconds, snareImmuneSeconds } = tuning.trap;

export const stickChance = (points: number): number => baseChance * (1 - (points + 0.5) / (tuning.body.maxPoints + 1));

/** Sticks a bug that meets a claimed strand, with luck. Returns whether it stuck. */
export function rollForTrap(game: Game, bug: Bug, strand: Strand, along: number): boolean {
  const { tick, random } = game.world;
  const last = bug.lastTrapRoll;
  if (!strand.claim || (last?.strand === strand.id && tick < last.at + ticks(rerollSeconds))) return false;
  bug.lastTrapRoll = { strand: strand.id, at: tick };
  if (traitsOf(game, bug).inert || !(strandIs(game, strand, "snaring") || chance(random, stickChance(bug.points))))
    return false;
  holdFast(game, bug, { kind: "stuck", strand: strand.id, along, until: null }, strand.claim.team);
  // It starts afresh once it is free, so an attack that it was winding up gets a new warning.
  Object.assign(bug.mind, { activity: "arriving", until: tick });
  return true;
}

function snare(game: Game, spider: Spider, strand: Strand, along: number): void {
  const { tick } = game.world;
  const last = spider.lastTrapRoll;
  if (!strand.claim || strand.claim.team === spider.team || !strandIs(game, strand, "snaring")) return;
  if (last && (last.strand === strand.id || tick < last.at + ticks(snareSeconds + snareImmuneSeconds))) return;
  spider.lastTrapRoll = { strand: strand.id, at: tick };
  holdFast(
    game,
    spider,
    { kind: "stuck", strand: strand.id, along, until: tick + ticks(snareSeconds) },
    strand.claim.team,
  );
}

function holdFast({ world: { web }, events }: Game, creature: Creature, stuck: Stuck, team: TeamId): void {
  creature.locomotion = stuck;
  creature.position = pointAlong(web, strandOf(web, stuck.strand), stuck.along);
  creature.shove = null;
  events.push({ type: "stuck", at: creature.position, team });
}

/** Traps a creature that stands on a claimed strand, and frees one whose time is up. */
export function updateTrap(game: Game, creature: Creature): void {
  const { world } = game;
  const { locomotion } = creature;
  if (!isOnStrand(locomotion)) {
    // One snare holds a spider once for each time that it steps on.
    const last = creature.lastTrapRoll;
    if (creature.kind === "spider" && last && world.tick >= last.at + ticks(snareSeconds + snareImmuneSeconds))
      creature.lastTrapRoll = null;
    return;
  }
  const { along } = locomotion;
  const strand = strandOf(world.web, locomotion.strand);
  if (locomotion.kind === "stuck") {
    if (!strand.claim || world.tick >= (locomotion.until ?? Infinity))
      standAt(world, creature, { kind: "strand", strand: strand.id, along });
  } else if (Math.min(along, strand.length - along) >= endMargin) {
    if (creature.kind === "bug") rollForTrap(game, creature, strand, along);
    else snare(game, creature, strand, along);
  }
}

import { distance, towards } from "../../math/vec.ts";
import type { Game } from "../game.ts";
import { creaturesOf } from "../lookup.ts";
import { TICK_SECONDS, ticks, tuning } from "../tuning.ts";
import { footingOf } from "../web/graph.ts";
import type { Creature } from "../world.ts";
import { fly } from "./flying.ts";
import { walk } from "./walking.ts";

const { radius, speed, seconds } = tuning.shove;

/** Nudges everyone near `source` away from it. Walkers slide along the web, never off it. */
export function shoveAwayFrom(game: Game, source: Creature): void {
  const { world } = game;
  game.events.push({ type: "shoved", at: source.position, radius });
  for (const creature of creaturesOf(world)) {
    const movable = footingOf(creature) !== null || creature.locomotion.kind === "flying";
    if (creature === source || !movable || distance(source.position, creature.position) > radius) continue;
    creature.shove = { direction: towards(source.position, creature.position), ticksLeft: ticks(seconds) };
  }
}

/** Moves a creature that is being shoved. Returns false if it is free to move itself. */
export function yieldToShove(game: Game, creature: Creature): boolean {
  if (!creature.shove) return false;
  const { direction } = creature.shove;
  if (--creature.shove.ticksLeft === 0) creature.shove = null;
  if (creature.kind === "bug" && creature.locomotion.kind === "flying")
    fly(game, creature, direction, speed * TICK_SECONDS, false);
  else walk(game, creature, direction, speed * TICK_SECONDS);
  return true;
}

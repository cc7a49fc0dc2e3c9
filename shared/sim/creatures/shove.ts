import { distance, towards, type Vec } from "../../math/vec.ts";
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
    creature.shove = { direction: towards(source.position, creature.position), until: world.tick + ticks(seconds) };
  }
}

/** Moves a creature that is being shoved. Returns false if it is free to move itself. */
export function yieldToShove(game: Game, creature: Creature): boolean {
  if (creature.shove && creature.shove.until < game.world.tick) creature.shove = null;
  if (!creature.shove) return false;
  const direction: Vec = creature.shove.direction;
  if (creature.kind === "bug" && creature.locomotion.kind === "flying")
    fly(game, creature, direction, speed * TICK_SECONDS, false);
  else walk(game, creature, direction, speed * TICK_SECONDS);
  return true;
}

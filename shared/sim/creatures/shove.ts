import { distance, scale, towards, type Vec } from "../../math/vec.ts";
import type { Game } from "../game.ts";
import { creaturesOf } from "../lookup.ts";
import { TICK_SECONDS, ticks, tuning } from "../tuning.ts";
import { footingOf } from "../web/graph.ts";
import type { Creature } from "../world.ts";
import { fly } from "./bug-flight.ts";
import { slide } from "./walking.ts";

const { radius, speed, seconds } = tuning.shove;

export function shove(creature: Creature, direction: Vec): void {
  creature.shove = { direction, ticksLeft: ticks(seconds) };
}

/** Nudges everyone within `reach` of a point. Walkers slide along the web, never off it. */
export function shoveAround(
  game: Game,
  centre: Vec,
  reach: number,
  directionFor: (creature: Creature) => Vec | null,
): void {
  for (const creature of creaturesOf(game.world)) {
    const isMovable =
      footingOf(creature) !== null || (creature.kind === "bug" && creature.locomotion.kind === "flying");
    const direction = isMovable && distance(centre, creature.position) <= reach && directionFor(creature);
    if (direction) shove(creature, direction);
  }
}

function blast(game: Game, source: Creature, inwards: boolean): void {
  const at = source.position;
  game.events.push({ type: "shoved", at, radius, inwards });
  shoveAround(game, at, radius, (other) =>
    other === source ? null : scale(towards(at, other.position), inwards ? -1 : 1),
  );
}

export const pushAway = (game: Game, source: Creature): void => blast(game, source, false);
export const pullIn = (game: Game, source: Creature): void => blast(game, source, true);

/** Moves a creature that is being shoved. Returns false if it is free to move itself. */
export function yieldToShove(game: Game, creature: Creature): boolean {
  if (!creature.shove) return false;
  const { direction } = creature.shove;
  if (--creature.shove.ticksLeft === 0) creature.shove = null;
  if (creature.kind === "bug" && creature.locomotion.kind === "flying")
    fly(game, creature, direction, speed * TICK_SECONDS, false);
  else slide(game, creature, direction, speed * TICK_SECONDS);
  return true;
}

import { effectsOn, traitsOf } from "../effects/active.ts";
import type { Game } from "../game.ts";
import { silkNamed } from "../lookup.ts";
import { ticks, tuning } from "../tuning.ts";
import { silkUnder } from "../web/graph.ts";
import type { Creature } from "../world.ts";
import { changePoints, isAlive } from "./body.ts";

/** Ends the effects that are over, and lets the others act. */
export function applyEffects(game: Game, creature: Creature): void {
  if (!isAlive(creature)) return;
  const { web, tick } = game.world;
  // This comes first, so that an effect's last tick counts.
  drip(game, creature);
  if (creature.kind === "spider" && creature.power && creature.power.until <= tick) creature.power = null;
  if (creature.lingering && creature.lingering.until <= tick) creature.lingering = null;

  for (const effect of effectsOn(game, creature)) effect.onTick?.(game, creature);

  // Last, so that silk which an effect has just wiped away does not cling.
  const underfoot = silkUnder(web, creature);
  const lingerSeconds = underfoot && silkNamed(game, underfoot.id).lingerSeconds;
  if (underfoot && lingerSeconds) creature.lingering = { id: underfoot.id, until: tick + ticks(lingerSeconds) };
}

function drip(game: Game, creature: Creature): void {
  const { drip: points, inert } = traitsOf(game, creature);
  creature.dripTicks = points === 0 || inert ? 0 : creature.dripTicks + 1;
  if (creature.dripTicks < ticks(tuning.silk.dripSeconds)) return;
  creature.dripTicks = 0;
  changePoints(game, creature, points, "effect");
}

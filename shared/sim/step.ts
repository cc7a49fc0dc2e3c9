import type { Command } from "../protocol/command.ts";
import { actBug, hatchArrivals, removeGoneBugs } from "./creatures/bugs.ts";
import { scoreCloseCalls } from "./creatures/close-calls.ts";
import { gatherCrowd } from "./creatures/crowd.ts";
import { resolveMeals } from "./creatures/eating.ts";
import { actSpider, returnDeadSpiders } from "./creatures/spiders.ts";
import { applyEffects } from "./effects/apply.ts";
import type { GameEvent } from "./events.ts";
import type { Game } from "./game.ts";
import type { PlayerId } from "./ids.ts";
import { creaturesOf } from "./lookup.ts";
import { ageWeb } from "./web/ageing.ts";

export type Commands = ReadonlyMap<PlayerId, Command>;

/** Advances the game by one tick. A player with no command repeats their last. */
export function step(game: Game, commands: Commands): GameEvent[] {
  const { world, content } = game;
  const creatures = creaturesOf(world);
  for (const creature of creatures) creature.previous = creature.position;
  if (world.outcome) return [];
  world.tick++;

  const crowd = gatherCrowd(world);
  content.arena.tick?.(game);
  for (const spider of world.spiders) actSpider(game, spider, commands.get(spider.player) ?? spider.command);
  for (const bug of world.bugs) actBug(game, bug, crowd);
  for (const creature of creatures) applyEffects(game, creature);
  resolveMeals(game, crowd);
  scoreCloseCalls(game, crowd);
  removeGoneBugs(game);
  hatchArrivals(game);
  returnDeadSpiders(game);
  ageWeb(game);
  content.mode.tick?.(game);
  world.outcome = content.mode.judge?.(game) ?? null;

  return game.events.splice(0);
}

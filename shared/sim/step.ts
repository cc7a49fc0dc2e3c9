import type { Command } from "../protocol/command.ts";
import { applyEffects } from "./creatures/apply-effects.ts";
import { actBug, hatchArrivals, removeGoneBugs } from "./creatures/bugs.ts";
import { gatherCrowd } from "./creatures/crowd.ts";
import { resolveMeals, scoreCloseCalls } from "./creatures/eating.ts";
import { actSpider, returnDeadSpiders } from "./creatures/spiders.ts";
import type { GameEvent, Happening } from "./events.ts";
import type { Game } from "./game.ts";
import type { PlayerId, TeamId } from "./ids.ts";
import { creaturesOf, findSpider } from "./lookup.ts";
import { MOST_DELAY_TICKS } from "./tuning.ts";
import { ageWeb } from "./web/ageing.ts";
import type { Player } from "./world.ts";

/** A change to a world that is not a player's move. */
export type Change =
  | { readonly type: "join"; readonly player: Player }
  | { readonly type: "leave"; readonly player: PlayerId }
  | { readonly type: "recolour"; readonly player: PlayerId; readonly team: TeamId }
  | { readonly type: "set-assist"; readonly player: PlayerId; readonly assisted: boolean }
  | { readonly type: "set-delay"; readonly player: PlayerId; readonly ticks: number }
  | { readonly type: "set-casting"; readonly casting: boolean };

/** All that comes into a world from outside in one tick. */
export interface Inputs {
  readonly changes?: readonly Change[];
  /** A player with no command repeats their last. */
  readonly commands?: Iterable<readonly [PlayerId, Command]>;
}

/** Advances the game by one tick. Nothing else changes a world once it has been created. */
export function step<State, Happened extends Happening>(
  game: Game<State, Happened>,
  inputs: Inputs = {},
): GameEvent<Happened>[] {
  const { world, content } = game;
  for (const change of world.outcome ? [] : (inputs.changes ?? [])) applyChange(game, change);
  const commands = new Map(inputs.commands);
  const creatures = creaturesOf(world);
  for (const creature of creatures) creature.previous = creature.position;
  if (world.outcome) return [];
  world.tick++;

  const crowd = gatherCrowd(world);
  content.arena?.tick?.(game);
  for (const spider of world.spiders) actSpider(game, spider, commands.get(spider.player) ?? spider.command);
  for (const bug of world.bugs) actBug(game, bug, crowd);
  for (const creature of creatures) applyEffects(game, creature);
  resolveMeals(game, crowd);
  scoreCloseCalls(game, crowd);
  removeGoneBugs(game);
  hatchArrivals(game);
  returnDeadSpiders(game);
  ageWeb(game);
  content.rules.tick?.(game);
  world.outcome = content.rules.judge?.(game) ?? null;

  return game.events.splice(0);
}

function applyChange(game: Game, change: Change): void {
  const { world, content } = game;
  if (change.type === "join") content.rules.join(game, change.player);
  else if (change.type === "set-casting") world.setup.casting = change.casting;
  else {
    const spider = findSpider(world, change.player);
    if (spider && change.type === "recolour") spider.team = change.team;
    else if (spider && change.type === "set-assist") spider.assisted = change.assisted;
    else if (spider && change.type === "set-delay") spider.delayTicks = Math.min(change.ticks, MOST_DELAY_TICKS);
    else if (spider) {
      content.rules.leave?.(game, spider);
      world.spiders = world.spiders.filter((other) => other !== spider);
    }
  }
}

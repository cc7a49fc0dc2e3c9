import type { Game, Silk, Species } from "./game.ts";
import type { PlayerId } from "./ids.ts";
import { TICK_SECONDS } from "./tuning.ts";
import type { Bug, Creature, Spider, World } from "./world.ts";

/** For ids that the world's invariants promise to exist. */
export function lookUp<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key, what: string): Value {
  const value = map.get(key);
  if (value === undefined) throw new Error(`There is no ${what} ${key}`);
  return value;
}

/** For a mode's record of each player, which it makes as they join. */
export function entryOf<Entry>(entries: Readonly<Record<PlayerId, Entry>>, player: PlayerId): Entry {
  const entry = entries[player];
  if (entry === undefined) throw new Error(`There is no player ${player}`);
  return entry;
}

export const speciesOf = (game: Game, bug: Pick<Bug, "species">): Species =>
  lookUp(game.content.species, bug.species, "species");

export const silkNamed = (game: Game, id: string): Silk => lookUp(game.content.silks, id, "silk");

export const creaturesOf = (world: World): Creature[] => [...world.spiders, ...world.bugs];

export const findSpider = (world: World, player: PlayerId): Spider | undefined =>
  world.spiders.find((spider) => spider.player === player);

/** The number that a spider shows, which also sets its size. */
export const badgeOf = (game: Game, spider: Spider): number =>
  game.content.rules.badge?.(game, spider) ?? spider.points;

export const secondsLeft = ({ setup, tick }: World): number =>
  Math.max(0, Math.ceil((setup.timeLimitSeconds ?? Infinity) - tick * TICK_SECONDS));

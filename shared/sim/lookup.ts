import type { Game, Silk, Species } from "./game.ts";
import type { PlayerId, TeamId } from "./ids.ts";
import { TICK_SECONDS } from "./tuning.ts";
import type { Bug, Creature, Spider, Team, World } from "./world.ts";

/** For ids that the world's invariants promise to exist. */
export function lookUp<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key, what: string): Value {
  const value = map.get(key);
  if (value === undefined) throw new Error(`There is no ${what} ${key}`);
  return value;
}

export const speciesOf = (game: Game, bug: Pick<Bug, "species">): Species =>
  lookUp(game.content.species, bug.species, "species");

export const silkNamed = (game: Game, id: string): Silk => lookUp(game.content.silks, id, "silk");

export const creaturesOf = (world: World): Creature[] => [...world.spiders, ...world.bugs];

export const findSpider = (world: World, player: PlayerId): Spider | undefined =>
  world.spiders.find((spider) => spider.player === player);

/** A team has a record only in modes that give it a home. */
export const findTeam = (world: World, id: TeamId): Team | undefined => world.teams.find((team) => team.id === id);

export const membersOf = (world: World, team: Team): Spider[] =>
  world.spiders.filter((spider) => spider.team === team.id);

export const secondsLeft = ({ setup, tick }: World): number =>
  Math.max(0, Math.ceil((setup.timeLimitSeconds ?? Infinity) - tick * TICK_SECONDS));

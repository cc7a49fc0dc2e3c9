import type { Happening } from "../sim/events.ts";
import type { Arena, Content, Rules, Silk, Species } from "../sim/game.ts";
import { desert } from "./arenas/desert.ts";
import { forest } from "./arenas/forest.ts";
import { orchard } from "./arenas/orchard.ts";
import { pond } from "./arenas/pond.ts";
import { windowsill } from "./arenas/windowsill.ts";
import { silks } from "./silks.ts";
import { species } from "./species.ts";

const byId = <T extends { readonly id: string }>(items: readonly T[]): ReadonlyMap<string, T> =>
  new Map(items.map((item) => [item.id, item]));

export const ARENAS = { windowsill, pond, desert, forest, orchard };
export type ArenaId = keyof typeof ARENAS;
export const ARENA_IDS = Object.keys(ARENAS) as ArenaId[];

/** Everything that a mode can bring into a world, by id. */
export const catalogue = {
  arenas: byId<Arena>(Object.values(ARENAS)),
  species: byId<Species>(Object.values(species)),
  silks: byId<Silk>(Object.values(silks)),
};

export const contentFor = <State, Happened extends Happening, Options>(
  rules: Rules<State, Happened, Options>,
  arena: Arena | null = null,
): Content<State, Happened, Options> => ({
  rules,
  arena,
  species: byId([...catalogue.species.values(), ...(arena?.species ?? [])]),
  silks: catalogue.silks,
});

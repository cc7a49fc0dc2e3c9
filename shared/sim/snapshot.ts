import fnv1a from "@sindresorhus/fnv1a";
import type { Content, Game } from "./game.ts";
import type { Knot, Strand, Web, World } from "./world.ts";

/** A world as plain JSON. The web's two maps are all that is not, so `JSON.stringify` needs no slow replacer. */
export interface PackedWorld extends Omit<World, "web"> {
  readonly web: Omit<Web, "knots" | "strands"> & { readonly knots: Knot[]; readonly strands: Strand[] };
}

/** It shares its parts with the world, so write it out before the next step. */
export const packWorld = (world: World): PackedWorld => ({
  ...world,
  web: { ...world.web, knots: [...world.web.knots.values()], strands: [...world.web.strands.values()] },
});

const byId = <Id, Part extends { readonly id: Id }>(parts: readonly Part[]): Map<Part["id"], Part> =>
  new Map(parts.map((part) => [part.id, part]));

export const unpackWorld = (packed: PackedWorld): World => ({
  ...packed,
  web: { ...packed.web, knots: byId(packed.web.knots), strands: byId(packed.web.strands) },
});

export const saveWorld = (world: World): string => JSON.stringify(packWorld(world));

export const restoreGame = (content: Content, saved: string): Game => ({
  world: unpackWorld(JSON.parse(saved)),
  content,
  events: [],
});

export const hashWorld = (world: World): string => fnv1a(saveWorld(world), { size: 64 }).toString(16).padStart(16, "0");

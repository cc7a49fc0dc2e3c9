import fnv1a from "@sindresorhus/fnv1a";
import type { Content, Game } from "./game.ts";
import type { World } from "./world.ts";

/** JSON that keeps maps. */
export const toText = (data: unknown): string =>
  JSON.stringify(data, (_key, value) => (value instanceof Map ? { mapEntries: [...value] } : value));

export const fromText = <Data>(text: string): Data =>
  JSON.parse(text, (_key, value) => (value?.mapEntries ? new Map(value.mapEntries) : value));

export const saveWorld = (world: World): string => toText(world);

export const restoreGame = <State>(content: Content<State>, saved: string): Game<State> => ({
  world: fromText(saved),
  content,
  events: [],
});

export const hashWorld = (world: World): string => fnv1a(saveWorld(world), { size: 64 }).toString(16).padStart(16, "0");

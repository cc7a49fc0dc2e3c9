import fnv1a from "@sindresorhus/fnv1a";
import type { Content, Game } from "./game.ts";
import type { World } from "./world.ts";

export const saveWorld = (world: World): string =>
  JSON.stringify(world, (_key, value) => (value instanceof Map ? { mapEntries: [...value] } : value));

export function restoreGame<State>(content: Content<State>, saved: string): Game<State> {
  const world = JSON.parse(saved, (_key, value) => (value?.mapEntries ? new Map(value.mapEntries) : value));
  return { world, content, events: [] };
}

export const hashWorld = (world: World): string => fnv1a(saveWorld(world), { size: 64 }).toString(16).padStart(16, "0");

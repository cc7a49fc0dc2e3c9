import { lastOf, lerp } from "../../math/scalar.ts";
import type { World } from "../../sim/world.ts";

/** Rows of [players, value], with straight lines between them. */
type Table = readonly (readonly [players: number, value: number])[];

export function atCount(count: number, table: Table): number {
  const below = lastOf(table.filter(([players]) => players <= count));
  const above = table.find(([players]) => players >= count);
  if (!below || !above || below === above) return (below ?? above)?.[1] ?? 0;
  return lerp(below[1], above[1], (count - below[0]) / (above[0] - below[0]));
}

export const byPlayers = ({ spiders }: World, table: Table): number => atCount(spiders.length, table);

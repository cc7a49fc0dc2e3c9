// What the co-operative modes share. Nobody has a home, and a spider's team is only its colour.

import type { Rect } from "../../math/rect.ts";
import { lerp } from "../../math/scalar.ts";
import type { Vec } from "../../math/vec.ts";
import type { Arena, Game } from "../../sim/game.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { findSpider } from "../../sim/lookup.ts";
import type { Outcome, World } from "../../sim/world.ts";
import type { DataFile } from "../data-file.ts";
import { weaveFromFile } from "../webs/web-file.ts";

const FIELD: Rect = { left: 0, top: 0, right: 2400, bottom: 1350 };

/** One size for any number of players, because levels are drawn to fit it. */
export const SHARED_LAYOUT = { field: FIELD, frame: { left: 108, top: 182, right: 2292, bottom: 1208 } };

/** A place that is only a backdrop and a tune. The mode weaves the web. */
export const scenery = (id: string, name: string): Arena => ({ id, name, twist: "", weave() {} });

export const outcomeForAll = ({ spiders }: World, hasWon: boolean, reason: string): Outcome => ({
  winners: hasWon ? [...new Set(spiders.map(({ team }) => team))] : [],
  reason,
  tiebreak: null,
});

/** Rows of [players, value], with straight lines between them. */
type Table = readonly (readonly [players: number, value: number])[];

export function atCount(count: number, table: Table): number {
  const below = table.findLast(([players]) => players <= count);
  const above = table.find(([players]) => players >= count);
  if (!below || !above || below === above) return (below ?? above)?.[1] ?? 0;
  return lerp(below[1], above[1], (count - below[0]) / (above[0] - below[0]));
}

export const byPlayers = ({ spiders }: World, table: Table): number => atCount(spiders.length, table);

/** Makes a mode's own way to say that something has happened, so that a typo fails to compile. */
export const announcer =
  <What extends string>() =>
  (
    { events }: Game,
    what: What,
    { x, y }: Vec,
    { by = null, amount = 1 }: { by?: PlayerId | null; amount?: number } = {},
  ): void => {
    events.push({ type: "happened", at: { x, y }, what, player: by, amount });
  };

/** Adds to a player's share of the team's result, if they are still here. */
export function credit(world: World, player: PlayerId | null, merit: number): void {
  const spider = player === null ? undefined : findSpider(world, player);
  if (spider) spider.tally.merit += merit;
}

/** A drawn web that never frays. Whatever is spun besides does, once it is nobody's. */
export function weaveFramework<Name extends string>(
  game: Game,
  source: DataFile,
  wanted: readonly Name[] = [],
): Record<Name, Vec> {
  const { web } = game.world;
  const places = weaveFromFile(game, source, wanted);
  for (const strand of web.strands.values()) strand.isFramework = true;
  web.strandBudget = 0;
  return places;
}

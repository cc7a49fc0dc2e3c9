import type { DataFile } from "../../content/data-file.ts";
import { weaveFromFile } from "../../content/webs/web-file.ts";
import type { Rect } from "../../math/rect.ts";
import type { Vec } from "../../math/vec.ts";
import type { Game } from "../../sim/game.ts";

const FIELD: Rect = { left: 0, top: 0, right: 2400, bottom: 1350 };

/** One size for any number of players, because levels are drawn to fit it. */
export const SHARED_LAYOUT = { field: FIELD, frame: { left: 108, top: 182, right: 2292, bottom: 1208 } };

/** A drawn web that never frays. Whatever is spun besides does, once it is nobody's. */
export function weaveFramework<Name extends string>(
  game: Game,
  source: DataFile,
  wanted: readonly Name[] = [],
  scale = 1,
): Record<Name, Vec> {
  const { web } = game.world;
  const places = weaveFromFile(game, source, wanted, scale);
  for (const strand of web.strands.values()) strand.isFramework = true;
  web.strandBudget = 0;
  return places;
}

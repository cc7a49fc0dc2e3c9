import type { Arena } from "../../sim/game.ts";
import { weaveRandomWeb } from "../../sim/web/random-web.ts";

/** In u². Leaves gaps that take a free or 1-point jump to cross. */
const AREA_PER_STRAND = 25_000;

export const windowsill: Arena = {
  id: "windowsill",
  name: "Windowsill",
  weave: (game) => weaveRandomWeb(game, AREA_PER_STRAND),
};

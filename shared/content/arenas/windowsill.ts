import type { Arena } from "../../sim/game.ts";
import { weaveRandomWeb } from "../webs/random-web.ts";
import { AREA_PER_STRAND } from "./props.ts";

export const windowsill: Arena = {
  id: "windowsill",
  name: "Windowsill",
  twist: "The plain game",
  weave: (game) => weaveRandomWeb(game, AREA_PER_STRAND),
};

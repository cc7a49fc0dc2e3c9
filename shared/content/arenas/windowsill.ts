import type { Arena } from "../../sim/game.ts";
import { msg } from "../../words/message.ts";
import { weaveRandomWeb } from "../webs/random-web.ts";
import { AREA_PER_STRAND } from "./props.ts";

export const windowsill: Arena = {
  id: "windowsill",
  name: msg("arena.windowsill"),
  twist: msg("tv.twist.windowsill"),
  weave: (game) => weaveRandomWeb(game, AREA_PER_STRAND),
};

import type { Arena } from "../../sim/game.ts";
import { msg } from "../../words/message.ts";
import { weaveOrb } from "../webs/orb.ts";

export const windowsill: Arena = {
  id: "windowsill",
  name: msg("arena.windowsill"),
  twist: msg("tv.twist.windowsill"),
  weave: weaveOrb,
};

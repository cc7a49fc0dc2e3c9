import type { Silk } from "../../sim/game.ts";
import { msg } from "../../words/message.ts";

const family = "points";

export const pointSilks = {
  doubler: {
    id: "doubler",
    name: msg("silk.doubler"),
    does: msg("silk.doubler.does"),
    family,
    traits: { mealFactor: 2 },
  },
  worthless: {
    id: "worthless",
    name: msg("silk.worthless"),
    does: msg("silk.worthless.does"),
    family,
    harms: true,
    traits: { mealFactor: 0 },
  },
  nectar: { id: "nectar", name: msg("silk.nectar"), does: msg("silk.nectar.does"), family, traits: { drip: 1 } },
  drain: {
    id: "drain",
    name: msg("silk.drain"),
    does: msg("silk.drain.does"),
    family,
    harms: true,
    traits: { drip: -1 },
  },
} as const satisfies Record<string, Silk>;

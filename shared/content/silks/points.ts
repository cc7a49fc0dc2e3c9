import type { Silk } from "../../sim/game.ts";
import { tuning } from "../../sim/tuning.ts";
import { msg } from "../../words/message.ts";

const family = "points";

/** What a silk that drips gives or takes, and how often. */
export const DRIP = { points: 1, seconds: tuning.silk.dripSeconds };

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
  nectar: {
    id: "nectar",
    name: msg("silk.nectar"),
    does: msg("silk.nectar.does", DRIP),
    family,
    traits: { drip: DRIP.points },
  },
  drain: {
    id: "drain",
    name: msg("silk.drain"),
    does: msg("silk.drain.does", DRIP),
    family,
    harms: true,
    traits: { drip: -DRIP.points },
  },
} as const satisfies Record<string, Silk>;

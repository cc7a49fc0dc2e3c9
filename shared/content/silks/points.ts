import type { Silk } from "../../sim/game.ts";

const family = "points";

export const pointSilks = {
  doubler: { id: "doubler", name: "Doubler", does: "Meals count twice", family, traits: { mealFactor: 2 } },
  worthless: {
    id: "worthless",
    name: "Worthless",
    does: "Meals count nothing",
    family,
    harms: true,
    traits: { mealFactor: 0 },
  },
  nectar: { id: "nectar", name: "Nectar", does: "Gain 1 every 5 seconds", family, traits: { drip: 1 } },
  drain: { id: "drain", name: "Drain", does: "Lose 1 every 5 seconds", family, harms: true, traits: { drip: -1 } },
} as const satisfies Record<string, Silk>;

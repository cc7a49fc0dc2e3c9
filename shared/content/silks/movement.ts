import { dot } from "../../math/vec.ts";
import type { Silk } from "../../sim/game.ts";

const family = "movement";
const BACKWARDS = -0.99;

export const movementSilks = {
  speedy: { id: "speedy", name: "Speedy", does: "Walk faster", family, traits: { speedFactor: 1.5 } },
  slow: { id: "slow", name: "Slow", does: "Walk at half speed", family, harms: true, traits: { speedFactor: 0.5 } },
  slippery: {
    id: "slippery",
    name: "Slippery",
    does: "Slow to stop and turn",
    family,
    harms: true,
    traits: { slideSeconds: 0.45 },
  },
  oneWay: {
    id: "one-way",
    name: "One-way",
    does: "No turning back",
    family,
    harms: true,
    traits: { keepsGoing: true },
    strand: { bars: (_game, _walker, { silk }, direction) => silk !== null && dot(silk.way, direction) < 0 },
    asPower: {
      traits: { keepsGoing: true },
      bars: (_game, { facing }, _strand, direction) => dot(facing, direction) < BACKWARDS,
    },
  },
} as const satisfies Record<string, Silk>;

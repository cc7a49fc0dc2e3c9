import { dot } from "../../math/vec.ts";
import type { Silk } from "../../sim/game.ts";
import { msg } from "../../words/message.ts";

const family = "movement";
const BACKWARDS = -0.99;

export const movementSilks = {
  speedy: {
    id: "speedy",
    name: msg("silk.speedy"),
    does: msg("silk.speedy.does"),
    family,
    traits: { speedFactor: 1.5 },
  },
  slow: {
    id: "slow",
    name: msg("silk.slow"),
    does: msg("silk.slow.does"),
    family,
    harms: true,
    traits: { speedFactor: 0.5 },
  },
  slippery: {
    id: "slippery",
    name: msg("silk.slippery"),
    does: msg("silk.slippery.does"),
    family,
    harms: true,
    traits: { slideSeconds: 0.45 },
  },
  oneWay: {
    id: "one-way",
    name: msg("silk.one-way"),
    does: msg("silk.one-way.does"),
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

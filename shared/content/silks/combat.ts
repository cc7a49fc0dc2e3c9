import { pullIn, pushAway } from "../../sim/creatures/shove.ts";
import type { Silk } from "../../sim/game.ts";
import { strandsUnder } from "../../sim/web/graph.ts";

const family = "combat";
const REVERSAL = "reversal";

export const combatSilks = {
  shield: { id: "shield", name: "Shield", does: "Nothing can eat you", family, traits: { shielded: true } },
  gobbler: {
    id: "gobbler",
    name: "Gobbler",
    does: "Eat anything, whatever its number",
    family,
    traits: { outranksAll: true },
  },
  poison: {
    id: "poison",
    name: "Poison",
    does: "Slows, and costs 1 every 5 seconds",
    family,
    harms: true,
    lingerSeconds: 5,
    traits: { speedFactor: 0.75, drip: -1 },
  },
  noisemaker: {
    id: "noisemaker",
    name: "Noisemaker",
    does: "Landings and taps push others away",
    family,
    onLand: pushAway,
    tap: { verb: "push", perform: pushAway },
  },
  attractor: {
    id: "attractor",
    name: "Attractor",
    does: "Landings and taps pull others in",
    family,
    onLand: pullIn,
    tap: { verb: "pull", perform: pullIn },
  },
  lowlife: {
    id: "lowlife",
    name: "Lowlife",
    does: "Powers and painted strands do not mix",
    family,
    harms: true,
    strand: { bars: (_game, walker) => walker.kind === "spider" && walker.power !== null },
    asPower: { bars: (_game, _bearer, strand) => strand.silk !== null },
  },
  reversal: {
    id: REVERSAL,
    name: "Reversal",
    does: "Whoever tries to eat you is eaten, once",
    family,
    traits: { reverses: true },
    onReversal({ world }, bearer) {
      if (bearer.kind === "spider" && bearer.power?.id === REVERSAL) bearer.power = null;
      else for (const strand of strandsUnder(world.web, bearer)) if (strand.silk?.id === REVERSAL) strand.silk = null;
    },
  },
} as const satisfies Record<string, Silk>;

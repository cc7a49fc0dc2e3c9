import { pullIn, pushAway } from "../../sim/creatures/shove.ts";
import type { Silk } from "../../sim/game.ts";
import { strandsUnder } from "../../sim/web/graph.ts";
import { msg } from "../../words/message.ts";
import { DRIP } from "./points.ts";

const family = "combat";
const REVERSAL = "reversal";

export const combatSilks = {
  shield: { id: "shield", name: msg("silk.shield"), does: msg("silk.shield.does"), family, traits: { shielded: true } },
  gobbler: {
    id: "gobbler",
    name: msg("silk.gobbler"),
    does: msg("silk.gobbler.does"),
    family,
    traits: { outranksAll: true },
  },
  poison: {
    id: "poison",
    name: msg("silk.poison"),
    does: msg("silk.poison.does"),
    family,
    harms: true,
    lingerSeconds: 5,
    traits: { speedFactor: 0.75, drip: -DRIP.points },
  },
  noisemaker: {
    id: "noisemaker",
    name: msg("silk.noisemaker"),
    does: msg("silk.noisemaker.does"),
    family,
    onLand: pushAway,
    tap: { kind: "push", perform: pushAway },
  },
  attractor: {
    id: "attractor",
    name: msg("silk.attractor"),
    does: msg("silk.attractor.does"),
    family,
    onLand: pullIn,
    tap: { kind: "pull", perform: pullIn },
  },
  lowlife: {
    id: "lowlife",
    name: msg("silk.lowlife"),
    does: msg("silk.lowlife.does"),
    family,
    harms: true,
    strand: { bars: (_game, walker) => walker.kind === "spider" && walker.power !== null },
    asPower: { bars: (_game, _bearer, strand) => strand.silk !== null },
  },
  reversal: {
    id: REVERSAL,
    name: msg("silk.reversal"),
    does: msg("silk.reversal.does"),
    family,
    traits: { reverses: true },
    onReversal({ world }, bearer) {
      if (bearer.kind === "spider" && bearer.power?.id === REVERSAL) bearer.power = null;
      else for (const strand of strandsUnder(world.web, bearer)) if (strand.silk?.id === REVERSAL) strand.silk = null;
    },
  },
} as const satisfies Record<string, Silk>;

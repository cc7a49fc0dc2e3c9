import { shoveAwayFrom } from "../sim/creatures/shove.ts";
import type { Silk } from "../sim/game.ts";
import { ticks, tuning } from "../sim/tuning.ts";
import { strandUnder } from "../sim/web/graph.ts";

const ERASER = "eraser";

export const silks = {
  speedy: { id: "speedy", name: "Speedy", family: "movement", traits: { speedFactor: 1.5 } },
  eraser: {
    id: ERASER,
    name: "Eraser",
    family: "web",
    // It clings to the feet, or as silk it would have nothing to wipe but itself.
    lingerSeconds: 3,
    onTick({ world }, bearer) {
      const strand = strandUnder(world.web, bearer);
      if (strand?.silk && strand.silk.id !== ERASER) strand.silk = null;
    },
  },
  shield: { id: "shield", name: "Shield", family: "combat", traits: { shielded: true } },
  gobbler: { id: "gobbler", name: "Gobbler", family: "combat", traits: { outranksAll: true } },
  poison: {
    id: "poison",
    name: "Poison",
    family: "combat",
    harms: true,
    lingerSeconds: 5,
    traits: { speedFactor: 0.75, drip: -1 },
  },
  noisemaker: {
    id: "noisemaker",
    name: "Noisemaker",
    family: "combat",
    onLand: shoveAwayFrom,
    onTap(game, bearer) {
      // It shares the jump's rest, or mashing the button would pin everyone else down.
      if (game.world.tick < bearer.jumpReadyAt) return;
      bearer.jumpReadyAt = game.world.tick + ticks(tuning.jump.cooldownSeconds);
      shoveAwayFrom(game, bearer);
    },
  },
} as const satisfies Record<string, Silk>;

export type SilkId = (typeof silks)[keyof typeof silks]["id"];

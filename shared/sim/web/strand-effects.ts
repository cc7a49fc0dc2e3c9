import type { Game, StrandEffect } from "../game.ts";
import { silkNamed } from "../lookup.ts";
import type { Creature, Strand } from "../world.ts";
import { isOnStrand } from "./graph.ts";

/** What acts on a strand: its own silk, and the powers that spiders lend it. */
export function effectsOnStrand(game: Game, strand: Strand): StrandEffect[] {
  const own = strand.silk && silkNamed(game, strand.silk.id).strand;
  const effects = own ? [own] : [];
  for (const { power, team, locomotion } of game.world.spiders) {
    const silk = power && silkNamed(game, power.id);
    if (!silk?.strand || effects.includes(silk.strand)) continue;
    const isUnderfoot = isOnStrand(locomotion) && locomotion.strand === strand.id;
    if (silk.lentTo === "underfoot" ? isUnderfoot : silk.lentTo === "claims" && strand.claim?.team === team)
      effects.push(silk.strand);
  }
  return effects;
}

export function reportCrossing(game: Game, strand: Strand, crosser: Creature): void {
  for (const effect of effectsOnStrand(game, strand)) effect.onCrossed?.(game, strand, crosser);
}

export const strandIs = (game: Game, strand: Strand, flag: NonNullable<StrandEffect["is"]>): boolean =>
  effectsOnStrand(game, strand).some((effect) => effect.is === flag);

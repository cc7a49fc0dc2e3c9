import { warningTicks } from "../casting.ts";
import type { Game } from "../game.ts";
import type { Creature, Strand, World } from "../world.ts";
import { cut, isDestructible } from "./edit.ts";
import { isOnStrand, knotOf, touches } from "./graph.ts";

/** Dooms a strand, with a visible warning. It will not break under `spared`. */
export function lightFuse(game: Game, strand: Strand, seconds: number, spared: Creature | null = null): void {
  const { world } = game;
  if (strand.fuse || !world.web.strands.has(strand.id) || !isDestructible(game, strand)) return;
  strand.fuse = { litAt: world.tick, burstsAt: world.tick + warningTicks(world, seconds), spares: spared?.id ?? null };
}

export function burnFuse(game: Game, strand: Strand): void {
  const { world } = game;
  const { fuse } = strand;
  if (!fuse || fuse.burstsAt > world.tick) return;
  const spared = world.spiders.find(({ id }) => id === fuse.spares);
  if (!(spared && dependsOn(world, spared, strand)) && !cut(game, strand)) strand.fuse = null;
}

function dependsOn({ web }: World, { locomotion }: Creature, strand: Strand): boolean {
  if (locomotion.kind === "knot")
    return touches(strand, locomotion.knot) && knotOf(web, locomotion.knot).strands.length === 1;
  return isOnStrand(locomotion) && locomotion.strand === strand.id;
}

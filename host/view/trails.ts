// Silk that does something shows as a material. A card under the field says what one of them does.

import { TURN } from "../../shared/math/angle.ts";
import { clamp } from "../../shared/math/scalar.ts";
import { dot } from "../../shared/math/vec.ts";
import type { Game, Silk } from "../../shared/sim/game.ts";
import { silkNamed } from "../../shared/sim/lookup.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { effectsOnStrand } from "../../shared/sim/web/strand-effects.ts";
import type { Strand } from "../../shared/sim/world.ts";
import { angleOf, type Frame, pulse } from "./frame.ts";
import { type Material, materialOf } from "./looks/silks.ts";

const FADE_TICKS = ticks(1);
const NOTICEABLE_LENGTH = 220;

export function drawTrails(frame: Frame): void {
  for (const strand of frame.game.world.web.strands.values()) {
    const kind = silkOn(frame.game, strand);
    const material = kind && materialOf(kind);
    if (material) drawMaterial(frame, strand, material);
  }
}

/** The kinds that are long enough to notice. Those that harm come first. */
export function trailsIn(game: Game): Silk[] {
  const lengths = new Map<Silk | undefined, number>();
  for (const strand of game.world.web.strands.values()) {
    const kind = silkOn(game, strand);
    lengths.set(kind, strand.length + (lengths.get(kind) ?? 0));
  }
  return [...game.content.silks.values()]
    .filter((kind) => (lengths.get(kind) ?? 0) > NOTICEABLE_LENGTH && materialOf(kind))
    .sort((one, other) => Number(other.harms ?? false) - Number(one.harms ?? false));
}

/** A power that acts on all of a team's claims shows on each of them, so that rivals are warned. */
function silkOn(game: Game, strand: Strand): Silk | undefined {
  if (strand.silk) return silkNamed(game, strand.silk.id);
  const [lent] = strand.claim ? effectsOnStrand(game, strand) : [];
  return lent && [...game.content.silks.values()].find((candidate) => candidate.strand === lent);
}

function drawMaterial(frame: Frame, strand: Strand, { motif, spacing, motion }: Material): void {
  const { game, layers, silk, creatureScale } = frame;
  const size = 1.1 * creatureScale;
  const alpha = strand.silk ? clamp((strand.silk.until - game.world.tick) / FADE_TICKS, 0, 1) : 1;
  const isReversed = motion === "points" && dot(strand.silk?.way ?? strand.direction, strand.direction) < 0;
  const rotation =
    motion === "hangs" || motion === "flickers" ? 0 : angleOf(strand.direction) + (isReversed ? TURN / 2 : 0);
  // A lent power is on every claim of its team, and would otherwise bury the web.
  const count = strand.silk ? Math.max(1, Math.floor(strand.length / spacing / size)) : 1;
  for (let index = 0; index < count; index++) {
    const stir = pulse(frame, motion === "flickers" ? 1.6 : 0.5, index * 0.37);
    layers.markings.draw(motif, silk.pointOn(strand, (index + 0.5) / count), {
      scale: size * (motion === "flickers" ? 0.6 + 0.5 * stir : 1),
      scaleY: size * (motion === "lies" || motion === "points" ? 1 : 0.6 + 0.5 * stir),
      rotation,
      alpha,
    });
  }
}

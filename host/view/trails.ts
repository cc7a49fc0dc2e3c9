// Silk that does something shows as a material. A legend under the web says what it does.

import { TURN } from "../../shared/math/angle.ts";
import { cachedBy } from "../../shared/math/cached.ts";
import { clamp } from "../../shared/math/scalar.ts";
import { dot } from "../../shared/math/vec.ts";
import type { Game, Silk } from "../../shared/sim/game.ts";
import { silkNamed } from "../../shared/sim/lookup.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { effectsOnStrand } from "../../shared/sim/web/strand-effects.ts";
import type { Strand } from "../../shared/sim/world.ts";
import { markedClaimsIn } from "./claim-marks.ts";
import { angleOf, type Frame, pulse } from "./frame.ts";
import { type Material, materialOf } from "./looks/silks.ts";

const FADE_TICKS = ticks(1);

export function drawTrails(frame: Frame): void {
  for (const [kind, strands] of trailsIn(frame.game)) {
    const material = materialOf(kind);
    if (material) for (const strand of strands) drawMaterial(frame, strand, material);
  }
}

/** The kinds that show on the web, in an order that does not change as they come and go. */
export const silksShownIn = (game: Game): Silk[] =>
  [...game.content.silks.values()].filter((kind) => materialOf(kind) && trailsIn(game).has(kind));

const trailsIn = cachedBy(
  (game: Game) => {
    const trails = new Map<Silk, Strand[]>();
    for (const strand of game.world.web.strands.values()) {
      const kind = silkOn(game, strand);
      if (!kind) continue;
      const strands = trails.get(kind) ?? [];
      strands.push(strand);
      trails.set(kind, strands);
    }
    return trails;
  },
  ({ world }) => world.tick,
);

/** A power that acts on all of a team's claims shows beside their shapes, so that rivals are warned. */
function silkOn(game: Game, strand: Strand): Silk | undefined {
  if (strand.silk) return silkNamed(game, strand.silk.id);
  const [lent] = markedClaimsIn(game.world).has(strand) ? effectsOnStrand(game, strand) : [];
  return lent && [...game.content.silks.values()].find((candidate) => candidate.strand === lent);
}

function drawMaterial(frame: Frame, strand: Strand, { motif, spacing, motion }: Material): void {
  const { game, layers, silk, creatureScale } = frame;
  const size = 1.1 * creatureScale;
  const alpha = strand.silk ? clamp((strand.silk.until - game.world.tick) / FADE_TICKS, 0, 1) : 1;
  const isReversed = motion === "points" && dot(strand.silk?.way ?? strand.direction, strand.direction) < 0;
  const rotation =
    motion === "hangs" || motion === "flickers" ? 0 : angleOf(strand.direction) + (isReversed ? TURN / 2 : 0);
  // A lent power goes on both sides of the owner's shape, which it must not hide.
  const count = strand.silk ? Math.max(1, Math.floor(strand.length / spacing / size)) : 2;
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

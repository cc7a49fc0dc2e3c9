// Silk that does something shows as a material. A label says what it does, once a player has stepped on it.

import { TURN } from "../../shared/math/angle.ts";
import { cachedBy } from "../../shared/math/cached.ts";
import { clamp } from "../../shared/math/scalar.ts";
import { distanceToSegment } from "../../shared/math/segment.ts";
import { advance, dot } from "../../shared/math/vec.ts";
import { aimOf, isAiming } from "../../shared/sim/creatures/spiders.ts";
import type { Game, Silk } from "../../shared/sim/game.ts";
import { silkNamed } from "../../shared/sim/lookup.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { knotOf, strandsUnder } from "../../shared/sim/web/graph.ts";
import { effectsOnStrand } from "../../shared/sim/web/strand-effects.ts";
import type { Strand } from "../../shared/sim/world.ts";
import { msg } from "../../shared/words/message.ts";
import { markedClaimsIn } from "./claim-marks.ts";
import { angleOf, type Frame, isCrowd, pulse } from "./frame.ts";
import { kindLabel } from "./labels.ts";
import { type Material, materialOf, silkSwatch } from "./looks/silks.ts";
import { plank } from "./paper/figures.ts";
import { memoize, type Picture, picture } from "./paper/picture.ts";
import { put, shape } from "./paper/strokes.ts";

const FADE_TICKS = ticks(1);
/** Any closer, and the motifs would be a row of beads. */
const SPACING = 130;
/** A trail shows only this near to a spider, or the whole web would be littered. Harm shows in time to turn or aim elsewhere. */
const NOTICE = { harmless: 90, harmful: 240, harmfulInCrowd: 130, aheadOfAim: 330, fadesOver: 40 };

/** It is on sky blue, where both the pale materials and the dark ones show. */
const sampleOf = (kind: Silk): Picture =>
  picture(104, 60, (pen) => {
    shape(pen, plank(-55, -21, 50, 21, 18), "#62aed0", 0);
    put(pen, silkSwatch(kind), -2, -2, 1.05);
  });

const labelOf = memoize((kind: Silk) =>
  kindLabel<Strand>(
    (strand, { silk }) => silk.pointOn(strand, 0.5),
    () => 12,
    "plain",
    sampleOf(kind),
  ),
);

export function drawTrails(frame: Frame): void {
  for (const [kind, strands] of trailsIn(frame.game)) {
    const material = materialOf(kind);
    if (material) for (const strand of strands) drawMaterial(frame, strand, material, presenceOf(frame, strand, kind));
  }
}

/** Where spiders are, and for what harms, also where they are aiming. */
const lookoutsIn = cachedBy(({ game }: Pick<Frame, "game">) => {
  const { spiders } = game.world;
  const places = spiders.map(({ position }) => position);
  const ahead = spiders.flatMap((spider) => {
    const aim = isAiming(game, spider) && aimOf(spider);
    return aim ? advance(spider.position, aim, NOTICE.aheadOfAim) : [];
  });
  return { harmless: places, harmful: [...places, ...ahead] };
});

/** From 0 to 1. */
export function presenceOf(frame: Pick<Frame, "game">, strand: Strand, { harms }: Silk): number {
  const { web } = frame.game.world;
  const [a, b, sort] = [knotOf(web, strand.a), knotOf(web, strand.b), harms ? "harmful" : "harmless"] as const;
  const gap = Math.min(...lookoutsIn(frame)[sort].map((place) => distanceToSegment(a, b, place)));
  // In a crowd, nearly every strand is that near to someone.
  const reach = harms && isCrowd(frame.game.world) ? NOTICE.harmfulInCrowd : NOTICE[sort];
  return clamp((reach - gap) / NOTICE.fadesOver, 0, 1);
}

/** Only one that a player is on is labelled, and none in a crowd. Call once more urgent words have had their room. */
export function labelTrail(frame: Frame): void {
  const { world } = frame.game;
  if (isCrowd(world)) return;
  const underfoot = world.spiders
    .filter(({ player }) => frame.seatOf(player)?.kind !== "bot")
    .flatMap((spider) => strandsUnder(world.web, spider));
  const trodden = [...trailsIn(frame.game)].filter(
    ([kind, strands]) => materialOf(kind) && strands.some((strand) => strand.silk && underfoot.includes(strand)),
  );
  const [kind, strands] = trodden.find(([{ harms }]) => harms) ?? trodden[0] ?? [];
  if (!kind || !strands) return;
  const shown = strands.filter((strand) => presenceOf(frame, strand, kind) === 1);
  labelOf(kind)(frame, msg("field.trail", { does: kind.does }), shown);
}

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

function drawMaterial(frame: Frame, strand: Strand, { motif, motion }: Material, presence: number): void {
  if (presence === 0) return;
  const { game, layers, silk, creatureScale } = frame;
  const size = 1.1 * creatureScale;
  const alpha = strand.silk ? clamp((strand.silk.until - game.world.tick) / FADE_TICKS, 0, presence) : presence;
  const isReversed = motion === "points" && dot(strand.silk?.way ?? strand.direction, strand.direction) < 0;
  const rotation =
    motion === "hangs" || motion === "flickers" ? 0 : angleOf(strand.direction) + (isReversed ? TURN / 2 : 0);
  // A lent power goes on both sides of the owner's shape, which it must not hide.
  const count = strand.silk ? Math.max(1, Math.round(strand.length / SPACING / size)) : 2;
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

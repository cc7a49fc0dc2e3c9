import { TURN } from "../../shared/math/angle.ts";
import { depthInside } from "../../shared/math/rect.ts";
import { clamp, lerp } from "../../shared/math/scalar.ts";
import { advance, cross, distance, dot } from "../../shared/math/vec.ts";
import type { Silk } from "../../shared/sim/game.ts";
import { silkNamed } from "../../shared/sim/lookup.ts";
import { ticks, tuning } from "../../shared/sim/tuning.ts";
import { derivedFromShape, directionFrom, strandsAt } from "../../shared/sim/web/graph.ts";
import { effectsOnStrand } from "../../shared/sim/web/strand-effects.ts";
import type { Fuse, Strand } from "../../shared/sim/world.ts";
import { angleOf, type Frame, isCrowd, pulse, shownAt } from "./frame.ts";
import { SKULL_BADGE, SPARK, teamMark } from "./looks/marks.ts";
import { materialOf } from "./looks/silks.ts";
import { INK, teamTint, tintOf } from "./paper/palette.ts";
import { picture } from "./paper/picture.ts";
import { shape, starburst } from "./paper/strokes.ts";
import { sagOf } from "./silk/sag.ts";
import { Thread } from "./silk/thread.ts";

const WHITE = 0xffffff;
/** In widths of the framework's silk. What players have spun and left is the quietest. */
const WEIGHT = { framework: 1.1, spun: 0.65, claimed: 1, cobweb: 0.4 };
const SHADE_ALPHA = 0.28;
const CLAIM_EDGE_ALPHA = 0.7;
/** A crowd spins a thicket, which has to stay behind its faces. */
const CROWD_ALPHA = 0.8;
/** A claim starts to fade when a rival may take it over. */
const CLAIM_FADE_TICKS = ticks(tuning.claim.takeOverUnderSeconds);
const SILK_FADE_TICKS = ticks(3);
/** A shorter strand has no room for its owner's shape. */
const SHORTEST_MARKED = 130;
/** One strand in this many catches the light at a time, for this long. */
const GLINT = { oneIn: 45, seconds: 1.4 };
/** Wisps fill the corners of a web that is no orb, at these distances from the knot. They are too short to walk. */
const COBWEB_RADII = [26, 46];

const GLINT_PICTURE = picture(40, 40, (pen) => shape(pen, starburst(4, 19, 3.5), "#fff", 0));
/** Where an orb is stuck to the scene. */
const TIE = picture(48, 48, (pen) => shape(pen, starburst(7, 20, 7), "#fff", 0));

export function drawWeb(frame: Frame): void {
  const { layers, game, silk } = frame;
  const { web, spiders } = game.world;
  const { hub, movedKnots } = sagOf(web);
  for (const wisp of hub ? [] : cobwebsOf(web)) wisp.drawCore(layers.outlines, WEIGHT.cobweb, WHITE, 0.8);
  for (const strand of web.strands.values()) drawStrand(frame, strand);
  markHarmfulTrails(frame);
  for (const thread of silk.recoilingThreads()) drawThread(frame, thread, WEIGHT.framework);
  for (const spider of spiders) {
    const jump = spider.locomotion;
    if (jump.kind === "jumping" && jump.spins)
      drawThread(frame, new Thread(jump.from, shownAt(frame, spider)), WEIGHT.claimed, teamTint(spider.team));
  }
  for (const knot of hub ? web.knots.values() : [])
    if (knot.strands.length > 2 && depthInside(web.frame, knot) < 1 && !movedKnots.has(knot.id))
      layers.strands.draw(TIE, knot, { rotation: knot.id, scale: 0.8 * frame.creatureScale });
}

/** One skull for each silk that harms, on its longest strand. The card below the field names the silks. */
function markHarmfulTrails({ game, silk, layers, creatureScale }: Frame): void {
  const longest = new Map<string, Strand>();
  for (const strand of game.world.web.strands.values()) {
    const id = strand.silk?.id;
    if (id && silkNamed(game, id).harms && strand.length > (longest.get(id)?.length ?? 0)) longest.set(id, strand);
  }
  for (const strand of longest.values())
    layers.markings.draw(SKULL_BADGE, silk.pointOn(strand, 0.5), { scale: 1.05 * creatureScale });
}

/** Plain silk has a shade round it. Claimed silk has white there, so that the whole still looks like one web. */
function drawThread({ game, layers, creatureScale }: Frame, thread: Thread, weight: number, tint = WHITE): void {
  const alpha = isCrowd(game.world) ? CROWD_ALPHA : 1;
  if (tint === WHITE) thread.drawEdge(layers.outlines, weight * creatureScale, tintOf(INK), SHADE_ALPHA * alpha);
  else thread.drawEdge(layers.outlines, weight * creatureScale, WHITE, CLAIM_EDGE_ALPHA * alpha);
  thread.drawCore(layers.strands, weight * creatureScale, tint, alpha);
}

const cobwebsOf = derivedFromShape((web) =>
  [...web.knots.values()].flatMap((knot) => {
    const arms = strandsAt(web, knot)
      .filter(({ isFramework }) => isFramework)
      .map((strand) => ({ way: directionFrom(strand, knot.id), length: strand.length }))
      .sort((one, other) => angleOf(one.way) - angleOf(other.way));
    return arms.flatMap((arm, index) => {
      const next = arms[(index + 1) % arms.length];
      if (!next || cross(arm.way, next.way) <= 0 || dot(arm.way, next.way) < -0.6) return [];
      return COBWEB_RADII.filter((radius) => 2.2 * radius < Math.min(arm.length, next.length)).map((radius) => {
        const [a, b] = [advance(knot, arm.way, radius), advance(knot, next.way, radius)];
        return new Thread(a, b, 0.12 * distance(a, b));
      });
    });
  }),
);

/** From white to `tint`. It goes in steps, because the canvas renderer keeps a copy of the art for each tint. */
function paled(tint: number, strength: number): number {
  const share = Math.ceil(3 * strength) / 3;
  const channel = (shift: number): number => Math.round(lerp(255, (tint >> shift) & 255, share)) << shift;
  return channel(16) | channel(8) | channel(0);
}

function drawStrand(frame: Frame, strand: Strand): void {
  const { game, layers, silk, isCooperative, creatureScale } = frame;
  const { claim, goesAt, fuse } = strand;
  const { tick } = game.world;
  const claimed = claim ? 0.2 + 0.8 * clamp((claim.until - tick) / CLAIM_FADE_TICKS, 0, 1) : 0;
  const whole = goesAt === null ? 1 : 0.3 + 0.7 * clamp((goesAt - tick) / ticks(tuning.web.fraySeconds), 0, 1);
  const weight = whole * lerp(strand.isFramework ? WEIGHT.framework : WEIGHT.spun, WEIGHT.claimed, claimed);
  // Among allies it does not matter whose claim it is.
  const owner = claim && !isCooperative ? claim.team : null;
  const tint = owner ? paled(teamTint(owner), claimed) : WHITE;
  for (const thread of silk.threadsOf(strand)) drawThread(frame, thread, weight, tint);

  if (owner && strand.length >= SHORTEST_MARKED)
    layers.markings.draw(teamMark(owner), silk.pointOn(strand, 0.5), {
      scale: (0.3 + 0.22 * claimed) * creatureScale,
    });
  if (strand.silk) {
    const alpha = clamp((strand.silk.until - tick) / SILK_FADE_TICKS, 0, 1);
    drawMaterial(frame, strand, silkNamed(game, strand.silk.id), alpha);
  } else if (claim) drawLentSilk(frame, strand);
  else drawGlint(frame, strand);
  if (fuse) drawFuse(frame, strand, fuse);
}

function drawGlint({ layers, silk, seconds, isCalm, hasAmbience }: Frame, strand: Strand): void {
  const turn = seconds / GLINT.seconds + strand.id * 0.618 * GLINT.oneIn;
  if (isCalm || !hasAmbience || turn % GLINT.oneIn >= 1) return;
  layers.markings.draw(GLINT_PICTURE, silk.pointOn(strand, 0.3 + 0.4 * (turn % 1)), {
    scale: 0.8 * Math.sin((turn % 1) * Math.PI),
  });
}

function drawMaterial(frame: Frame, strand: Strand, kind: Silk, alpha: number): void {
  const { layers, silk, creatureScale } = frame;
  const material = materialOf(kind);
  if (!material) return;
  const { motif, spacing, motion } = material;
  const isReversed = motion === "points" && dot(strand.silk?.way ?? strand.direction, strand.direction) < 0;
  const rotation =
    motion === "hangs" || motion === "flickers" ? 0 : angleOf(strand.direction) + (isReversed ? TURN / 2 : 0);
  const count = Math.max(1, Math.floor(strand.length / spacing / creatureScale));
  for (let index = 0; index < count; index++) {
    const stir = pulse(frame, motion === "flickers" ? 1.6 : 0.5, index * 0.37);
    const size = 0.95 * creatureScale;
    layers.markings.draw(motif, silk.pointOn(strand, (index + 0.5) / count), {
      scale: size * (motion === "flickers" ? 0.6 + 0.5 * stir : 1),
      scaleY: size * (motion === "lies" || motion === "points" ? 1 : 0.6 + 0.5 * stir),
      rotation,
      alpha,
    });
  }
}

/** A power that acts on all of a team's claims shows on each of them, so that rivals are warned. */
function drawLentSilk(frame: Frame, strand: Strand): void {
  const { game } = frame;
  const [lent] = effectsOnStrand(game, strand);
  const kind = lent && [...game.content.silks.values()].find((candidate) => candidate.strand === lent);
  if (kind) drawMaterial(frame, strand, kind, 1);
}

/** Two sparks burn in from the ends, and the strand bursts when they meet. */
function drawFuse({ layers, game, silk, seconds }: Frame, strand: Strand, { litAt, burstsAt }: Fuse): void {
  const burnt = clamp((game.world.tick - litAt) / (burstsAt - litAt), 0, 1) / 2;
  for (const [end, spark] of [
    [0, burnt],
    [1, 1 - burnt],
  ] as const) {
    new Thread(silk.pointOn(strand, end), silk.pointOn(strand, spark)).drawEdge(
      layers.strands,
      WEIGHT.claimed,
      tintOf(INK),
    );
    layers.markings.draw(SPARK, silk.pointOn(strand, spark), { rotation: seconds * 9, scale: 1.3 });
  }
}

import { clamp } from "../../shared/math/scalar.ts";
import { dot, mix, type Vec } from "../../shared/math/vec.ts";
import type { Silk } from "../../shared/sim/game.ts";
import { silkNamed } from "../../shared/sim/lookup.ts";
import { ticks, tuning } from "../../shared/sim/tuning.ts";
import { knotOf } from "../../shared/sim/web/graph.ts";
import { effectsOnStrand } from "../../shared/sim/web/strand-effects.ts";
import type { Claim, Fuse, PaintedSilk, Strand } from "../../shared/sim/world.ts";
import { angleOf, type Frame, pulse, shownAt } from "./frame.ts";
import type { Layer } from "./layer.ts";
import { DISC, SPARK, teamMark } from "./looks/marks.ts";
import { silkColour, silkIcon } from "./looks/silks.ts";
import { DANGER, INK, PAPER, teamTint, tintOf } from "./paper/palette.ts";
import type { StrandMotion } from "./strand-motion.ts";

const WIDTH = { outline: 21, strand: 16, core: 6, silk: 9 };
const KNOT_RADIUS = 11;
/** Along a strand, team shapes and silk icons take turns at about this spacing. Shorter strands go without. */
const MARK_SPACING = 85;
/** A claim starts to fade when a rival may take it over. */
const CLAIM_FADE_TICKS = ticks(tuning.claim.takeOverUnderSeconds);
const SILK_FADE_TICKS = ticks(3);
const SILK_FRESH_TICKS = ticks(0.5);
/** The one silk whose icon points the way that its bug went. */
const POINTING_SILK = "one-way";

/** A strand as it is drawn: straight, or bent through one point. */
class Thread {
  constructor(
    readonly a: Vec,
    readonly b: Vec,
    private readonly bend: Vec | null = null,
  ) {}

  stroke(layer: Layer, width: number, tint: number, alpha = 1): void {
    layer.line(this.a, this.bend ?? this.b, width, tint, alpha);
    if (this.bend) layer.line(this.bend, this.b, width, tint, alpha);
  }

  dashes(layer: Layer, count: number, fill: number, width: number, tint: number, alpha: number): void {
    for (let index = 0.5; index < count; index++) {
      layer.line(this.at((index - fill / 2) / count), this.at((index + fill / 2) / count), width, tint, alpha);
    }
  }

  at(share: number): Vec {
    return mix(this.a, this.b, share);
  }
}

export function drawWeb(frame: Frame, motion: StrandMotion): void {
  const { layers, game } = frame;
  const { web, spiders } = game.world;
  motion.weigh(frame);
  for (const strand of web.strands.values()) {
    const [a, b] = [knotOf(web, strand.a), knotOf(web, strand.b)];
    drawStrand(frame, strand, new Thread(a, b, motion.bendOf(frame, strand, a, b)));
  }
  for (const [root, bend, tip] of motion.snappingHalves(frame))
    drawPlain(frame, new Thread(root, tip, bend), tintOf(PAPER));
  for (const spider of spiders) {
    const jump = spider.locomotion;
    if (jump.kind === "jumping" && jump.spins)
      drawPlain(frame, new Thread(jump.from, shownAt(frame, spider)), teamTint(spider.team));
  }
  for (const knot of web.knots.values()) {
    layers.outlines.draw(DISC, knot, { scale: (KNOT_RADIUS + 2.5) / DISC.radius, tint: tintOf(INK) });
    layers.strands.draw(DISC, knot, { scale: KNOT_RADIUS / DISC.radius, tint: tintOf(PAPER) });
  }
}

function drawPlain({ layers }: Frame, thread: Thread, tint: number): void {
  thread.stroke(layers.outlines, WIDTH.outline, tintOf(INK));
  thread.stroke(layers.strands, WIDTH.strand, tint);
}

function drawStrand(frame: Frame, strand: Strand, thread: Thread): void {
  if (strand.goesAt !== null) {
    const left = clamp((strand.goesAt - frame.game.world.tick) / ticks(tuning.web.fraySeconds), 0, 1);
    thread.dashes(
      frame.layers.strands,
      Math.ceil(strand.length / 30),
      0.25 + 0.6 * left,
      WIDTH.silk * (0.4 + left),
      tintOf(PAPER),
      0.85,
    );
    return;
  }
  drawPlain(frame, thread, tintOf(PAPER));
  if (strand.claim) drawClaim(frame, strand, strand.claim, thread);
  if (strand.silk) drawSilk(frame, strand, strand.silk, thread);
  else if (strand.claim) drawLentSilk(frame, strand, thread);
  if (strand.fuse) drawFuse(frame, strand.fuse, thread);
}

/** Where marks go, as shares of the strand. With both kinds, claims take the even places and silk the odd. */
function markShares(strand: Strand, parity: 0 | 1): number[] {
  const hasBoth = strand.claim !== null && strand.silk !== null;
  const count = Math.max(hasBoth ? 2 : 1, Math.floor(strand.length / MARK_SPACING / (hasBoth ? 1 : 2)));
  const shares: number[] = [];
  for (let mark = hasBoth ? parity : 0; mark < count; mark += hasBoth ? 2 : 1) shares.push((mark + 1) / (count + 1));
  return shares;
}

/** A claim colours the edges, which leaves the core to silk, and keeps spiders the brightest things in their colour. */
function drawClaim({ layers, game, isCooperative }: Frame, strand: Strand, claim: Claim, thread: Thread): void {
  const strength = clamp((claim.until - game.world.tick) / CLAIM_FADE_TICKS, 0, 1);
  thread.stroke(layers.strands, WIDTH.strand, teamTint(claim.team), 0.2 + 0.8 * strength);
  if (!strand.silk) thread.stroke(layers.strands, WIDTH.core * 0.6, tintOf(PAPER));
  // Among allies it does not matter whose claim it is.
  if (strand.length < MARK_SPACING * 0.7 || isCooperative) return;
  for (const share of markShares(strand, 0))
    layers.markings.draw(teamMark(claim.team), thread.at(share), { scale: 0.35 + 0.25 * strength });
}

function drawSilk({ layers, game }: Frame, strand: Strand, painted: PaintedSilk, thread: Thread): void {
  const silk = silkNamed(game, painted.id);
  const left = painted.until - game.world.tick;
  const alpha = clamp(left / SILK_FADE_TICKS, 0, 1);
  const freshness = clamp(1 - (ticks(tuning.silk.lastsSeconds) - left) / SILK_FRESH_TICKS, 0, 1);
  const width = strand.claim ? WIDTH.core : WIDTH.silk;
  thread.stroke(layers.strands, width, tintOf(silkColour(silk)), alpha);
  if (silk.harms) thread.dashes(layers.strands, Math.round(strand.length / 30), 0.3, width, tintOf(INK), 0.55 * alpha);
  const rotation =
    silk.id === POINTING_SILK ? angleOf(strand.direction) + (dot(painted.way, strand.direction) < 0 ? Math.PI : 0) : 0;
  for (const share of markShares(strand, 1)) {
    layers.markings.draw(silkIcon(silk), thread.at(share), {
      scale: 0.85 + (freshness < 1 ? freshness * 0.8 : 0),
      alpha,
      rotation,
    });
  }
}

/** A power that acts on all of a team's claims shows on each of them, so that rivals are warned. */
function drawLentSilk(frame: Frame, strand: Strand, thread: Thread): void {
  const { game, layers } = frame;
  const [lent] = strand.length < MARK_SPACING ? [] : effectsOnStrand(game, strand);
  const silk: Silk | undefined =
    lent && [...game.content.silks.values()].find((candidate) => candidate.strand === lent);
  if (silk) layers.markings.draw(silkIcon(silk), thread.at(0.5), { scale: 0.8 + 0.15 * pulse(frame, 1.5) });
}

/** Two sparks burn in from the ends, and the strand bursts when they meet. */
function drawFuse(frame: Frame, { litAt, burstsAt }: Fuse, thread: Thread): void {
  const { layers, game, seconds } = frame;
  const burnt = clamp((game.world.tick - litAt) / (burstsAt - litAt), 0, 1);
  thread.stroke(layers.strands, WIDTH.strand, tintOf(DANGER), 0.45 + 0.55 * pulse(frame, 2.5));
  for (const [end, spark] of [
    [thread.a, thread.at(burnt / 2)],
    [thread.b, thread.at(1 - burnt / 2)],
  ] as const) {
    layers.strands.line(end, spark, WIDTH.strand, tintOf(INK), 0.8);
    layers.markings.draw(SPARK, spark, { rotation: seconds * 9 });
  }
}

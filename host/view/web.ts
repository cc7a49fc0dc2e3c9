import { clamp } from "../../shared/math/scalar.ts";
import { mix, type Vec } from "../../shared/math/vec.ts";
import { silkNamed } from "../../shared/sim/lookup.ts";
import { ticks, tuning } from "../../shared/sim/tuning.ts";
import { knotOf } from "../../shared/sim/web/graph.ts";
import type { Claim, Strand, TimedSilk } from "../../shared/sim/world.ts";
import { type Frame, pulse, shownAt } from "./frame.ts";
import { DISC, teamMark } from "./looks/marks.ts";
import { INK, PAPER, teamTint, tintOf } from "./looks/palette.ts";
import { silkColour, silkIcon } from "./looks/silks.ts";

const WIDTH = { outline: 19, strand: 14, coreInClaim: 5, silk: 8 };
const KNOT_RADIUS = 10;
/** Along a strand, team shapes and silk icons take turns at about this spacing. */
const MARK_SPACING = 75;
/** A claim starts to fade when a rival may take it over. */
const CLAIM_FADE_TICKS = ticks(tuning.claim.takeOverUnderSeconds);
const SILK_FADE_TICKS = ticks(3);

export function drawWeb(frame: Frame): void {
  const { layers, game } = frame;
  const { web, spiders } = game.world;
  for (const strand of web.strands.values()) drawStrand(frame, strand, knotOf(web, strand.a), knotOf(web, strand.b));
  for (const spider of spiders) {
    const jump = spider.locomotion;
    if (jump.kind !== "jumping" || !jump.spins) continue;
    layers.outlines.line(jump.from, shownAt(frame, spider), WIDTH.outline, tintOf(INK));
    layers.strands.line(jump.from, shownAt(frame, spider), WIDTH.strand, teamTint(spider.team));
  }
  for (const knot of web.knots.values()) {
    layers.outlines.draw(DISC, knot, { scale: (KNOT_RADIUS + 2.5) / DISC.radius, tint: tintOf(INK) });
    layers.strands.draw(DISC, knot, { scale: KNOT_RADIUS / DISC.radius, tint: tintOf(PAPER) });
  }
}

function drawStrand(frame: Frame, strand: Strand, a: Vec, b: Vec): void {
  const { outlines, strands } = frame.layers;
  if (strand.goesAt !== null) {
    drawFraying(frame, strand, strand.goesAt, a, b);
    return;
  }
  outlines.line(a, b, WIDTH.outline, tintOf(INK));
  strands.line(a, b, WIDTH.strand, tintOf(PAPER));
  if (strand.claim) drawClaim(frame, strand, strand.claim, a, b);
  if (strand.silk) drawSilk(frame, strand, strand.silk, a, b);
}

/** Where marks go, as shares of the strand. With both kinds, claims take the even places and silk the odd. */
function markShares(strand: Strand, parity: 0 | 1): number[] {
  const hasBoth = strand.claim !== null && strand.silk !== null;
  const count = Math.max(hasBoth ? 2 : 1, Math.floor(strand.length / MARK_SPACING / (hasBoth ? 1 : 2)));
  const shares: number[] = [];
  for (let mark = hasBoth ? parity : 0; mark < count; mark += hasBoth ? 2 : 1) shares.push((mark + 1) / (count + 1));
  return shares;
}

function drawClaim({ layers, game }: Frame, strand: Strand, claim: Claim, a: Vec, b: Vec): void {
  const strength = clamp((claim.until - game.world.tick) / CLAIM_FADE_TICKS, 0, 1);
  layers.strands.line(a, b, WIDTH.strand, teamTint(claim.team), 0.2 + 0.8 * strength);
  for (const share of markShares(strand, 0)) {
    layers.markings.draw(teamMark(claim.team), mix(a, b, share), { scale: 0.35 + 0.27 * strength });
  }
}

function drawSilk({ layers, game }: Frame, strand: Strand, painted: TimedSilk, a: Vec, b: Vec): void {
  const silk = silkNamed(game, painted.id);
  const alpha = clamp((painted.until - game.world.tick) / SILK_FADE_TICKS, 0, 1);
  const width = strand.claim ? WIDTH.coreInClaim : WIDTH.silk;
  layers.strands.line(a, b, width, tintOf(silkColour(silk)), alpha);
  if (silk.harms)
    drawDashes(a, b, Math.round(strand.length / 24), 0.35, (from, to) =>
      layers.strands.line(from, to, width, tintOf(INK), 0.7 * alpha),
    );
  for (const share of markShares(strand, 1))
    layers.markings.draw(silkIcon(silk), mix(a, b, share), { scale: 0.9, alpha });
}

function drawFraying(frame: Frame, strand: Strand, goesAt: number, a: Vec, b: Vec): void {
  const left = clamp((goesAt - frame.game.world.tick) / ticks(tuning.web.fraySeconds), 0, 1);
  drawDashes(a, b, Math.ceil(strand.length / 30), 0.25 + 0.6 * left, (from, to) => {
    frame.layers.strands.line(from, to, WIDTH.silk * (0.4 + left), tintOf(PAPER), 0.6 + 0.4 * pulse(frame, 2));
  });
}

function drawDashes(a: Vec, b: Vec, count: number, fill: number, dash: (from: Vec, to: Vec) => void): void {
  for (let index = 0.5; index < count; index++)
    dash(mix(a, b, (index - fill / 2) / count), mix(a, b, (index + fill / 2) / count));
}

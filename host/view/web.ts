import { depthInside } from "../../shared/math/rect.ts";
import { clamp, lerp, sumOf } from "../../shared/math/scalar.ts";
import { ticks, tuning } from "../../shared/sim/tuning.ts";
import type { Fuse, Strand } from "../../shared/sim/world.ts";
import { drawClaimMarks } from "./claim-marks.ts";
import type { FieldLook } from "./field-look.ts";
import { angleOf, type Frame, isBusy, shownAt } from "./frame.ts";
import { SPARK } from "./looks/marks.ts";
import { INK, teamTint, tintOf } from "./paper/palette.ts";
import { memoize, picture } from "./paper/picture.ts";
import { shape, starburst } from "./paper/strokes.ts";
import { sagOf } from "./silk/sag.ts";
import { Thread } from "./silk/thread.ts";
import { drawCobwebs } from "./silk/wisps.ts";
import { drawTrails } from "./trails.ts";

const WHITE = 0xffffff;
/** In widths of the framework's silk. What players have spun and left is the quietest. */
const WEIGHT = { framework: 1.1, spun: 0.65, claimed: 0.85 };
/** A maze has few ways, and they have to show between those who throng them. */
const MAZE_BOLDNESS = 1.4;
const SHADE_ALPHA = 0.28;
/** A claim is only tinged, so that the whole still looks like one web, and blue silk shows on a blue sky. */
const CLAIM_WHITENESS = { held: 0.5, fading: 0.66 };
const QUIET_MARK_SIZE = 0.72;
const BUSY_ALPHA = { framework: 0.9, spun: 0.5, claimed: 0.65 };
/** A claim pales when a rival may take it over. */
const CLAIM_FADING_TICKS = ticks(tuning.claim.takeOverUnderSeconds);
/** One strand in this many catches the light at a time, for this long. */
const GLINT = { oneIn: 45, seconds: 1.4 };

/** It lies along its strand, since a star would be taken for something to collect. */
const GLINT_PICTURE = picture(100, 20, (pen) => shape(pen, "M-48 0Q0-8 48 0Q0 8-48 0Z", "#fff", 0));
/** Where an orb is stuck to the scene. */
const TIE = picture(48, 48, (pen) => shape(pen, starburst(7, 20, 7), "#fff", 0));

export function drawWeb(frame: Frame, { isMaze, isAboutClaims }: FieldLook): void {
  const { layers, game, silk } = frame;
  const { web, spiders } = game.world;
  const { hub, movedKnots } = sagOf(web);
  if (isMaze) drawCobwebs(frame);
  for (const strand of web.strands.values()) drawStrand(frame, strand, isMaze ? MAZE_BOLDNESS : 1);
  // Among allies it does not matter whose claim it is.
  if (!frame.isCooperative) drawClaimMarks(frame, isAboutClaims ? 1 : QUIET_MARK_SIZE);
  drawTrails(frame);
  for (const thread of silk.recoilingThreads()) drawThread(frame, thread, "framework");
  for (const spider of spiders) {
    const jump = spider.locomotion;
    if (jump.kind === "jumping" && jump.spins)
      drawThread(frame, new Thread(jump.from, shownAt(frame, spider)), "claimed", teamTint(spider.team));
  }
  for (const knot of hub ? web.knots.values() : [])
    if (knot.strands.length > 2 && depthInside(web.frame, knot) < 1 && !movedKnots.has(knot.id))
      layers.strands.draw(TIE, knot, { rotation: knot.id, scale: 0.8 * frame.creatureScale });
}

const tinge = memoize((team: string) =>
  memoize((whiteness: number) =>
    sumOf([16, 8, 0], (shift) => Math.round(lerp((teamTint(team) >> shift) & 255, 255, whiteness)) << shift),
  ),
);

function drawThread(
  { game, layers, creatureScale }: Frame,
  thread: Thread,
  kind: keyof typeof WEIGHT,
  tint = WHITE,
  weight = WEIGHT[kind],
): void {
  const alpha = isBusy(game.world) ? BUSY_ALPHA[kind] : 1;
  thread.drawEdge(layers.outlines, weight * creatureScale, tintOf(INK), SHADE_ALPHA * alpha);
  thread.drawCore(layers.strands, weight * creatureScale, tint, alpha);
}

function drawStrand(frame: Frame, strand: Strand, boldness: number): void {
  const { game, silk, isCooperative } = frame;
  const { claim, goesAt, fuse } = strand;
  const { tick } = game.world;
  const whole = goesAt === null ? 1 : 0.3 + 0.7 * clamp((goesAt - tick) / ticks(tuning.web.fraySeconds), 0, 1);
  const kind = strand.isFramework ? "framework" : claim ? "claimed" : "spun";
  const owner = claim && !isCooperative ? claim.team : null;
  const isFading = claim !== null && claim.until - tick < CLAIM_FADING_TICKS;
  const tint = owner ? tinge(owner)(CLAIM_WHITENESS[isFading ? "fading" : "held"]) : WHITE;
  for (const thread of silk.threadsOf(strand)) drawThread(frame, thread, kind, tint, boldness * whole * WEIGHT[kind]);

  if (!strand.silk && !claim) drawGlint(frame, strand);
  if (fuse) drawFuse(frame, strand, fuse);
}

function drawGlint({ layers, silk, seconds, isCalm, hasAmbience }: Frame, strand: Strand): void {
  const turn = seconds / GLINT.seconds + strand.id * 0.618 * GLINT.oneIn;
  if (isCalm || !hasAmbience || turn % GLINT.oneIn >= 1) return;
  layers.markings.draw(GLINT_PICTURE, silk.pointOn(strand, 0.3 + 0.4 * (turn % 1)), {
    scale: Math.sin((turn % 1) * Math.PI),
    rotation: angleOf(strand.direction),
  });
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

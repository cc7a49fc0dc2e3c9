// What Blight adds to the web: ties to the scene, and wear.

import { cachedBy } from "../../../shared/math/cached.ts";
import { lowest } from "../../../shared/math/scalar.ts";
import { advance, distance, dot, perpendicular, towards, vec } from "../../../shared/math/vec.ts";
import type { BlightGame } from "../../../shared/modes/blight/state.ts";
import { directionFrom, strandsAt } from "../../../shared/sim/web/graph.ts";
import type { Strand, Web } from "../../../shared/sim/world.ts";
import { msg } from "../../../shared/words/message.ts";
import { type Frame, pulse } from "../../view/frame.ts";
import { drawLabel } from "../../view/labels.ts";
import { tintOf } from "../../view/paper/palette.ts";
import { Thread } from "../../view/silk/thread.ts";
import { steadyChoice } from "../../view/steady-choice.ts";
import { PLUM } from "./art/colours.ts";

const WHITE = 0xffffff;
const ROT_WEIGHT = 1.25;
/** Ties are as fine as the wisps in the web's corners, and so do not look walkable. */
const TIES = { weight: 0.4, longest: 200, spread: [-0.55, 0, 0.55] };
const SHOWN_WEAR = 0.4;
const DIRE_WEAR = 0.7;

const mostWorn = steadyChoice<Strand>(0.1);

const tiesOf = cachedBy((web: Web): Thread[] =>
  [...web.knots.values()].flatMap((knot) => {
    const { left, top, right, bottom } = web.frame;
    const edges = [vec(left, knot.y), vec(right, knot.y), vec(knot.x, top), vec(knot.x, bottom)];
    const edge = lowest(edges, (point) => distance(point, knot)) ?? knot;
    const [gap, outwards] = [distance(knot, edge), towards(knot, edge)];
    const strands = strandsAt(web, knot).filter(({ isFramework }) => isFramework);
    const isOutermost = strands.every((strand) => dot(directionFrom(strand, knot.id), outwards) < 0.3);
    if (strands.length === 0 || !isOutermost || gap > TIES.longest) return [];
    return TIES.spread.map((share) => new Thread(knot, advance(edge, perpendicular(outwards), share * gap)));
  }),
);

export function drawSilk(frame: Frame, { world: { web } }: BlightGame): void {
  const { layers, silk, creatureScale } = frame;
  for (const tie of tiesOf(web)) tie.drawCore(layers.outlines, TIES.weight, WHITE, 0.8);
  for (const strand of web.strands.values()) {
    const { wear } = strand;
    if (wear < SHOWN_WEAR) continue;
    // Rot spreads from the middle of a strand, which is lost when it reaches the ends.
    const [from, to] = [silk.pointOn(strand, (1 - wear) / 2), silk.pointOn(strand, (1 + wear) / 2)];
    const throb = wear > DIRE_WEAR ? 0.5 * pulse(frame, 2.5) : 0;
    const bow = (silk.threadsOf(strand)[0]?.bow ?? 0) * wear * wear;
    new Thread(from, to, bow).drawEdge(layers.markings, (ROT_WEIGHT + throb) * creatureScale, tintOf(PLUM));
  }
}

export function labelRot(frame: Frame, { world }: BlightGame): void {
  const rotting = [...world.web.strands.values()].filter(({ wear }) => wear > SHOWN_WEAR);
  const worst = mostWorn(world, rotting, ({ wear }) => wear);
  if (worst) drawLabel(frame, msg("blight.field.mend"), frame.silk.pointOn(worst, 0.5), 10);
}

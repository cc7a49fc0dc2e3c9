// What is not built yet: cells that lack some walking, and what a jump would make.

import { cachedBy } from "../../../shared/math/cached.ts";
import { gapToOutline, meanOf } from "../../../shared/math/polygon.ts";
import { lowest } from "../../../shared/math/scalar.ts";
import { mix } from "../../../shared/math/vec.ts";
import { forecast, type Pattern, rangeShareOf, unfinishedIn } from "../../../shared/modes/blight/patterns.ts";
import type { BlightGame, StructureKind } from "../../../shared/modes/blight/state.ts";
import type { JumpPath } from "../../../shared/sim/web/jump-path.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import { angleOf, type Frame, isCrowd, pulse } from "../../view/frame.ts";
import { kindLabel } from "../../view/labels.ts";
import { BLACK, GOLD, tintOf } from "../../view/paper/palette.ts";
import { FOOTPRINTS, structurePicture } from "./art/defences.ts";

/** An unfinished cell is pointed out only to a spider that is this near it. */
const NOTICE_RANGE = 40;
const STRIDE = 54;

const labelPlan = kindLabel<Pattern>(
  ({ corners }) => meanOf(corners),
  () => 50,
);

/** A crowd has no room for them, and each builder's arrow shows the way. */
export const plansInHand = cachedBy(
  ({ world }: BlightGame): Pattern[] =>
    (isCrowd(world) ? [] : unfinishedIn(world)).filter(({ corners }) =>
      world.spiders.some(({ position }) => gapToOutline(corners, position) < NOTICE_RANGE),
    ),
  ({ world }) => world.tick,
);

export function drawUnfinished(frame: Frame, game: BlightGame): void {
  const plans = plansInHand(game);
  for (const plan of plans) drawPlan(frame, plan, plan.shape === "wall" ? "wall" : "spitter");
  labelPlan(frame, msg("blight.field.plan"), plans);
}

/** Footprints show which sides are still to be walked, so that nobody has to remember the rule. */
function drawPlan(frame: Frame, { cell, corners, unclaimed }: Pattern, kind: StructureKind): void {
  const { layers } = frame;
  layers.floor.polygon(corners, tintOf(GOLD), 0.5 + 0.2 * pulse(frame, 1.5));
  layers.markings.draw(structurePicture(kind), meanOf(corners), { alpha: 0.85, scale: rangeShareOf(corners) });
  for (const start of unclaimed) {
    const end = cell[(cell.indexOf(start) + 1) % cell.length] ?? start;
    const steps = Math.max(2, Math.round(start.strand.length / STRIDE));
    for (let step = 0.5; step < steps; step++) {
      const alpha = 0.6 + 0.4 * pulse(frame, 1.5, -step * 0.12);
      layers.aims.draw(FOOTPRINTS, mix(start, end, step / steps), {
        scale: 1.35,
        rotation: angleOf(start.strand.direction),
        alpha,
      });
    }
  }
}

export function previewJump(frame: Frame, game: BlightGame, spider: Spider, jumpPath: JumpPath): Message | null {
  const { made, lost } = forecast(game, spider, jumpPath);
  for (const pattern of made) drawPlan(frame, pattern, pattern.kind);
  if (lost) {
    frame.layers.floor.polygon(lost.corners, tintOf(BLACK), 0.6);
    return msg("blight.field.jump.breaks", { kind: lost.kind });
  }
  const best = lowest(made, ({ unclaimed }) => unclaimed.length);
  if (!best) return jumpPath.spins ? msg("blight.field.jump.builds-nothing") : null;
  const { kind, unclaimed } = best;
  return unclaimed.length > 0 ? msg("blight.field.jump.begins", { kind }) : msg("blight.field.built", { kind });
}

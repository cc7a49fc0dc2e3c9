import { meanOf } from "../../../shared/math/polygon.ts";
import { lowest } from "../../../shared/math/scalar.ts";
import { advance, mix } from "../../../shared/math/vec.ts";
import type { Pattern } from "../../../shared/modes/blight/patterns.ts";
import { forecast, rangeShareOf } from "../../../shared/modes/blight/patterns.ts";
import type { BlightGame, StructureKind } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { NOTICEABLE_WEAR } from "../../../shared/modes/blight/wear.ts";
import { TICK_SECONDS } from "../../../shared/sim/tuning.ts";
import { pointAlong } from "../../../shared/sim/web/graph.ts";
import type { JumpPath } from "../../../shared/sim/web/jump-path.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import type { Frame } from "../../view/frame.ts";
import { angleOf, fadeSince, pulse } from "../../view/frame.ts";
import { HOOP } from "../../view/looks/marks.ts";
import { DANGER, GOLD, tintOf } from "../../view/paper/palette.ts";
import { picture } from "../../view/paper/picture.ts";
import { oval, shape } from "../../view/paper/strokes.ts";
import { DART, turretPicture, WALL_BADGE } from "./art/defences.ts";

/** The colours are muted, because a full party builds over a hundred, and has to find its spiders among them. */
const PANES: Record<StructureKind, number> = { spitter: 0x3f948a, rapid: 0x2b6f78, sky: 0xd9a441, wall: 0xb9ab90 };
const POP_SECONDS = 0.3;
const RECOIL_SECONDS = 0.15;
export const BITE = picture(30, 34, (pen) => shape(pen, "M-11-15L0-4L11-15L6 0L11 15L0 4L-11 15L-6 0Z", DANGER, 2));

export function drawDefences(frame: Frame, { world }: BlightGame): void {
  const { layers, blend } = frame;
  const { web, mode } = world;
  const size = world.spiders.length > 6 ? 0.7 : 0.9;
  for (const structure of mode.structures) {
    const { kind, corners, facing } = structure;
    layers.floor.polygon(corners, PANES[kind]);
    const scale = size * structure.rangeShare + 0.7 * fadeSince(frame, structure.builtAt, POP_SECONDS);
    const recoil = 9 * fadeSince(frame, structure.firedAt, RECOIL_SECONDS);
    if (kind === "wall") layers.fixtures.draw(WALL_BADGE, structure, { scale });
    else
      layers.fixtures.draw(turretPicture(kind), advance(structure, facing, -recoil), {
        scale,
        rotation: angleOf(facing),
      });
  }
  for (const strand of web.strands.values()) {
    const { wear } = strand;
    const bites = wear < NOTICEABLE_WEAR ? 0 : Math.ceil(wear * 4);
    for (let bite = 1; bite <= bites; bite++) {
      const at = pointAlong(web, strand, (strand.length * bite) / (bites + 1));
      layers.markings.draw(BITE, at, {
        rotation: angleOf(strand.direction),
        scale: wear > 0.7 ? 1 + 0.3 * pulse(frame, 2.5) : 0.9,
      });
    }
  }
  for (const shot of mode.shots) {
    const at = advance(shot, shot.direction, (blend - 1) * blightTuning.shot.speed * TICK_SECONDS);
    layers.aims.draw(DART, at, { rotation: angleOf(shot.direction) });
  }
}

/** A cell that lacks only some walking shows which sides, so that nobody has to remember the rule. */
export function drawUnfinished(frame: Frame, { cell, corners, unclaimed }: Pattern, tint = 0xffffff): void {
  const { layers } = frame;
  layers.floor.polygon(corners, tint, 0.25 + 0.2 * pulse(frame, 1.5));
  for (const start of unclaimed) {
    const { strand } = start;
    const end = cell[(cell.indexOf(start) + 1) % cell.length] ?? start;
    const steps = Math.max(2, Math.round(strand.length / 38));
    for (let step = 0.5; step < steps; step++) {
      const alpha = 0.45 + 0.55 * pulse({ ...frame, seconds: frame.seconds - step * 0.12 }, 1.5);
      layers.markings.draw(FOOTPRINT, mix(start, end, step / steps), {
        rotation: angleOf(strand.direction),
        alpha,
      });
    }
  }
}

const FOOTPRINT = picture(30, 26, (pen) => {
  for (const side of [-1, 1]) shape(pen, oval(6 * side, 5 * side, 6.5, 4), GOLD, 2);
});

export function previewJump(frame: Frame, game: BlightGame, spider: Spider, jumpPath: JumpPath): Message | null {
  const { made, lost } = forecast(game, spider, jumpPath);
  for (const pattern of made) {
    const { kind, corners } = pattern;
    const centre = meanOf(corners);
    drawUnfinished(frame, pattern, PANES[kind]);
    frame.layers.fixtures.draw(kind === "wall" ? WALL_BADGE : turretPicture(kind), centre, { alpha: 0.7 });
    if (kind !== "wall")
      frame.layers.ground.draw(HOOP, centre, {
        scale: (blightTuning.towers[kind].range * rangeShareOf(corners)) / HOOP.radius,
        alpha: 0.5,
      });
  }
  if (lost) {
    frame.layers.floor.polygon(lost.corners, tintOf(DANGER), 0.6);
    return msg("blight.field.jump.breaks", { kind: lost.kind });
  }
  const best = lowest(made, ({ unclaimed }) => unclaimed.length);
  if (!best) return jumpPath.spins ? msg("blight.field.jump.builds-nothing") : null;
  const { kind, unclaimed } = best;
  return unclaimed.length > 0 ? msg("blight.field.jump.begins", { kind }) : msg("blight.field.built", { kind });
}

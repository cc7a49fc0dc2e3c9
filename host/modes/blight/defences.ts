import { lerp, lowest } from "../../../shared/math/scalar.ts";
import { advance, distance, type Vec, vec } from "../../../shared/math/vec.ts";
import type { BlightGame, Structure } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { TICK_SECONDS } from "../../../shared/sim/tuning.ts";
import { angleOf, type Frame, fadeSince, isCrowd } from "../../view/frame.ts";
import { SHOT, structurePicture } from "./art/defences.ts";

const SIZE = 0.82;
const POP_SECONDS = 0.3;
const RECOIL_SECONDS = 0.15;
/** A party builds up to a hundred, and has to find its spiders among them. So one with nothing to do recedes. */
const IDLE = { afterSeconds: 3, size: 0.9, alphaInCrowd: 0.25 };
const WALL_SHOWS_WITHIN = 220;
const SHEET_ALPHA = 0.22;
const LEVEL = vec(1, 0);

export function drawDefences(frame: Frame, { world }: BlightGame): void {
  const { layers, blend } = frame;
  const { mode } = world;
  const held = mode.pests.filter(({ stride, isGnawing }) => stride === 0 && !isGnawing);
  for (const structure of mode.structures) {
    layers.floor.polygon(shownCornersOf(frame, structure), 0xffffff, SHEET_ALPHA);
    // Bricks only puzzle, until there are pests for them to hold.
    if (structure.kind !== "wall" || held.some((pest) => distance(pest, structure) < WALL_SHOWS_WITHIN))
      drawStructure(frame, structure, isCrowd(world) ? IDLE.alphaInCrowd : 1);
  }
  for (const shot of mode.shots) {
    const at = advance(shot, shot.direction, (blend - 1) * blightTuning.shot.speed * TICK_SECONDS);
    layers.aims.draw(SHOT, at, { rotation: angleOf(shot.direction) });
  }
}

/** Silk sags, and takes its knots with it. */
function shownCornersOf({ game, silk }: Frame, { corners, strands }: Structure): Vec[] {
  const ends = strands
    .flatMap((id) => game.world.web.strands.get(id) ?? [])
    .flatMap((strand) => silk.threadsOf(strand).flatMap(({ a, b }) => [a, b]));
  return corners.map((corner) => lowest(ends, (end) => distance(end, corner)) ?? corner);
}

function drawStructure(frame: Frame, structure: Structure, idleAlpha: number): void {
  const { kind, rangeShare, builtAt, firedAt } = structure;
  const facing = kind === "wall" ? LEVEL : structure.facing;
  const busy = Math.min(1, 4 * fadeSince(frame, firedAt, IDLE.afterSeconds));
  const size = SIZE * frame.creatureScale * rangeShare * lerp(IDLE.size, 1, busy);
  const scale = size + 0.7 * fadeSince(frame, builtAt, POP_SECONDS);
  const recoil = 9 * fadeSince(frame, firedAt, RECOIL_SECONDS);
  frame.layers.markings.draw(structurePicture(kind), advance(structure, facing, -recoil), {
    scale,
    // Its wheel stays under it.
    scaleY: facing.x < 0 ? -scale : scale,
    rotation: angleOf(facing),
    alpha: lerp(idleAlpha, 1, busy),
  });
}

import { cachedBy } from "../../../shared/math/cached.ts";
import { lerp } from "../../../shared/math/scalar.ts";
import { advance, distance, vec } from "../../../shared/math/vec.ts";
import {
  type BlightGame,
  type BlightWorld,
  livingSources,
  type Structure,
} from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { TICK_SECONDS, ticks } from "../../../shared/sim/tuning.ts";
import { coverAt, isCovered } from "../../view/danger.ts";
import { angleOf, type Frame, fadeSince, isCrowd } from "../../view/frame.ts";
import { SPARK } from "../../view/looks/marks.ts";
import { SHOT, structurePicture } from "./art/defences.ts";
import { spacedOut } from "./spacing.ts";

const SIZE = { usual: 0.95, inCrowd: 1.4 };
const POP_SECONDS = 0.3;
const NEW_SECONDS = 1.5;
const RECOIL_SECONDS = 0.15;
const FLASH_SECONDS = 0.3;
/** From the middle of a cannon to its flash. */
const MUZZLE = 58;
/** Players have to find their spiders among the cannons, and a crowd builds a hundred. So the newest stands for those near it. */
const SPACING = { usual: 100, inCrowd: 230 };
const WALL_SHOWS_WITHIN = 220;
const SHOT_CLEAR_OF_FACE = 135;
const LEVEL = vec(1, 0);

/** One stands for each heap, since every wall looks through them all. */
const heldPestsIn = cachedBy(
  ({ mode }: BlightWorld) =>
    spacedOut(
      mode.pests.filter(({ kind, stride, isGnawing }) => stride === 0 && !isGnawing && kind !== "mortar"),
      WALL_SHOWS_WITHIN / 4,
    ),
  ({ tick }) => Math.floor(tick / ticks(0.25)),
);

export function drawDefences(frame: Frame, { world }: BlightGame): void {
  const { layers, blend } = frame;
  const { mode } = world;
  const held = heldPestsIn(world);
  // Bricks only puzzle, until there are pests for them to hold.
  const inUse = mode.structures.filter(
    (structure) => structure.kind !== "wall" || held.some((pest) => distance(pest, structure) < WALL_SHOWS_WITHIN),
  );
  inUse.sort((one, other) => other.builtAt - one.builtAt);
  for (const structure of spacedOut(inUse, isCrowd(world) ? SPACING.inCrowd : SPACING.usual))
    drawStructure(frame, structure);
  const faces = livingSources(mode);
  // In a crowd, a shot would often come from a cannon that is not shown.
  for (const shot of isCrowd(world) ? [] : mode.shots) {
    const at = advance(shot, shot.direction, (blend - 1) * blightTuning.shot.speed * TICK_SECONDS);
    // Half of one, sticking out from under something, looks like a spark of that thing's.
    if (isCovered(frame, at) || faces.some((face) => distance(face, at) < SHOT_CLEAR_OF_FACE)) continue;
    layers.aims.draw(SHOT, at, { rotation: angleOf(shot.direction) });
  }
}

function drawStructure(frame: Frame, structure: Structure): void {
  const { kind, rangeShare, builtAt, firedAt } = structure;
  const facing = kind === "wall" ? LEVEL : structure.facing;
  const size = (isCrowd(frame.game.world) ? SIZE.inCrowd : SIZE.usual) * frame.creatureScale * lerp(rangeShare, 1, 0.5);
  const scale = size + 0.7 * fadeSince(frame, builtAt, POP_SECONDS);
  const recoil = 9 * fadeSince(frame, firedAt, RECOIL_SECONDS);
  // Half of one, sticking out from under a spider, would pass for its hat. Its builder has to see it come, though.
  const alpha = Math.min(1, 1 - coverAt(frame, structure) + 3 * fadeSince(frame, builtAt, NEW_SECONDS));
  if (alpha === 0) return;
  frame.layers.markings.draw(structurePicture(kind), advance(structure, facing, -recoil), {
    alpha,
    scale,
    // Its wheel stays under it.
    scaleY: facing.x < 0 ? -scale : scale,
    rotation: angleOf(facing),
  });
  const flash = fadeSince(frame, firedAt, FLASH_SECONDS);
  if (flash > 0 && alpha === 1)
    frame.layers.aims.draw(SPARK, advance(structure, facing, MUZZLE * scale), { scale: size * (0.8 + 0.8 * flash) });
}

// What the enemy leaves on the ground: the ways that it will come, its stains, and skulls on its mould.

import { cachedBy } from "../../../shared/math/cached.ts";
import { advance, distance } from "../../../shared/math/vec.ts";
import { MOULD_CELLS, type MouldCell } from "../../../shared/modes/blight/mould-cells.ts";
import { type PestRoute, routesOf } from "../../../shared/modes/blight/routes.ts";
import { type BlightGame, type BlightWorld, isAwake, queenOf } from "../../../shared/modes/blight/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { angleOf, type Frame } from "../../view/frame.ts";
import { INK, tintOf } from "../../view/paper/palette.ts";
import { MOULD_SKULL } from "./art/danger.ts";
import { ROUTE_ARROW, SPLAT } from "./art/pests.ts";
import { spacedOut } from "./spacing.ts";

const ARROWS = { spacing: 105, speed: 30, clearOfEnds: 170 };
const SKULL_SPACING = 200;
/** Stains are so faint that they only darken a route where the fighting was. */
const STAINS = { spacing: 70, alpha: 0.07 };

const SKULL_CELLS = spacedOut(
  MOULD_CELLS.filter(({ links }) => links.length >= 4),
  SKULL_SPACING,
);

const stainsIn = cachedBy(
  ({ mode }: BlightWorld) => spacedOut(mode.stains, STAINS.spacing),
  ({ tick }) => Math.floor(tick / ticks(1)),
);

export function drawGround(frame: Frame, { world }: BlightGame): void {
  const { layers, hasAmbience } = frame;
  const { mode } = world;
  for (const stain of hasAmbience ? stainsIn(world) : [])
    layers.ambience.draw(SPLAT, stain, { rotation: stain.y, tint: tintOf(INK), alpha: STAINS.alpha });
  const queen = queenOf(mode);
  for (const [index, route] of routesOf(mode).entries()) {
    const source = mode.sources[index];
    if (queen?.source === index) drawRoute(frame, route, true, queen.along);
    else if (source && source.health > 0) drawRoute(frame, route, isAwake(world, source));
  }
  const isAlive = ({ index }: MouldCell): boolean => mode.mould[index] === 1;
  for (const cell of SKULL_CELLS) if (isAlive(cell) && cell.links.every(isAlive)) layers.pests.draw(MOULD_SKULL, cell);
}

/** A route shows faintly before it is used, so that a defence can be planned. */
function drawRoute({ layers, seconds, isCalm }: Frame, { legs, length }: PestRoute, isInUse: boolean, start = 0): void {
  const { spacing, speed, clearOfEnds } = ARROWS;
  const drift = isInUse && !isCalm ? (seconds * speed) % spacing : 0;
  for (let along = drift; along < length; along += spacing) {
    const presence = Math.min(1, (Math.min(along - start, length - along) - clearOfEnds) / 30);
    const leg = legs.find(({ from, to, startsAt }) => along < startsAt + distance(from, to));
    if (!leg || presence <= 0) continue;
    layers.ambience.draw(ROUTE_ARROW, advance(leg.from, leg.direction, along - leg.startsAt), {
      rotation: angleOf(leg.direction),
      scale: isInUse ? 1.15 : 0.8,
      alpha: presence * (isInUse ? 0.6 : 0.2),
    });
  }
}

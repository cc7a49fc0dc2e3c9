// What the enemy leaves on the ground: the ways that it will come, its stains, and the name of its mould.

import { cachedBy } from "../../../shared/math/cached.ts";
import { advance, distance, type Vec } from "../../../shared/math/vec.ts";
import { MOULD_CELLS, type MouldCell } from "../../../shared/modes/blight/mould-cells.ts";
import { isOut } from "../../../shared/modes/blight/pests.ts";
import { type PestRoute, routesOf } from "../../../shared/modes/blight/routes.ts";
import {
  type BlightGame,
  type BlightWorld,
  livingSources,
  type Pest,
  queenOf,
} from "../../../shared/modes/blight/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { angleOf, type Frame, isCrowd } from "../../view/frame.ts";
import { pointLabel } from "../../view/labels.ts";
import { INK, tintOf } from "../../view/paper/palette.ts";
import { ROUTE_ARROW, SPLAT } from "./art/pests.ts";
import { spacedOut } from "./spacing.ts";

const ARROWS = { spacing: 105, speed: 30, clearOfEnds: 170 };
/** A route shows this long before it is used, so that a defence can be planned. */
const NOTICE_TICKS = ticks(20);
/** Stains are so faint that they only darken a route where the fighting was. */
const STAINS = { spacing: 70, alpha: 0.07 };
const LABEL = { clearOfFaces: 150, spacing: 110, everyTicks: ticks(2) };

const labelMould = pointLabel(1);
const labelRoute = pointLabel(20);
const labelMarcher = pointLabel(50);
const labelMortar = pointLabel(95);

const stainsIn = cachedBy(
  ({ mode }: BlightWorld) => spacedOut(mode.stains, STAINS.spacing),
  ({ tick }) => Math.floor(tick / ticks(1)),
);

/** Cells that are clear of the monsters' faces and of each other, from the nest outwards. */
const mouldToLabel = cachedBy(
  ({ mode }: BlightWorld): MouldCell[] => {
    const isAlive = ({ index }: MouldCell): boolean => mode.mould[index] === 1;
    const clear = MOULD_CELLS.filter(
      (cell) => isAlive(cell) && livingSources(mode).every((source) => distance(source, cell) > LABEL.clearOfFaces),
    );
    clear.sort((one, other) => distance(one, mode.nest) - distance(other, mode.nest));
    return spacedOut(clear, LABEL.spacing);
  },
  ({ tick }) => Math.floor(tick / LABEL.everyTicks),
);

/** One pest stands for each heap. A mortar's label would mislead in a heap of other pests. */
const pestsToLabel = cachedBy(
  ({ mode }: BlightWorld) => {
    const pests = mode.pests.filter(isOut);
    const marchers = spacedOut(
      pests.filter(({ kind }) => kind !== "mortar"),
      LABEL.spacing,
    );
    const isAlone = (pest: Pest): boolean => marchers.every((other) => distance(other, pest) > 2 * LABEL.spacing);
    return { marchers, mortars: pests.filter((pest) => pest.kind === "mortar" && isAlone(pest)) };
  },
  ({ tick }) => Math.floor(tick / ticks(0.5)),
);

export function drawGround(frame: Frame, game: BlightGame): void {
  const { world } = game;
  const { layers, hasAmbience } = frame;
  const { mode } = world;
  for (const stain of hasAmbience ? stainsIn(world) : [])
    layers.ambience.draw(SPLAT, stain, { rotation: stain.y, tint: tintOf(INK), alpha: STAINS.alpha });
  const queen = queenOf(mode);
  const routes = routesOf(mode);
  const inUse = routes.filter((_, index) => {
    const source = mode.sources[index];
    if (!source || source.health <= 0) return false;
    // A crowd covers most of a route, so there the pests show the way once they march.
    return source.wakesAt < world.tick + NOTICE_TICKS && (source.wakesAt > world.tick || !isCrowd(world));
  });
  for (const route of inUse) drawRoute(frame, route);
  const queensRoute = queen && routes[queen.source];
  if (queensRoute) drawRoute(frame, queensRoute, queen.along);
  // A cell may have been stomped since it was listed.
  const mould = mouldToLabel(world).filter(({ index }) => mode.mould[index] === 1);
  labelMould(frame, msg("blight.field.mould"), mould);
  labelPests(frame, world, inUse);
}

function labelPests(frame: Frame, world: BlightWorld, routes: readonly PestRoute[]): void {
  const { marchers, mortars } = pestsToLabel(world);
  const isAlive = ({ health }: Pest): boolean => health > 0;
  labelMarcher(frame, msg("blight.field.pest"), marchers.filter(isAlive));
  labelRoute(frame, msg("blight.field.route"), routes.flatMap(stopsOn));
  labelMortar(frame, msg("blight.field.mortar"), mortars.filter(isAlive));
}

const stopsOn = cachedBy((route: PestRoute): Vec[] =>
  [0.5, 0.3, 0.7].flatMap((share) => placeOn(route, share * route.length)?.at ?? []),
);

function placeOn({ legs }: PestRoute, along: number): { readonly at: Vec; readonly direction: Vec } | undefined {
  const leg = legs.find(({ from, to, startsAt }) => along < startsAt + distance(from, to));
  return leg && { at: advance(leg.from, leg.direction, along - leg.startsAt), direction: leg.direction };
}

function drawRoute({ layers, seconds, isCalm }: Frame, route: PestRoute, start = 0): void {
  const { spacing, speed, clearOfEnds } = ARROWS;
  for (let along = isCalm ? 0 : (seconds * speed) % spacing; along < route.length; along += spacing) {
    const presence = Math.min(1, (Math.min(along - start, route.length - along) - clearOfEnds) / 30);
    const place = placeOn(route, along);
    if (place && presence > 0)
      layers.ambience.draw(ROUTE_ARROW, place.at, {
        rotation: angleOf(place.direction),
        scale: 1.15,
        alpha: 0.6 * presence,
      });
  }
}

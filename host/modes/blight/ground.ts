// What the enemy leaves on the ground: the ways that it will come, its stains, and the name of its mould.

import { cachedBy } from "../../../shared/math/cached.ts";
import { highest } from "../../../shared/math/scalar.ts";
import { advance, distance, type Vec } from "../../../shared/math/vec.ts";
import { MOULD_CELLS, type MouldCell } from "../../../shared/modes/blight/mould-cells.ts";
import { flies, isOut } from "../../../shared/modes/blight/pests.ts";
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
import { angleOf, type Frame } from "../../view/frame.ts";
import { drawLabel } from "../../view/labels.ts";
import { INK, tintOf } from "../../view/paper/palette.ts";
import { steadyChoice } from "../../view/steady-choice.ts";
import { ROUTE_ARROW, SPLAT } from "./art/pests.ts";
import { spacedOut } from "./spacing.ts";
import { clearOfEggs } from "./swarms.ts";

const ARROWS = { spacing: 105, speed: 30, clearOfEnds: 170 };
/** A route shows this long before it is used, so that a defence can be planned. */
const NOTICE_TICKS = ticks(20);
/** Stains are so faint that they only darken a route where the fighting was. */
const STAINS = { spacing: 70, alpha: 0.07 };
/** A label keeps this far from monsters and spiders, and is placed afresh this often. */
const LABEL = { clearOfFaces: 300, everyTicks: ticks(6) };

const foremost = steadyChoice<Pest>(200);

const stainsIn = cachedBy(
  ({ mode }: BlightWorld) => spacedOut(mode.stains, STAINS.spacing),
  ({ tick }) => Math.floor(tick / ticks(1)),
);

/** A cell that is well inside the mould if there is one, and clear of every face. */
const mouldToLabel = cachedBy(
  ({ mode, spiders }: BlightWorld): MouldCell | undefined => {
    const isAlive = ({ index }: MouldCell): boolean => mode.mould[index] === 1;
    const faces = [...livingSources(mode), ...spiders.map(({ position }) => position)];
    return highest(
      MOULD_CELLS.filter(isAlive),
      (cell) =>
        Math.min(LABEL.clearOfFaces, ...faces.map((face) => distance(face, cell))) +
        10 * cell.links.filter(isAlive).length,
    );
  },
  ({ tick }) => Math.floor(tick / LABEL.everyTicks),
);

export function drawGround(frame: Frame, { world }: BlightGame): void {
  const { layers, hasAmbience } = frame;
  const { mode } = world;
  for (const stain of hasAmbience ? stainsIn(world) : [])
    layers.ambience.draw(SPLAT, stain, { rotation: stain.y, tint: tintOf(INK), alpha: STAINS.alpha });
  const queen = queenOf(mode);
  const routes = routesOf(mode);
  const inUse = routes.filter((_, index) => {
    const source = mode.sources[index];
    return source && source.health > 0 && source.wakesAt < world.tick + NOTICE_TICKS;
  });
  for (const route of inUse) drawRoute(frame, route);
  const queensRoute = queen && routes[queen.source];
  if (queensRoute) drawRoute(frame, queensRoute, queen.along);
  labelPests(frame, world, inUse[0]);
  const mould = mouldToLabel(world);
  // The cell may have been stomped since it was chosen.
  if (mould && mode.mould[mould.index] === 1) drawLabel(frame, msg("blight.field.mould"), mould, 0);
}

/** Until there are pests to label, their route is labelled. */
function labelPests(frame: Frame, world: BlightWorld, route: PestRoute | undefined): void {
  const { mode } = world;
  const crawler = foremost(
    world,
    mode.pests.filter((pest) => isOut(pest) && !flies(pest)),
    ({ along }) => along,
  );
  const onRoute = route && placeOn(route, 0.6 * route.length);
  if (crawler) drawLabel(frame, msg("blight.field.pest"), clearOfEggs(crawler, mode.nest), 40);
  else if (onRoute) drawLabel(frame, msg("blight.field.route"), onRoute.at, 20);
}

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

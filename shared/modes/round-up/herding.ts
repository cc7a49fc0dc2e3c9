// How loose aphids move: away from spiders, and together.

import { heading } from "../../math/angle.ts";
import { centreOf } from "../../math/rect.ts";
import {
  add,
  advance,
  distance,
  magnitude,
  mix,
  scale,
  subtract,
  towards,
  unit,
  type Vec,
  vec,
  ZERO,
} from "../../math/vec.ts";
import { tempoOf } from "../../sim/casting.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { growthOf } from "../minigame.ts";
import { type Aphid, looseIn, penOf, type RoundUpWorld, rivalOf, SIDES, type Side, sideOf } from "./state.ts";
import { roundUpTuning } from "./tuning.ts";

const { pasture, pen, fright, outnumbered, flock } = roundUpTuning;
/** The share of the way to the velocity that it wants, each tick. */
const NIMBLENESS = 0.14;
/** It runs flat out from a spider that is within a half of its reach. */
const PANIC = 2;
const HUDDLE_SPEED = { calm: 14, scared: 70 };
const JOSTLE_SPEED = 420;

interface Herder {
  readonly player: PlayerId;
  readonly position: Vec;
  readonly pen: Vec;
  readonly reach: number;
  readonly veer: number;
}

function herdersIn(world: RoundUpWorld): Herder[] {
  const sizeOf = (side: Side): number => world.spiders.filter((spider) => sideOf(spider) === side).length;
  return world.spiders.map((spider) => {
    const side = sideOf(spider);
    const odds = Math.min(2, Math.max(0, sizeOf(rivalOf(side)) / sizeOf(side) - 1));
    return {
      player: spider.player,
      position: spider.position,
      pen: penOf(world, side),
      reach: fright.reach * (1 + outnumbered.reach * odds),
      veer: (spider.assisted ? fright.assistedVeer : fright.veer) * (1 + outnumbered.veer * odds),
    };
  });
}

/** The sum of its frights, and who gives it the greatest. */
function frightOf({ position }: Aphid, herders: readonly Herder[]): { way: Vec; herder: PlayerId | null } {
  let [way, greatest] = [ZERO, 0];
  let herder: PlayerId | null = null;
  for (const { player, position: from, pen: goal, reach, veer } of herders) {
    const nearness = 1 - distance(from, position) / reach;
    if (nearness <= 0) continue;
    way = advance(way, unit(advance(towards(from, position), towards(position, goal), veer)), PANIC * nearness);
    if (nearness > greatest) [greatest, herder] = [nearness, player];
  }
  return { way: scale(way, 1 / Math.max(1, magnitude(way))), herder };
}

function flockingOf(aphid: Aphid, others: readonly Aphid[]): Vec {
  let [together, apart] = [ZERO, ZERO];
  for (const other of others) {
    const gap = distance(aphid.position, other.position);
    if (other === aphid || gap > flock.sight) continue;
    const way = towards(aphid.position, other.position);
    if (gap < flock.gap) apart = advance(apart, way, gap / flock.gap - 1);
    else together = add(together, way);
  }
  return advance(scale(apart, JOSTLE_SPEED), unit(together), HUDDLE_SPEED[aphid.isScared ? "scared" : "calm"]);
}

/** Left alone it potters in circles, and drifts back to the middle. */
const ambleOf = ({ web, tick }: RoundUpWorld, { id, position }: Aphid): Vec =>
  scale(advance(heading(id * 137 + tick), towards(position, centreOf(web.frame)), 0.4), flock.ambleSpeed);

function withinPasture(world: RoundUpWorld, point: Vec): Vec {
  const centre = centreOf(world.web.frame);
  const { x, y } = subtract(point, centre);
  const outness = magnitude(vec(x / pasture.across, y / pasture.down)) / growthOf(world);
  return outness > 1 ? mix(centre, point, 1 / outness) : point;
}

export function herd(world: RoundUpWorld): void {
  const [loose, herders] = [looseIn(world), herdersIn(world)];
  const pens = SIDES.map((side) => penOf(world, side));
  const lureReach = (pen.radius + pen.lure) * growthOf(world);
  for (const aphid of loose) {
    const { position } = aphid;
    const lure = pens.find((centre) => distance(centre, position) < lureReach);
    const { way, herder } = lure ? { way: towards(position, lure), herder: null } : frightOf(aphid, herders);
    aphid.isScared = herder !== null;
    aphid.herder = herder ?? aphid.herder;
    const urge = lure || aphid.isScared ? scale(way, fright.speed) : ambleOf(world, aphid);
    aphid.velocity = mix(aphid.velocity, add(urge, flockingOf(aphid, loose)), NIMBLENESS);
    aphid.position = withinPasture(world, advance(position, aphid.velocity, tempoOf(world)));
  }
}

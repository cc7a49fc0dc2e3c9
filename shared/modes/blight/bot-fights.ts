// A bot judges which pests are worth going to stomp, and where it would meet them.

import { cachedBy } from "../../math/cached.ts";
import { advance, distance, type Vec } from "../../math/vec.ts";
import { ticks } from "../../sim/tuning.ts";
import { nearestPoint } from "../../sim/web/nearby.ts";
import { isInSight } from "./fog.ts";
import { flies, isOut } from "./pests.ts";
import { type BlightWorld, type Pest, partyScaleOf } from "./state.ts";

interface Fight extends Vec {
  readonly worth: number;
}

const LOOK_EVERY_TICKS = ticks(0.3);
const LEAD_TICKS = ticks(1);
/** Pests within this stretch of a route are one crowd. */
const STRETCH = 130;
const WORTH = { queen: 2000, gnawing: 45, nearNest: 5, afar: 1.2 };
const NEAR_NEST = 450;
/** A pest counts for its health, up to this much. */
const MOST_HEFT = 5;

export const fightsIn = cachedBy(
  (world: BlightWorld): Fight[] => {
    const crowds = new Map<string, { pest: Pest; worth: number }>();
    for (const pest of world.mode.pests) {
      if (pest.kind !== "queen" && (!isOut(pest) || flies(pest))) continue;
      const key = `${pest.source} ${pest.isGnawing ? Math.sign(pest.aside) / 2 : Math.floor(pest.along / STRETCH)}`;
      const crowd = crowds.get(key) ?? { pest, worth: 0 };
      crowd.worth += worthOf(world, pest);
      crowds.set(key, crowd);
    }
    return [...crowds.values()]
      .filter(({ pest }) => pest.kind === "queen" || isInSight(world, pest))
      .map(({ pest, worth }) => {
        const { x, y } = nearestPoint(world.web, advance(pest, pest.facing, pest.stride * LEAD_TICKS));
        return { x, y, worth };
      });
  },
  ({ tick }) => Math.floor(tick / LOOK_EVERY_TICKS),
);

function worthOf(world: BlightWorld, pest: Pest): number {
  if (pest.kind === "queen") return WORTH.queen;
  const isNear = distance(pest, world.mode.nest) < NEAR_NEST;
  const each = pest.isGnawing ? WORTH.gnawing : isNear ? WORTH.nearNest : WORTH.afar;
  return (each * Math.min(MOST_HEFT, pest.health)) / partyScaleOf(world);
}

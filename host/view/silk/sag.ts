// How a web hangs at rest. It is only for show: the world's strands stay straight.

import { cachedBy } from "../../../shared/math/cached.ts";
import { highest, lastOf, sumOf } from "../../../shared/math/scalar.ts";
import { advance, dot, mix, perpendicular, towards, type Vec, vec } from "../../../shared/math/vec.ts";
import type { KnotId, StrandId } from "../../../shared/sim/ids.ts";
import { derivedFromShape, directionFrom, knotOf, otherEnd, strandsAt } from "../../../shared/sim/web/graph.ts";
import type { Knot, Strand, Web } from "../../../shared/sim/world.ts";

/** A knot with this many strands of framework is an orb's hub. */
const HUB_STRANDS = 8;
/** An orb's rings bow towards its hub, and any other web hangs down. Each is a share of the length, up to the most. */
const SAG = { orb: { share: 0.085, most: 26 }, hanging: { share: 0.035, most: 10 } };
const IN_LINE = -0.97;
const DOWN = vec(0, 1);

export interface Sag {
  readonly hub: Vec | undefined;
  /** Of each strand, as a `Thread` takes it. */
  readonly bows: ReadonlyMap<StrandId, number>;
  /** The knots that lie partway along a curve, and where that puts them. */
  readonly movedKnots: ReadonlyMap<KnotId, Vec>;
}

const frameworkAt = (web: Web, knot: Knot): Strand[] => strandsAt(web, knot).filter(({ isFramework }) => isFramework);

/** The strand that carries on in line from `strand`, where a jump has tied a knot in what was one. */
function sequelTo(web: Web, strand: Strand, knot: Knot): Strand | undefined {
  const framework = strand.isFramework && !knot.isAnchor ? frameworkAt(web, knot) : [];
  const next = framework.length === 2 ? framework.find((other) => other !== strand) : undefined;
  return next && dot(directionFrom(strand, knot.id), directionFrom(next, knot.id)) < IN_LINE ? next : undefined;
}

/** The strands in line from `strand`, leaving `start`, each with the knot that it leads to. */
function runFrom(web: Web, start: Knot, strand: Strand): { strand: Strand; knot: Knot }[] {
  const knot = knotOf(web, otherEnd(strand, start.id));
  const next = sequelTo(web, strand, knot);
  return [{ strand, knot }, ...(next ? runFrom(web, knot, next) : [])];
}

/** It is found once, so that an orb which has been cut about still hangs as one. */
const hubOf = cachedBy((web: Web): Vec | undefined => {
  const busiest = highest(web.knots.values(), (knot) => frameworkAt(web, knot).length);
  return busiest && frameworkAt(web, busiest).length >= HUB_STRANDS ? busiest : undefined;
});

/** A run of strands bows as one, so that a ring keeps its curve however many knots are tied in it. */
export const sagOf = derivedFromShape((web): Sag => {
  const hub = hubOf(web);
  const { share, most } = hub ? SAG.orb : SAG.hanging;
  const bows = new Map<StrandId, number>();
  const movedKnots = new Map<KnotId, Vec>();
  for (const start of web.knots.values()) {
    for (const first of strandsAt(web, start)) {
      if (bows.has(first.id) || sequelTo(web, first, start)) continue;
      const run = runFrom(web, start, first);
      const end = lastOf(run)?.knot ?? start;
      const length = sumOf(run, ({ strand }) => strand.length);
      const across = perpendicular(towards(start, end));
      const pull = dot(across, hub ? towards(mix(start, end, 0.5), hub) : DOWN);
      // The root lets a ring that runs aslant of the spokes bow almost as much as one that is square to them.
      const bow = Math.min(most, share * length) * Math.sign(pull) * Math.sqrt(Math.max(0, Math.abs(pull) - 0.05));
      let along = 0;
      for (const { strand, knot } of run) {
        along += strand.length / length;
        bows.set(strand.id, bow * (strand.length / length) ** 2 * (strand.b === knot.id ? 1 : -1));
        if (knot !== end) movedKnots.set(knot.id, advance(knot, across, 4 * along * (1 - along) * bow));
      }
    }
  }
  return { hub, bows, movedKnots };
});

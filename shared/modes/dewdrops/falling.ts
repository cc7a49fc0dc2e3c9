// Where new drops form. They favour whoever is behind, and keep away from the rest, which also spreads spiders out.

import { gapToOutline, meanOf } from "../../math/polygon.ts";
import { pickWeighted, shuffled } from "../../math/random.ts";
import { centreOf } from "../../math/rect.ts";
import { highest } from "../../math/scalar.ts";
import { advance, distance, towards, type Vec } from "../../math/vec.ts";
import { warningTicks } from "../../sim/casting.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import { cellsOf, cornersOf } from "../../sim/web/cells.ts";
import { derivedFromShape, middleOf, pointAlong } from "../../sim/web/graph.ts";
import type { Strand, World } from "../../sim/world.ts";
import { arrearsOf, growthOf } from "../minigame.ts";
import { gapToNearest } from "../spacing.ts";
import { type DewGame, type DewState, dewTuning } from "./state.ts";

const { dew, gold } = dewTuning;

/** Drops form about this far from their spider, so that it has to go and get them. */
const FETCH = 190;
/** A rival that is farther off than this is no threat to a drop. */
const RIVAL_RANGE = 400;
const ROW_EVERY_TICKS = ticks(0.15);
/** The drops of a row ripen one after another. */
const RIPPLE_TICKS = 3;
/** Rings are drawn bowed towards the hub, and the middle of a gap with them. */
const BOW = 14;

const countFor = ({ spiders }: World, { base, perPlayer }: { base: number; perPlayer: number }): number =>
  base + perPlayer * spiders.length;

/** The middles of the gaps that have room for gold. */
export const gapsOf = derivedFromShape((web): Vec[] =>
  cellsOf(web).flatMap((cell) => {
    const middle = meanOf(cornersOf(cell));
    return gapToOutline(cell, middle) >= gold.clearance
      ? advance(middle, towards(middle, centreOf(web.frame)), BOW)
      : [];
  }),
);

/** Picks a spider, and then the site that suits it best. */
function siteForSomeone<Site>(world: World, sites: readonly Site[], pointOf: (site: Site) => Vec): Site | undefined {
  const { spiders, random } = world;
  if (spiders.length === 0) return undefined;
  const lucky = pickWeighted(random, spiders, ({ team }) => 1 + arrearsOf(world, team) / dewTuning.arrearsPerShare);
  const rivals = spiders.filter((spider) => spider !== lucky);
  return highest(sites, (site) => {
    const point = pointOf(site);
    const detour = Math.abs(distance(lucky.position, point) - FETCH);
    return Math.min(RIVAL_RANGE * growthOf(world), gapToNearest(rivals, point)) - 1.5 * detour;
  });
}

/** No dew forms under a spider, since standing still should earn nothing. */
export function bedew(world: World<DewState>, strand: Strand, ripeAt: number): void {
  const count = Math.max(1, Math.floor(strand.length / dew.spacing / growthOf(world)));
  for (let index = 0; index < count; index++) {
    const point = pointAlong(world.web, strand, (strand.length * (index + 0.5)) / count);
    if (gapToNearest(world.spiders, point) > dew.reach * dewTuning.assistReachFactor)
      world.mode.dew.push({ x: point.x, y: point.y, ripeAt: ripeAt + index * RIPPLE_TICKS });
  }
}

function dryStrandsIn({ web, mode }: World<DewState>): Strand[] {
  return [...web.strands.values()].filter((strand) => {
    if (!strand.isFramework || strand.length < 1.5 * dew.spacing) return false;
    const middle = middleOf(web, strand);
    return mode.dew.every((drop) => distance(drop, middle) > strand.length / 2);
  });
}

export function layOpeningDew(world: World<DewState>): void {
  for (const strand of shuffled(world.random, dryStrandsIn(world)))
    if (world.mode.dew.length < countFor(world, dew.opening)) bedew(world, strand, -ticks(1));
}

export function topUpDew({ world }: DewGame): void {
  const { mode, web, tick } = world;
  if (tick < mode.dewDueAt || mode.dew.length >= countFor(world, dew.kept)) return;
  mode.dewDueAt = tick + ROW_EVERY_TICKS;
  const strand = siteForSomeone(world, dryStrandsIn(world), (dry) => middleOf(web, dry));
  if (strand) bedew(world, strand, tick + warningTicks(world, dewTuning.swellSeconds));
}

export function hangGold(game: DewGame): void {
  const { world } = game;
  const { mode, web, tick, spiders } = world;
  if (tick < mode.goldDueAt) return;
  mode.goldDueAt = tick + ticks(gold.everySeconds / Math.max(gold.fewestPlayers, spiders.length));
  if (mode.gold.length >= countFor(world, gold.most)) return;
  const empty = gapsOf(web).filter((gap) => mode.gold.every((drop) => distance(drop, gap) > gold.spacing));
  const gap = siteForSomeone(world, empty, (point) => point);
  if (!gap) return;
  mode.gold.push({ x: gap.x, y: gap.y, ripeAt: tick + warningTicks(world, dewTuning.swellSeconds) });
  report(game, "goldFell", gap);
}

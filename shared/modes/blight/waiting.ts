import { distance, type Vec } from "../../math/vec.ts";
import { middleOf } from "../../sim/web/graph.ts";
import type { Spider } from "../../sim/world.ts";
import { unfinishedIn } from "./patterns.ts";
import { type BlightGame, builderOf } from "./state.ts";
import { targetsOf } from "./towers.ts";
import { NOTICEABLE_WEAR } from "./wear.ts";

/** Work that is farther off than this is a trudge. */
const AT_HAND = 300;

/** A spider waits when it has no silk to build with, and there is no other work at hand. */
export function isWaiting({ world }: BlightGame, spider: Spider): boolean {
  if (spider.points > 0) return false;
  const { mode, web, tick } = world;
  const { crawlers, mould } = targetsOf(mode);
  const isAtHand = (point: Vec): boolean => distance(point, spider.position) <= AT_HAND;
  return !(
    crawlers.best(spider.position, AT_HAND) ||
    mould.best(spider.position, AT_HAND) ||
    unfinishedIn(world).some(({ corners }) => corners.some(isAtHand)) ||
    (!builderOf(world, spider).hasAmber && mode.ambers.some((lump) => tick >= lump.readyAt && isAtHand(lump))) ||
    [...web.strands.values()].some((strand) => strand.wear >= NOTICEABLE_WEAR && isAtHand(middleOf(web, strand)))
  );
}

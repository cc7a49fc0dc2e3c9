import { lowest } from "../../math/scalar.ts";
import { distance } from "../../math/vec.ts";
import { bump } from "../../sim/creatures/assist.ts";
import { appearAt } from "../../sim/creatures/body.ts";
import { report } from "../../sim/events.ts";
import { TICK_SECONDS } from "../../sim/tuning.ts";
import { cut } from "../../sim/web/edit.ts";
import { knotOf, middleOf, strandUnder } from "../../sim/web/graph.ts";
import type { Spider, Strand } from "../../sim/world.ts";
import { credit } from "../together/teamwork.ts";
import type { BlightGame } from "./state.ts";
import { blightTuning } from "./tuning.ts";

/** Less wear than this does not show. */
export const NOTICEABLE_WEAR = 0.15;
/** Mending a whole strand earns as much merit as this many hits by a tower. */
const MENDING_MERIT = 3;

/** Spun silk snaps. The trellis that the level began with only loses its claim, so the way forward is never eaten. */
export function breakWornStrands(game: BlightGame): void {
  for (const strand of game.world.web.strands.values()) {
    if (strand.wear < 1) continue;
    strand.wear = 0;
    if (strand.isFramework) strand.claim = null;
    else snap(game, strand);
  }
}

/** Whoever is on the strand falls, unless assist bumps them to its nearer end. */
function snap(game: BlightGame, strand: Strand): void {
  const { world } = game;
  const ends = [strand.a, strand.b].map((id) => knotOf(world.web, id)).filter(({ strands }) => strands.length > 1);
  for (const spider of world.spiders) {
    const end = lowest(ends, (knot) => distance(knot, spider.position));
    if (end && strandUnder(world.web, spider) === strand && bump(game, spider, middleOf(world.web, strand)))
      appearAt(world, spider, { kind: "knot", knot: end.id });
  }
  cut(game, strand);
}

export function mendUnderfoot(game: BlightGame, spider: Spider): void {
  const strand = strandUnder(game.world.web, spider);
  if (!strand?.wear || distance(spider.position, spider.previous) === 0) return;
  const before = strand.wear;
  strand.wear = Math.max(0, before - blightTuning.mendRate * TICK_SECONDS);
  credit(game.world, spider.player, MENDING_MERIT * (before - strand.wear));
  if (before >= NOTICEABLE_WEAR && strand.wear < NOTICEABLE_WEAR)
    report(game, "repaired", spider.position, { by: spider.player });
}

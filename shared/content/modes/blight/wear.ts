import { distance } from "../../../math/vec.ts";
import type { StrandId } from "../../../sim/ids.ts";
import { TICK_SECONDS } from "../../../sim/tuning.ts";
import { cut } from "../../../sim/web/edit.ts";
import { strandUnder } from "../../../sim/web/graph.ts";
import type { Spider } from "../../../sim/world.ts";
import { credit } from "../together/teamwork.ts";
import type { BlightGame } from "./state.ts";
import { announce } from "./state.ts";
import { blightTuning } from "./tuning.ts";

export function chew({ world }: BlightGame, strand: StrandId, share: number): void {
  world.mode.wear.set(strand, (world.mode.wear.get(strand) ?? 0) + share);
}

/** Spun silk snaps. The trellis that the level began with only loses its claim, so the way forward is never eaten. */
export function breakWornStrands(game: BlightGame): void {
  const { web, mode } = game.world;
  for (const [id, wear] of mode.wear) {
    const strand = web.strands.get(id);
    if (strand && wear < 1) continue;
    mode.wear.delete(id);
    if (strand?.isFramework) strand.claim = null;
    else if (strand) cut(game, strand);
  }
}

export function mendUnderfoot(game: BlightGame, spider: Spider): void {
  const { web, mode } = game.world;
  const strand = strandUnder(web, spider);
  const wear = strand && mode.wear.get(strand.id);
  if (!strand || !wear || distance(spider.position, spider.previous) === 0) return;
  const left = wear - blightTuning.mendRate * TICK_SECONDS;
  credit(game.world, spider.player, 3 * (wear - Math.max(0, left)));
  if (left > 0) mode.wear.set(strand.id, left);
  else mode.wear.delete(strand.id);
  if (wear >= NOTICEABLE_WEAR && left < NOTICEABLE_WEAR)
    announce(game, "repaired", spider.position, { by: spider.player });
}

/** Less than this does not show. */
export const NOTICEABLE_WEAR = 0.15;

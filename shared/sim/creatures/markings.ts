// Claims and silk: the two things that a strand carries, each independent of the other.
import { areaOf } from "../../math/rect.ts";
import { dot, scale } from "../../math/vec.ts";
import { traitsOf } from "../effects/active.ts";
import type { Game } from "../game.ts";
import { speciesOf } from "../lookup.ts";
import { ticks, tuning } from "../tuning.ts";
import { strandIs } from "../web/strand-effects.ts";
import type { Bug, Spider, Strand } from "../world.ts";

/** A crowd's claims are shorter, or the whole web would be one trap and no bug would get anywhere. */
function fadesAt(game: Game, spider: Spider, seconds: number): number {
  const { tick, web, spiders } = game.world;
  const room = Math.min(1, areaOf(web.frame) / spiders.length / tuning.claim.roomPerSpider);
  return tick + ticks(seconds * room * traitsOf(game, spider).claimFactor);
}

/** Claims a strand whoever holds it, unless nobody of this team may. It never shortens a claim. Returns whether it is the team's. */
export function seize(game: Game, strand: Strand, spider: Spider, seconds: number): boolean {
  const { team } = spider;
  if (game.content.rules.reserves?.(game, strand, team) || strandIs(game, strand, "unclaimable")) return false;
  strand.claim = { team, until: Math.max(fadesAt(game, spider, seconds), strand.claim?.until ?? 0) };
  return true;
}

/** Like `seize`, but it takes over a rival's claim only when that has nearly faded. */
export function claimByWalking(game: Game, strand: Strand, spider: Spider): boolean {
  const { claim } = strand;
  if (!strand.isFramework && traitsOf(game, spider).claimsOnlyFramework) return false;
  const isHeldByRival =
    claim && claim.team !== spider.team && claim.until - game.world.tick >= ticks(tuning.claim.takeOverUnderSeconds);
  return !isHeldByRival && seize(game, strand, spider, tuning.claim.walkedSeconds);
}

export function paint(game: Game, bug: Bug, strand: Strand): void {
  const { world } = game;
  const { silk } = speciesOf(game, bug);
  if (!silk || world.tick < bug.paintReadyAt) return;
  if (strand.length < tuning.silk.minStrandLength || game.content.rules.reserves?.(game, strand, null)) return;
  const way = scale(strand.direction, dot(strand.direction, bug.facing) < 0 ? -1 : 1);
  strand.silk = { id: silk.id, until: world.tick + ticks(tuning.silk.lastsSeconds), way };
  bug.paintReadyAt = world.tick + ticks(tuning.silk.paintEverySeconds);
}

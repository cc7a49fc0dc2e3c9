// Claims and silk: the two things that a strand carries, each independent of the other.
import { areaOf } from "../../math/rect.ts";
import type { Game } from "../game.ts";
import type { TeamId } from "../ids.ts";
import { speciesOf } from "../lookup.ts";
import { ticks, tuning } from "../tuning.ts";
import type { Bug, Strand, World } from "../world.ts";
import { touches, touchesHome } from "./graph.ts";

/** A crowd's claims are shorter, or the whole web would be one trap and no bug would get anywhere. */
function fadesAt({ tick, web, spiders }: World, seconds: number): number {
  return tick + ticks(seconds * Math.min(1, areaOf(web.frame) / spiders.length / tuning.claim.roomPerSpider));
}

export function claimBySpinning(world: World, strand: Strand, team: TeamId): void {
  if (!touchesRivalHome(world, strand, team)) strand.claim = { team, until: fadesAt(world, tuning.claim.spunSeconds) };
}

export function claimByWalking(world: World, strand: Strand, team: TeamId): void {
  if (!canClaimByWalking(world, strand, team)) return;
  const until = fadesAt(world, tuning.claim.walkedSeconds);
  if (!strand.claim || strand.claim.until < until) strand.claim = { team, until };
}

function canClaimByWalking(world: World, strand: Strand, team: TeamId): boolean {
  const { claim } = strand;
  const heldByRival =
    claim && claim.team !== team && claim.until - world.tick >= ticks(tuning.claim.takeOverUnderSeconds);
  return !heldByRival && !touchesRivalHome(world, strand, team);
}

const touchesRivalHome = (world: World, strand: Strand, team: TeamId): boolean =>
  world.teams.some((other) => other.id !== team && touches(strand, other.home));

export function paint(game: Game, bug: Bug, strand: Strand): void {
  const { world } = game;
  const { silk } = speciesOf(game, bug);
  if (!silk || world.tick < bug.paintReadyAt) return;
  if (strand.length < tuning.silk.minStrandLength || touchesHome(world, strand)) return;
  strand.silk = { id: silk.id, until: world.tick + ticks(tuning.silk.lastsSeconds) };
  bug.paintReadyAt = world.tick + ticks(tuning.silk.paintEverySeconds);
}

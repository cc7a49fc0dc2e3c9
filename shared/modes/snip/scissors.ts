import { between } from "../../math/random.ts";
import { centreOf } from "../../math/rect.ts";
import { clamp, lerp, lowest, sumOf } from "../../math/scalar.ts";
import { distance, dot, perpendicular, scale, subtract, type Vec } from "../../math/vec.ts";
import { warningTicks } from "../../sim/casting.ts";
import { report } from "../../sim/events.ts";
import { entryOf, findSpider } from "../../sim/lookup.ts";
import { ticks } from "../../sim/tuning.ts";
import { lightFuse } from "../../sim/web/fuses.ts";
import { footingOf } from "../../sim/web/graph.ts";
import { strandsWithin } from "../../sim/web/nearby.ts";
import type { Spider } from "../../sim/world.ts";
import { meritOf } from "../minigame.ts";
import { isCaught, openScissorsIn, type Scissors, type SnipGame, type SnipWorld } from "./state.ts";
import { snipTuning } from "./tuning.ts";

const { scissors: blades, handicap, wild, points } = snipTuning;

export function putOffWildScissors(world: SnipWorld, { player }: Spider): void {
  entryOf(world.mode.notes, player).wildAt = world.tick + ticks(between(world.random, wild.everySeconds));
}

/** A beginner gets time to learn the jump, and a leader has to be quick. */
export function handicapOf(world: SnipWorld, { team }: Spider): number {
  const lead = meritOf(world, team) - sumOf(world.spiders, ({ tally }) => tally.merit) / world.spiders.length;
  return lerp(1, lead > 0 ? handicap.ahead : handicap.behind, Math.min(1, Math.abs(lead) / handicap.points));
}

/** Dooms the silk at a point. Returns the scissors, unless there was no sound silk there. */
export function openScissors(game: SnipGame, at: Vec, seconds: number, wasp: Spider | null): Scissors | null {
  const { world } = game;
  const strands = strandsWithin(world.web, at, blades.bite).filter(({ fuse }) => !fuse);
  const [first] = strands;
  if (!first) return null;
  for (const strand of strands) lightFuse(game, strand, seconds);
  // They point outwards, so that their handles stay on the field.
  const across = perpendicular(first.direction);
  const scissors = {
    at,
    way: scale(across, dot(across, subtract(at, centreOf(world.web.frame))) < 0 ? -1 : 1),
    wasp: wasp && { player: wasp.player, team: wasp.team },
    openedAt: world.tick,
    snapsAt: world.tick + warningTicks(world, seconds),
  };
  world.mode.scissors.push(scissors);
  for (const spider of world.spiders) {
    if (!isCaught(world, spider) || distance(spider.position, at) > blades.bite) continue;
    putOffWildScissors(world, spider);
    report(game, "opened", at, { by: spider.player });
  }
  return scissors;
}

/** They come for whoever has waited longest, and never for a spider that could not jump yet. */
export function sendWildScissors(game: SnipGame): void {
  const { world } = game;
  const { tick, mode } = world;
  if (openScissorsIn(world).length >= wild.mostOpen) return;
  const dueAt = ({ player }: Spider): number => entryOf(mode.notes, player).wildAt;
  const due = world.spiders.filter(
    (spider) => tick >= Math.max(dueAt(spider), spider.jumpReadyAt) && footingOf(spider) && !isCaught(world, spider),
  );
  const victim = lowest(due, dueAt);
  if (!victim) return;
  const { first, last, overSeconds } = wild.warning;
  const seconds = lerp(first, last, clamp((tick - mode.waveAt) / ticks(overSeconds), 0, 1));
  openScissors(game, victim.position, seconds * handicapOf(world, victim), null);
}

/** The engine has cut the silk by now. This pays the wasps for those who fell. */
export function snapScissors(game: SnipGame, fallen: readonly Spider[]): void {
  const { world } = game;
  const { tick, mode } = world;
  const snapping = mode.scissors.filter(({ snapsAt }) => snapsAt === tick);
  for (const { at } of snapping) report(game, "snapped", at);
  for (const { position, team } of fallen) {
    const owner = lowest(snapping, ({ at }) => distance(at, position))?.wasp;
    const wasp = owner && owner.team !== team && findSpider(world, owner.player);
    if (!wasp) continue;
    const amount = meritOf(world, team) > meritOf(world, wasp.team) ? points.upset : points.drop;
    wasp.tally.merit += amount;
    report(game, "dropped", wasp.position, { by: wasp.player, amount });
  }
  mode.scissors = mode.scissors.filter(({ snapsAt }) => tick < snapsAt + ticks(blades.holeSeconds));
}

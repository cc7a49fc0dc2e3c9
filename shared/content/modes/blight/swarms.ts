import { between } from "../../../math/random.ts";
import { vec } from "../../../math/vec.ts";
import { TICK_SECONDS, ticks } from "../../../sim/tuning.ts";
import type { World } from "../../../sim/world.ts";
import type { BlightGame, BlightState, Pest, PestKind } from "./state.ts";
import { announce, isAwake, scaleOf, vigourAt } from "./state.ts";
import { blightTuning } from "./tuning.ts";

const { pests: PESTS, crawling, swarm, mortar } = blightTuning;

function toughnessAt(tick: number): number {
  const { afterSeconds, rampSeconds } = blightTuning.ripening;
  const ramps = Math.max(0, tick * TICK_SECONDS - afterSeconds) / rampSeconds;
  return Math.floor(1 + ramps * ramps);
}

export function addPest(
  { mode, random, tick }: World<BlightState>,
  kind: PestKind,
  source: number,
  along: number,
): Pest {
  const aside = between(random, [-crawling.spread, crawling.spread]);
  const { x, y } = mode.sources[source] ?? mode.nest;
  const pest: Pest = {
    kind,
    source,
    x,
    y,
    facing: vec(1, 0),
    along,
    aside,
    wantsAside: aside,
    queueGap: between(random, crawling.queue),
    stride: 0,
    health: PESTS[kind].health * toughnessAt(tick),
    readyAt: 0,
    shellsLeft: kind === "mortar" ? mortar.shells : 0,
  };
  mode.pests.push(pest);
  return pest;
}

/** Each source sends its level's swarms in turn, ever larger. */
export function sendSwarms(game: BlightGame): void {
  const { world } = game;
  const { sources, level } = world.mode;
  for (const [index, source] of sources.entries()) {
    const dueAt = source.wakesAt + ticks(swarm.firstSeconds + source.swarmsSent * swarm.everySeconds);
    const swarms = level.sources[index]?.swarms ?? [];
    const next = swarms[source.swarmsSent % swarms.length];
    if (!next || !isAwake(world, source) || world.tick < dueAt) continue;
    source.swarmsSent++;
    const count = Math.max(1, Math.round(next.count * vigourAt(world, world.tick) * scaleOf(world)));
    const fileLength = swarm.fileSeconds * PESTS[next.pest].speed;
    for (let member = 0; member < count; member++) addPest(world, next.pest, index, (-fileLength * member) / count);
    announce(game, "swarm", source);
  }
}

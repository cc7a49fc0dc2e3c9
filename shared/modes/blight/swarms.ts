import { between } from "../../math/random.ts";
import { lowest } from "../../math/scalar.ts";
import { vec } from "../../math/vec.ts";
import { report } from "../../sim/events.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import type { BlightGame, BlightWorld, Pest, PestKind, Source } from "./state.ts";
import { awakeSources, livingSources, partyScaleOf, vigourAt } from "./state.ts";
import { blightTuning } from "./tuning.ts";

const { pests: PESTS, crawling, swarm, mortar } = blightTuning;

function toughnessAt(tick: number): number {
  const { afterSeconds, rampSeconds } = blightTuning.toughening;
  const ramps = Math.max(0, tick * TICK_SECONDS - afterSeconds) / rampSeconds;
  return Math.floor(1 + ramps * ramps);
}

export function addPest({ mode, random, tick }: BlightWorld, kind: PestKind, source: number, along: number): Pest {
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

/** The sources that are awake send swarms. With none, the next sends swarms in its sleep, so that a quick team is not left idle. */
export function swarmingSources(world: BlightWorld): Source[] {
  const awake = awakeSources(world);
  const isLull = awake.length === 0 && world.mode.sources.some(({ health }) => health <= 0);
  const next = isLull && lowest(livingSources(world.mode), ({ wakesAt }) => wakesAt);
  return next ? [next] : awake;
}

/** Each source sends its level's swarms in turn, ever larger. */
export function sendSwarms(game: BlightGame): void {
  const { world } = game;
  const { sources, level } = world.mode;
  for (const source of swarmingSources(world)) {
    const index = sources.indexOf(source);
    const swarms = level.sources[index]?.swarms ?? [];
    const next = swarms[source.swarmsSent % swarms.length];
    if (!next || --source.ticksUntilNextSwarm > 0) continue;
    source.swarmsSent++;
    source.ticksUntilNextSwarm = ticks(swarm.everySeconds);
    const count = Math.max(1, Math.round(next.count * vigourAt(world, world.tick) * partyScaleOf(world)));
    const fileLength = swarm.fileSeconds * PESTS[next.pest].speed;
    for (let member = 0; member < count; member++) addPest(world, next.pest, index, (-fileLength * member) / count);
    report(game, "swarm", source);
  }
}

import { between } from "../../math/random.ts";
import { lowest } from "../../math/scalar.ts";
import { vec } from "../../math/vec.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import { byPlayers } from "../together/scaling.ts";
import { drainSource } from "./mould.ts";
import { routesOf } from "./routes.ts";
import type { BlightGame, BlightWorld, Pest, PestKind } from "./state.ts";
import { awakeSources, livingSources, partyScaleOf, vigourAt } from "./state.ts";
import { blightTuning } from "./tuning.ts";

const { pests: PESTS, crawling, swarm, mortar } = blightTuning;

export function addPest({ mode, random }: BlightWorld, kind: PestKind, source: number, along: number): Pest {
  // Whole numbers are quicker to save. Adding 0 turns -0, which JSON cannot carry, into 0.
  const aside = Math.round(between(random, [-crawling.spread, crawling.spread])) + 0;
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
    queueGap: Math.round(between(random, crawling.queue)),
    stride: 0,
    health: PESTS[kind].health,
    isGnawing: false,
    readyAt: 0,
    shellsLeft: kind === "mortar" ? mortar.shells : 0,
  };
  mode.pests.push(pest);
  return pest;
}

export const headcount = (world: BlightWorld, count: number): number =>
  Math.max(1, Math.round(count * vigourAt(world, world.tick) * partyScaleOf(world)));

/** When the team has destroyed every source that was awake, the next wakes early. */
export function endLull(world: BlightWorld): void {
  const living = livingSources(world.mode);
  if (living.length === world.mode.sources.length || awakeSources(world).length > 0) return;
  const next = lowest(living, ({ wakesAt }) => wakesAt);
  if (next) next.wakesAt = Math.min(next.wakesAt, world.tick + ticks(blightTuning.source.lullSeconds));
}

/** Each source sends its level's swarms in turn, ever larger. */
export function sendSwarms(game: BlightGame): void {
  const { world } = game;
  const { sources, level } = world.mode;
  for (const source of awakeSources(world)) {
    const index = sources.indexOf(source);
    const swarms = level.sources[index]?.swarms ?? [];
    const next = swarms[source.swarmsSent % swarms.length];
    if (!next || --source.ticksUntilNextSwarm > 0) continue;
    const isOpening = world.tick === 1;
    const size = isOpening ? byPlayers(world, swarm.opening.size) : source.swarmsSent === 0 ? swarm.surge : 1;
    source.swarmsSent++;
    source.ticksUntilNextSwarm = ticks(swarm.everySeconds);
    const count = headcount(world, next.count * size);
    const { speed } = PESTS[next.pest];
    const toNest = (routesOf(world.mode)[index]?.length ?? 0) - blightTuning.nest.radius;
    const head = isOpening ? Math.max(0, toNest - swarm.opening.seconds * speed) : 0;
    for (let member = 0; member < count; member++)
      addPest(world, next.pest, index, head - (swarm.fileSeconds * speed * member) / count);
    report(game, "swarm", source);
    drainSource(game, source, swarm.cost, null);
  }
}

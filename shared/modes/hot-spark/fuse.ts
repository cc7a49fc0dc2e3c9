// A round, from the dealing of its sparks to their pop.

import { shuffled } from "../../math/random.ts";
import { lowest } from "../../math/scalar.ts";
import { distance, towards, type Vec } from "../../math/vec.ts";
import { warningTicks } from "../../sim/casting.ts";
import { fling } from "../../sim/creatures/jumping.ts";
import { shoveAround } from "../../sim/creatures/shove.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Spider } from "../../sim/world.ts";
import { growthOf } from "../minigame.ts";
import { holdersIn, isLastRound, type SparkGame, sparkOf } from "./state.ts";
import { sparkTuning } from "./tuning.ts";

const { popSeconds, popShare, playersPerSpark, lullSeconds, fallSeconds, leastFuseSeconds, blast } = sparkTuning;

/** The ticks left at which the fuse is heard. They come ever faster. */
const BEATS = Array.from({ length: 20 }, (_, beat) => 6 * (beat + 1) + beat * beat);

export function burnFuse(game: SparkGame): void {
  const { world } = game;
  const { mode, tick } = world;
  const left = mode.popsAt - tick;
  if (tick < mode.litAt || left < 0) return;
  if (left >= ticks(leastFuseSeconds)) deal(game);
  const holders = holdersIn(world);
  const beat = BEATS.indexOf(left);
  if (holders[0] && beat >= 0) report(game, "ticked", holders[0].position, { amount: 1 - beat / BEATS.length });
  if (left > 0) return;
  for (const holder of holders) pop(game, holder);
  mode.sparks = [];
  const next = popSeconds[mode.round + 1];
  if (next) Object.assign(mode, { round: mode.round + 1, litAt: tick + ticks(lullSeconds), popsAt: ticks(next) });
}

/** Sparks fall on whoever is ahead, so nobody wins by hiding. */
function deal(game: SparkGame): void {
  const { world } = game;
  const { mode, tick, spiders } = world;
  const wanted = Math.max(1, Math.round(spiders.length / playersPerSpark)) - mode.sparks.length;
  if (wanted <= 0) return;
  const free = spiders.filter((spider) => !sparkOf(world, spider));
  const leaders = shuffled(world.random, free).sort((one, other) => other.tally.merit - one.tally.merit);
  for (const { player, position } of leaders.slice(0, wanted)) {
    mode.sparks.push({ holder: player, from: null, thrownAt: tick, readyAt: tick + warningTicks(world, fallSeconds) });
    report(game, isLastRound(world) ? "lastDealt" : "dealt", position, { by: player });
  }
}

function pop(game: SparkGame, holder: Spider): void {
  const { world } = game;
  const { position: at, player, tally } = holder;
  const cost = tally.merit * popShare;
  tally.merit -= cost;
  world.mode.poppedAt[player] = world.tick;
  report(game, "popped", at, { by: player, amount: cost });
  shoveAround(game, at, blast.radius, ({ position }) => towards(at, position));
  const length = blast.flingLength * growthOf(world);
  const roomAt = (knot: Vec): number =>
    Math.min(blast.radius, ...world.spiders.map(({ position }) => distance(position, knot)));
  const landing = lowest(world.web.knots.values(), (knot) => Math.abs(distance(knot, at) - length) - roomAt(knot));
  if (landing) fling(holder, landing);
}

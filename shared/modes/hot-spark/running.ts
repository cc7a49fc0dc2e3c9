// How fast each spider runs, and the dash on its button.

import { report } from "../../sim/events.ts";
import type { Effect, ModeAction } from "../../sim/game.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Spider } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { type SparkGame, type SparkWorld, sparkOf } from "./state.ts";
import { sparkTuning } from "./tuning.ts";

const { speed, dash, panicSeconds } = sparkTuning;

const atSpeed = (speedFactor: number): Effect => ({ traits: { speedFactor } });
const HOLDING = atSpeed(speed.holding);
const PANICKING = atSpeed(speed.panicking);
const FUMBLING = atSpeed(speed.fumbling);
const DASHING = atSpeed(speed.dashing);

const ticksSinceDash = ({ tick, mode }: SparkWorld, { player }: Spider): number =>
  tick - (mode.dashedAt[player] ?? -Infinity);

function isFumbling(world: SparkWorld, spider: Spider): boolean {
  const spark = sparkOf(world, spider);
  return spark !== undefined && spark.from !== null && world.tick < spark.readyAt;
}

export const isDashing = (world: SparkWorld, spider: Spider): boolean =>
  ticksSinceDash(world, spider) < ticks(dash.seconds) && !isFumbling(world, spider);

export const mayDash = (world: SparkWorld, spider: Spider): boolean =>
  ticksSinceDash(world, spider) >= ticks(dash.everySeconds) && !isFumbling(world, spider);

export function paceOf({ world }: SparkGame, spider: Spider): Effect | undefined {
  if (isFumbling(world, spider)) return FUMBLING;
  if (isDashing(world, spider)) return DASHING;
  if (!sparkOf(world, spider)) return undefined;
  return world.mode.popsAt - world.tick < ticks(panicSeconds) ? PANICKING : HOLDING;
}

const DASH: ModeAction<SparkGame> = {
  label: msg("hot-spark.button"),
  how: msg("hot-spark.button.how"),
  onPress(game, { player, position }, stick) {
    if (!stick) return;
    game.world.mode.dashedAt[player] = game.world.tick;
    report(game, "dashed", position, { by: player });
  },
};
const RESTING: ModeAction<SparkGame> = { label: DASH.label, how: DASH.how, isIdle: true };

export const dashButton = ({ world }: SparkGame, spider: Spider): ModeAction<SparkGame> =>
  mayDash(world, spider) ? DASH : RESTING;

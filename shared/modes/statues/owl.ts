import { between, chance, type Range } from "../../math/random.ts";
import { scale, type Vec, vec } from "../../math/vec.ts";
import { warningTicks } from "../../sim/casting.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import type { World } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { growthOf } from "../minigame.ts";
import type { StatuesGame, StatuesWorld, Watch } from "./state.ts";

const HIDE_SECONDS: Range = [1.8, 3.4];
/** Nobody knows how long a peek will last, so each step past the shortest is a gamble. */
const PEEK_SECONDS: Range = [0.75, 1.4];
const LOOK_SECONDS: Range = [1.1, 1.7];
const BLUFF_CHANCE = 0.22;
/** Now and then it peeks again almost at once. */
const DOUBLE_TAKE = { chance: 0.22, seconds: 0.7 };
const FACE = vec(960, 400);

export type Gaze = "hiding" | "peeking" | "looking";

export const SIGNS = {
  hiding: msg("statues.sign.hiding"),
  peeking: msg("statues.sign.peeking"),
  looking: msg("statues.sign.looking"),
};

export const faceOf = (world: World): Vec => scale(FACE, growthOf(world));

export const gazeOf = ({ tick, mode: { watch } }: StatuesWorld): Gaze =>
  tick < watch.peeksAt ? "hiding" : tick < watch.looksAt ? "peeking" : "looking";

/** The first is slow and plain, so that everyone has found their spider and sees what the owl does. */
export const FIRST_WATCH: Watch = { hidesAt: 0, peeksAt: ticks(3.5), looksAt: ticks(5), endsAt: ticks(6.4) };

const isBluff = ({ looksAt, endsAt }: Watch): boolean => looksAt === endsAt;

function nextWatch(world: StatuesWorld): Watch {
  const { random, tick, mode } = world;
  const wasQuick = mode.watch.peeksAt - mode.watch.hidesAt <= ticks(DOUBLE_TAKE.seconds);
  const isQuick = !wasQuick && chance(random, DOUBLE_TAKE.chance);
  const bluffs = !isBluff(mode.watch) && chance(random, BLUFF_CHANCE);
  const peeksAt = tick + ticks(isQuick ? DOUBLE_TAKE.seconds : between(random, HIDE_SECONDS));
  const looksAt = peeksAt + warningTicks(world, between(random, PEEK_SECONDS));
  return { hidesAt: tick, peeksAt, looksAt, endsAt: looksAt + (bluffs ? 0 : ticks(between(random, LOOK_SECONDS))) };
}

export function keepWatch(game: StatuesGame): void {
  const { world } = game;
  const { watch } = world.mode;
  if (world.tick >= watch.endsAt) {
    report(game, isBluff(watch) ? "bluffed" : "hid", faceOf(world));
    world.mode.watch = nextWatch(world);
  } else if (world.tick === watch.peeksAt) report(game, "peeked", faceOf(world));
  else if (world.tick === watch.looksAt) report(game, "looked", faceOf(world));
}

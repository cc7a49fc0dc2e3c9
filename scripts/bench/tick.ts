import { SKILLS } from "../../shared/bots/skills.ts";
import { createRandom } from "../../shared/math/random.ts";
import { FeastBot } from "../../shared/modes/feast/bot/feast-bot.ts";
import { personaFor } from "../../shared/modes/feast/bot/personas.ts";
import type { Game } from "../../shared/sim/game.ts";
import { type Inputs, step } from "../../shared/sim/step.ts";
import { BusyScene } from "./busy-scene.ts";
import { SiegeScene } from "./siege-scene.ts";

const WARM_UP_TICKS = 600;
const ROUNDS = 10;
const TICKS_PER_ROUND = 300;

export interface BenchScene {
  readonly game: Game;
  topUp(): void;
  commands(): Required<Inputs>["commands"];
}

function timeTicks(scene: BenchScene, count: number): number {
  let totalMs = 0;
  for (let tick = 0; tick < count; tick++) {
    scene.topUp();
    const commands = scene.commands();
    const startedAt = performance.now();
    step(scene.game, { commands });
    totalMs += performance.now() - startedAt;
  }
  return totalMs;
}

/** Means, so that the ticks which change the web count in full. The two sizes take turns. */
function timeGrowth(usual: BenchScene, tenfold: BenchScene, ticksPerRound: number): [ms: number, growth: number] {
  for (const scene of [usual, tenfold]) timeTicks(scene, 2 * ticksPerRound);
  let usualMs = 0;
  let tenfoldMs = 0;
  for (let round = 0; round < ROUNDS; round++) {
    usualMs += timeTicks(usual, ticksPerRound);
    tenfoldMs += timeTicks(tenfold, ticksPerRound);
  }
  return [usualMs / (ROUNDS * ticksPerRound), tenfoldMs / usualMs];
}

export function measureTicks(): { tickMs: number; tickGrowth: number } {
  const [tickMs, tickGrowth] = timeGrowth(new BusyScene(), new BusyScene(10), TICKS_PER_ROUND);
  return { tickMs, tickGrowth };
}

export function measureSiege(): { blightTickMs: number; blightGrowth: number } {
  const [blightTickMs, blightGrowth] = timeGrowth(new SiegeScene(), new SiegeScene(10), TICKS_PER_ROUND / 3);
  return { blightTickMs, blightGrowth };
}

/** What sixteen normal bots take to decide, for each tick of the usual scene. */
export function measureBots(): { botsMs: number } {
  const scene = new BusyScene();
  const { game } = scene;
  const bots = game.world.spiders.map(
    ({ player }) => [player, new FeastBot(player, personaFor(player), SKILLS.normal, createRandom(player))] as const,
  );
  let totalMs = 0;
  for (let tick = -WARM_UP_TICKS; tick < ROUNDS * TICKS_PER_ROUND; tick++) {
    scene.topUp();
    const startedAt = performance.now();
    const commands = new Map(bots.map(([player, bot]) => [player, bot.command(game)]));
    if (tick >= 0) totalMs += performance.now() - startedAt;
    step(game, { commands });
  }
  return { botsMs: totalMs / (ROUNDS * TICKS_PER_ROUND) };
}

import { FeastBot } from "../../shared/bots/feast/feast-bot.ts";
import { personaFor } from "../../shared/bots/feast/personas.ts";
import { SKILLS } from "../../shared/bots/skills.ts";
import { createRandom } from "../../shared/math/random.ts";
import { step } from "../../shared/sim/step.ts";
import { BusyScene } from "./busy-scene.ts";

const WARM_UP_TICKS = 600;
const ROUNDS = 10;
const TICKS_PER_ROUND = 300;

function timeTicks(scene: BusyScene, count: number): number {
  let totalMs = 0;
  for (let tick = 0; tick < count; tick++) {
    scene.topUp();
    const commands = scene.commands();
    const startedAt = performance.now();
    step(scene.game, commands);
    totalMs += performance.now() - startedAt;
  }
  return totalMs;
}

/** Means, so that the ticks which change the web count in full. The two sizes take turns. */
export function measureTicks(): { tickMs: number; tickGrowth: number } {
  const usual = new BusyScene();
  const tenfold = new BusyScene(10);
  for (const scene of [usual, tenfold]) timeTicks(scene, WARM_UP_TICKS);
  let usualMs = 0;
  let tenfoldMs = 0;
  for (let round = 0; round < ROUNDS; round++) {
    usualMs += timeTicks(usual, TICKS_PER_ROUND);
    tenfoldMs += timeTicks(tenfold, TICKS_PER_ROUND);
  }
  return { tickMs: usualMs / (ROUNDS * TICKS_PER_ROUND), tickGrowth: tenfoldMs / usualMs };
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
    step(game, commands);
  }
  return { botsMs: totalMs / (ROUNDS * TICKS_PER_ROUND) };
}

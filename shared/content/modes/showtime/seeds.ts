import { chance } from "../../../math/random.ts";
import { depthInside } from "../../../math/rect.ts";
import { advance, distance } from "../../../math/vec.ts";
import { tempoOf } from "../../../sim/casting.ts";
import { ticks } from "../../../sim/tuning.ts";
import { kindOf } from "./extras.ts";
import { gridsOf, WIDEST_EXTRA } from "./grids.ts";
import { thrill } from "./mood.ts";
import type { Boss, Extra, Seed, ShowGame } from "./state.ts";
import { announce } from "./state.ts";
import { showTuning } from "./tuning.ts";

const { star: STAR, stage, drops, scores, extras: EXTRAS, boss: BOSS } = showTuning;
const SEED_RADIUS = 10;

export function resolveSeeds(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  const { extras } = gridsOf(mode);
  const stride = STAR.seedSpeed * tempoOf(world);
  mode.seeds = mode.seeds.filter((seed) => {
    Object.assign(seed, advance(seed, seed.direction, stride));
    const extra = extras.best(seed, WIDEST_EXTRA + SEED_RADIUS, (other, gap) =>
      other.health > 0 && gap <= EXTRAS[kindOf(other)].radius + SEED_RADIUS ? gap : Infinity,
    );
    if (extra) wound(game, extra, 1);
    return !extra && !(mode.boss && hitsBoss(game, mode.boss, seed)) && depthInside(stage, seed) >= 0;
  });
}

function hitsBoss(game: ShowGame, boss: Boss, seed: Seed): boolean {
  const { tick } = game.world;
  const isHit =
    distance(seed, boss.position) <= BOSS.bodyRadius ||
    boss.parts.some(({ position }) => distance(seed, position) <= BOSS.partRadius);
  if (!isHit || tick < boss.arrivedAt + ticks(BOSS.entranceSeconds)) return isHit;
  // A wider spread is no faster, so that the fight lasts about as long whatever the star has picked up.
  boss.health -= 1 / (BOSS.health * game.world.mode.star.power);
  boss.hurtAt = tick;
  announce(game, boss.health > 0 ? "bossHit" : "bossFell", seed);
  return true;
}

export function wound(game: ShowGame, extra: Extra, damage: number): void {
  const { mode, random, tick } = game.world;
  const { star } = mode;
  if (extra.health <= 0) return;
  extra.health -= damage;
  extra.hurtAt = tick;
  if (extra.health > 0) return;
  star.kills++;
  star.score += scores.kill;
  thrill(game.world, "kill", extra.director);
  const kind =
    star.kills % drops.bombEveryKills === 0 ? "bomb" : star.kills % drops.powerEveryKills === 0 ? "power" : "pollen";
  if (kind !== "pollen" || chance(random, drops.pollenChance)) mode.pickups.push({ kind, x: extra.x, y: extra.y });
  announce(game, "popped", extra, { by: extra.director });
}

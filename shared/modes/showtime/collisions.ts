// What the star's shots hit, and what hits the star.

import { cachedBy } from "../../math/cached.ts";
import { CollisionGrid } from "../../math/collision-grid.ts";
import { depthInside } from "../../math/rect.ts";
import { advance, distance } from "../../math/vec.ts";
import { tempoOf } from "../../sim/casting.ts";
import { bump } from "../../sim/creatures/assist.ts";
import { report } from "../../sim/events.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { ticks } from "../../sim/tuning.ts";
import { SHARED_LAYOUT } from "../together/field.ts";
import { credit } from "../together/teamwork.ts";
import { applaud } from "./mood.ts";
import {
  type Boss,
  type Bullet,
  isReeling,
  type Show,
  type ShowGame,
  type ShowState,
  type StarShot,
  type WaveBug,
} from "./state.ts";
import { showTuning } from "./tuning.ts";
import { kindOf } from "./wave-bugs.ts";

const { star: STAR, stage, drops, scores, waveBugs: BUGS, boss: BOSS, bullet: BULLET } = showTuning;
const SHOT_RADIUS = 10;
const WIDEST_BUG = Math.max(...Object.values(showTuning.waveBugs).map(({ radius }) => radius));

/** The grids are refilled in every tick, so they need not be saved with the world. */
const gridsOf = cachedBy((_state: ShowState) => ({
  bullets: new CollisionGrid<Bullet>(SHARED_LAYOUT.field),
  waveBugs: new CollisionGrid<WaveBug>(SHARED_LAYOUT.field),
}));

/** Call this once bugs and bullets have moved. */
export function refillGrids(world: Show): void {
  const { bullets, waveBugs } = gridsOf(world.mode);
  bullets.refill(world.mode.bullets);
  waveBugs.refill(world.mode.waveBugs.filter((bug) => bug.y >= showTuning.stage.top));
}

export function moveStarShots(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  const { waveBugs } = gridsOf(mode);
  const stride = STAR.shotSpeed * tempoOf(world);
  mode.starShots = mode.starShots.filter((shot) => {
    Object.assign(shot, advance(shot, shot.direction, stride));
    const bug = waveBugs.best(shot, WIDEST_BUG + SHOT_RADIUS, (other, gap) =>
      other.health > 0 && gap <= BUGS[kindOf(other)].radius + SHOT_RADIUS ? gap : Infinity,
    );
    if (bug) wound(game, bug, 1);
    return !bug && !(mode.boss && hitsBoss(game, mode.boss, shot)) && depthInside(stage, shot) >= 0;
  });
}

function hitsBoss(game: ShowGame, boss: Boss, shot: StarShot): boolean {
  const { tick } = game.world;
  const isHit =
    distance(shot, boss.position) <= BOSS.bodyRadius ||
    boss.parts.some(({ position }) => distance(shot, position) <= BOSS.partRadius);
  if (!isHit || tick < boss.arrivedAt + ticks(BOSS.entranceSeconds)) return isHit;
  // A wider spread is no faster, so that the fight lasts about as long whatever the star has picked up.
  boss.health -= 1 / (BOSS.health * game.world.mode.star.power);
  boss.hurtAt = tick;
  report(game, boss.health > 0 ? "bossHit" : "bossFell", shot);
  return true;
}

export function wound(game: ShowGame, bug: WaveBug, damage: number): void {
  const { mode, tick } = game.world;
  const { star } = mode;
  if (bug.health <= 0) return;
  bug.health -= damage;
  bug.hurtAt = tick;
  if (bug.health > 0) return;
  star.kills++;
  star.score += scores.kill;
  applaud(game.world, "kill", bug.director);
  if (star.kills % drops.bombEveryKills === 0) mode.pickups.push({ kind: "bomb", x: bug.x, y: bug.y });
  else if (star.kills % drops.powerEveryKills === 0) mode.pickups.push({ kind: "power", x: bug.x, y: bug.y });
  report(game, "popped", bug, { by: bug.director });
}

/** Only the star's tiny heart is hurt. Its whole body collects and eats, and a ring between the two is grazed. */
export function touchStar(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  const { position } = mode.star;
  collect(game);
  const { bullets, waveBugs } = gridsOf(mode);
  for (const bug of waveBugs.within(position, STAR.reachRadius)) wound(game, bug, bug.health);
  if (isReeling(world)) return;
  const near = bullets.within(position, STAR.grazeRadius + BULLET.radius);
  const culprit =
    near.find((bullet) => distance(bullet, position) <= STAR.hurtRadius + BULLET.radius) ??
    mode.beams.find(
      (beam) =>
        world.tick >= beam.firesAt &&
        position.y >= beam.y &&
        Math.abs(position.x - beam.x) <= showTuning.beam.halfWidth + STAR.hurtRadius,
    );
  if (culprit) hurt(game, culprit.director);
  else for (const bullet of near.filter(({ isGrazed }) => !isGrazed)) graze(game, bullet);
}

function graze(game: ShowGame, bullet: Bullet): void {
  bullet.isGrazed = true;
  game.world.mode.star.score += scores.graze;
  applaud(game.world, "graze", bullet.director);
  report(game, "grazed", bullet, { by: bullet.director });
}

/**
 * Assist turns a blow that would end the show into a bump, whether its player deals it or, as the star, takes it.
 * The company shares one bump, or a big one could never flop.
 */
function isSpared(game: ShowGame, by: PlayerId | null): boolean {
  const { mode, spiders } = game.world;
  if (mode.star.lives > 1 || mode.isDebut) return false;
  const helped = spiders.find(
    (spider) => [by, mode.lead].includes(spider.player) && bump(game, spider, mode.star.position),
  );
  if (!helped) return false;
  for (const spider of spiders) spider.bumpReadyAt = helped.bumpReadyAt;
  report(game, "spared", mode.star.position, { by: helped.player });
  return true;
}

function hurt(game: ShowGame, by: PlayerId | null): void {
  const { mode, tick } = game.world;
  const { star } = mode;
  star.hitAt = tick;
  if (isSpared(game, by)) return;
  star.lives--;
  star.hits++;
  star.power = Math.max(1, star.power - 1);
  if (star.lives > 0) credit(game.world, by, 5);
  report(game, "starHit", star.position, { by });
  if (star.lives === STAR.edgeLives && !mode.isDebut) report(game, "onEdge", star.position);
}

function collect(game: ShowGame): void {
  const { world } = game;
  const { star } = world.mode;
  world.mode.pickups = world.mode.pickups.filter((pickup) => {
    pickup.y += drops.fallSpeed * tempoOf(world);
    if (distance(pickup, star.position) > STAR.reachRadius) return pickup.y < stage.bottom;
    if (pickup.kind === "power") star.power = Math.min(STAR.mostPower, star.power + 1);
    if (pickup.kind === "bomb") star.bombs = Math.min(STAR.mostBombs, star.bombs + 1);
    report(game, "poweredUp", pickup, { by: world.mode.lead });
    return false;
  });
}

import { heading, rotate } from "../../../math/angle.ts";
import { cachedBy } from "../../../math/cached.ts";
import { CollisionGrid } from "../../../math/collision-grid.ts";
import { chance } from "../../../math/random.ts";
import { clampInto, depthInside } from "../../../math/rect.ts";
import { add, advance, distance, magnitude, unit, vec } from "../../../math/vec.ts";
import { isHeld } from "../../../protocol/command.ts";
import type { PlayerId } from "../../../sim/ids.ts";
import { ticks } from "../../../sim/tuning.ts";
import { credit, SHARED_LAYOUT } from "../together.ts";
import { kindOf } from "./extras.ts";
import { thrill } from "./mood.ts";
import { DECIDE_TICKS, think } from "./star-mind.ts";
import type { Boss, Bullet, Extra, Seed, Show, ShowGame, ShowState } from "./state.ts";
import { announce, FLIGHT_ROOM, isOnStage, leadOf, ride, tempoOf } from "./state.ts";
import { showTuning } from "./tuning.ts";

const { star: STAR, stage, drops, scores, extras: EXTRAS, bullet: BULLET, boss: BOSS } = showTuning;
const UP = vec(0, -1);
/** For each power, the ways that its seeds go. */
const SPREADS = [[0], [-3, 3], [-9, 0, 9]].map((angles) => angles.map((degrees) => rotate(UP, heading(degrees))));
const SEED_RADIUS = 10;
const WIDEST_EXTRA = Math.max(...Object.values(EXTRAS).map(({ radius }) => radius));
const BOMB_DAMAGE = 6;

const gridsOf = cachedBy((_state: ShowState) => ({
  bullets: new CollisionGrid<Bullet>(SHARED_LAYOUT.field),
  extras: new CollisionGrid<Extra>(SHARED_LAYOUT.field),
}));

export const isReeling = ({ tick, mode }: Show): boolean => tick < mode.star.hitAt + ticks(STAR.safeSeconds);

/** Obeys a stick and a button: a player's, if one has the star's seat, and otherwise its own. */
export function flyStar(game: ShowGame): void {
  const { world } = game;
  const { star } = world.mode;
  const lead = leadOf(world);
  const command = lead?.command ?? (world.tick % DECIDE_TICKS === 0 ? think(world, star.command) : star.command);
  const tilt = vec(command.x, command.y);
  const stick = magnitude(tilt) > 1 ? unit(tilt) : tilt;
  star.previous = star.position;
  star.position = clampInto(FLIGHT_ROOM, advance(star.position, stick, STAR.speed * tempoOf(world)));
  if (lead) ride(lead, add(star.position, vec(0, 78)));

  const isPressed = command.presses > star.command.presses;
  if (isPressed && world.tick - star.pressedAt <= ticks(STAR.doubleTapSeconds)) bomb(game);
  if (isPressed) star.pressedAt = world.tick;
  star.command = command;
  if (!(isPressed || isHeld(command)) || world.tick < star.firedAt + STAR.reloadSeconds / tempoOf(world)) return;
  star.firedAt = world.tick;
  for (const direction of SPREADS[star.power - 1] ?? [])
    world.mode.seeds.push({ x: star.position.x, y: star.position.y - 40, direction });
  announce(game, "starFired", star.position);
}

function bomb(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  if (mode.star.bombs === 0) return;
  mode.star.bombs--;
  mode.bullets = [];
  mode.beams = [];
  for (const extra of mode.extras) if (isOnStage(world, extra)) wound(game, extra, BOMB_DAMAGE);
  announce(game, "bombed", mode.star.position, { by: world.setup.lead });
}

export function resolveSeeds(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  const { extras } = gridsOf(mode);
  extras.refill(mode.extras.filter((extra) => isOnStage(world, extra) && extra.y >= stage.top));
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

function wound(game: ShowGame, extra: Extra, damage: number): void {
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

/** The three shapes: the tiny one is hurt, the whole body collects, and the ring between them grazes. */
export function touchStar(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  const { position } = mode.star;
  collect(game);
  if (isReeling(world)) return;
  const { bullets, extras } = gridsOf(mode);
  bullets.refill(mode.bullets);
  const near = bullets.within(position, STAR.grazeRadius + BULLET.radius);
  const culprit =
    near.find((bullet) => distance(bullet, position) <= STAR.hurtRadius + BULLET.radius) ??
    extras.best(position, WIDEST_EXTRA + STAR.hurtRadius, (extra, gap) =>
      extra.health > 0 && gap <= EXTRAS[kindOf(extra)].radius + STAR.hurtRadius ? gap : Infinity,
    ) ??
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
  thrill(game.world, "graze", bullet.director);
  announce(game, "grazed", bullet, { by: bullet.director });
}

function hurt(game: ShowGame, by: PlayerId | null): void {
  const { mode, tick } = game.world;
  const { star } = mode;
  star.lives--;
  star.hits++;
  star.hitAt = tick;
  star.power = Math.max(1, star.power - 1);
  if (star.lives > 0) credit(game.world, by, 5);
  announce(game, "starHit", star.position, { by });
}

function collect(game: ShowGame): void {
  const { world } = game;
  const { star } = world.mode;
  world.mode.pickups = world.mode.pickups.filter((pickup) => {
    pickup.y += drops.fallSpeed * tempoOf(world);
    if (distance(pickup, star.position) > STAR.reachRadius) return pickup.y < stage.bottom;
    if (pickup.kind === "pollen") star.score += scores.pollen;
    if (pickup.kind === "power") star.power = Math.min(STAR.mostPower, star.power + 1);
    if (pickup.kind === "bomb") star.bombs = Math.min(STAR.mostBombs, star.bombs + 1);
    announce(game, pickup.kind === "pollen" ? "collected" : "poweredUp", pickup, { by: world.setup.lead });
    return false;
  });
}

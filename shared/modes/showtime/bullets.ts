import { depthInside, grown } from "../../math/rect.ts";
import { distance, towards, type Vec, vec } from "../../math/vec.ts";
import { tempoOf } from "../../sim/casting.ts";
import { report } from "../../sim/events.ts";
import type { PlayerId } from "../../sim/ids.ts";
import type { Show, ShowGame } from "./state.ts";
import { showTuning } from "./tuning.ts";

const { bullet: BULLET, stage } = showTuning;

const DOWN = vec(0, 1);

const BULLET_BOUNDS = grown(stage, 40);

export const aimAtStar = ({ mode: { star } }: Show, from: Vec): Vec =>
  distance(from, star.position) > 0 ? towards(from, star.position) : DOWN;

export function fire(game: ShowGame, from: Vec, directions: readonly Vec[], director: PlayerId | null): void {
  const { mode, tick } = game.world;
  for (const direction of directions)
    mode.bullets.push({ x: from.x, y: from.y, direction, firedAt: tick, director, isGrazed: false });
  report(game, "bugFired", from);
}

export function moveBullets({ world }: ShowGame): void {
  const stride = BULLET.speed * tempoOf(world);
  for (const bullet of world.mode.bullets) {
    bullet.x += bullet.direction.x * stride;
    bullet.y += bullet.direction.y * stride;
  }
  world.mode.bullets = world.mode.bullets.filter((bullet) => depthInside(BULLET_BOUNDS, bullet) >= 0);
}

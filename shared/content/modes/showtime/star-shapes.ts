import { distance } from "../../../math/vec.ts";
import { tempoOf } from "../../../sim/casting.ts";
import type { PlayerId } from "../../../sim/ids.ts";
import { credit } from "../together/teamwork.ts";
import { kindOf } from "./extras.ts";
import { gridsOf, WIDEST_EXTRA } from "./grids.ts";
import { thrill } from "./mood.ts";
import { isReeling } from "./star.ts";
import type { Bullet, ShowGame } from "./state.ts";
import { announce } from "./state.ts";
import { showTuning } from "./tuning.ts";

const { star: STAR, stage, drops, scores, extras: EXTRAS, bullet: BULLET } = showTuning;

/** The three shapes: the tiny one is hurt, the whole body collects, and the ring between them grazes. */
export function touchStar(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  const { position } = mode.star;
  collect(game);
  if (isReeling(world)) return;
  const { bullets, extras } = gridsOf(mode);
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

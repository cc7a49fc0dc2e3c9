import { clamp } from "../../../shared/math/scalar.ts";
import { subtract } from "../../../shared/math/vec.ts";
import { partKindAt } from "../../../shared/modes/showtime/boss.ts";
import { type Boss, directorOf, type Show } from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { findSpider } from "../../../shared/sim/lookup.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { above, angleOf, type Frame, shownAt, shownRadiusOf } from "../../view/frame.ts";
import { INK, tintOf } from "../../view/paper/palette.ts";
import { bossPartPicture, bossPicture, CARD } from "./art/boss.ts";
import { FIREBALL } from "./art/shots.ts";

export function drawBoss(frame: Frame, world: Show, boss: Boss): void {
  const { layers, seconds, creatureScale } = frame;
  const { tick } = world;
  const size = Math.min(1, (tick - boss.arrivedAt) / ticks(0.6));
  for (const [index, { player }] of boss.parts.entries()) {
    const rider = findSpider(world, player);
    if (!rider) continue;
    const isWindingUp = directorOf(world, rider).firesAt !== null;
    const at = above(shownAt(frame, rider), -0.8 * shownRadiusOf(frame, rider));
    layers.ground.line(boss.position, at, 16 * size, tintOf(INK));
    layers.ground.line(boss.position, at, 10 * size, tintOf(CARD));
    layers.bugs.draw(bossPartPicture(partKindAt(index)), at, {
      scale: size * creatureScale * (isWindingUp ? 0.9 : 0.75),
    });
  }
  const mood = boss.health <= 0 ? "beaten" : tick < boss.hurtAt + ticks(0.3) && tick % 60 < 20 ? "hurt" : "fierce";
  layers.fixtures.draw(bossPicture(mood), boss.position, {
    scale: 1.05 * size,
    rotation: frame.isCalm ? 0 : 0.05 * Math.sin(seconds * 2),
  });
  const swelling = clamp(1 - (boss.firesAt - tick) / ticks(showTuning.boss.sparkSeconds.first), 0, 1);
  for (const spark of boss.sparks)
    layers.aims.draw(FIREBALL, spark, {
      scale: 1.2 * swelling,
      rotation: angleOf(subtract(world.mode.star.position, spark)),
    });
}

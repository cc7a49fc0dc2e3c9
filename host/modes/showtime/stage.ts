import { partKindAt } from "../../../shared/content/modes/showtime/boss.ts";
import { ageOf, isCharging, kindOf, placeOf } from "../../../shared/content/modes/showtime/extras.ts";
import { moodOf } from "../../../shared/content/modes/showtime/mood.ts";
import { durationOf } from "../../../shared/content/modes/showtime/paths.ts";
import { isReeling } from "../../../shared/content/modes/showtime/star.ts";
import type { Beam, Boss, Extra, Show, ShowGame } from "../../../shared/content/modes/showtime/state.ts";
import { isOnStage, leadOf } from "../../../shared/content/modes/showtime/state.ts";
import { showTuning } from "../../../shared/content/modes/showtime/tuning.ts";
import { waveNamed } from "../../../shared/content/modes/showtime/waves.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import { add, advance, mix, vec } from "../../../shared/math/vec.ts";
import { tempoOf } from "../../../shared/sim/casting.ts";
import { findSpider } from "../../../shared/sim/lookup.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { BAD_NEWS } from "../../view/cues.ts";
import type { Frame } from "../../view/frame.ts";
import { above, angleOf, pulse, shownAt, stepAt } from "../../view/frame.ts";
import { drawGlow, SPOTLIGHT } from "../../view/looks/glows.ts";
import { RING } from "../../view/looks/marks.ts";
import { GOLD, INK, teamLook, teamTint, tintOf } from "../../view/paper/palette.ts";
import { picture } from "../../view/paper/picture.ts";
import { shape } from "../../view/paper/strokes.ts";
import { bossPartPicture, bossPicture } from "./art/boss.ts";
import { pickupPicture, SEED, STAR_FLASH, starPicture } from "./art/star.ts";
import { bulletPicture, extraPicture } from "./art/troupe.ts";

const { stage, bullet: BULLET, beam: BEAM, star: STAR } = showTuning;
const FLASH_TICKS = ticks(0.08);
const ENTRANCE_SECONDS = 0.25;
const HEART = picture(36, 36, (pen) => {
  pen.scale(1.15, 1.15);
  shape(pen, teamLook("red").shape, "#fff", 2.5);
});

export function drawStage(frame: Frame, { world }: ShowGame): void {
  const { layers, blend } = frame;
  const { mode } = world;
  const lateBy = (blend - 1) * tempoOf(world);
  for (const beam of mode.beams) drawBeam(frame, beam);
  for (const extra of mode.extras) if (isOnStage(world, extra)) drawExtra(frame, world, extra);
  for (const pickup of mode.pickups) layers.markings.draw(pickupPicture(pickup.kind), pickup, { scale: 1.25 });
  for (const seed of mode.seeds)
    layers.markings.draw(SEED, advance(seed, seed.direction, STAR.seedSpeed * lateBy), {
      rotation: angleOf(seed.direction) + Math.PI / 2,
    });
  if (mode.boss) drawBoss(frame, mode.boss);
  drawStar(frame, world);
  for (const bullet of mode.bullets)
    layers.tags.draw(bulletPicture(bullet.isGrazed), advance(bullet, bullet.direction, BULLET.speed * lateBy), {
      scale: 1.3,
    });
}

function drawExtra(frame: Frame, world: Show, extra: Extra): void {
  const { layers, blend } = frame;
  const step = stepAt(frame, 9, extra.entersAt);
  const age = ageOf(world, extra, blend - 1);
  const size = clamp(Math.min(age, durationOf(waveNamed(extra.wave)) - age) / ENTRANCE_SECONDS, 0, 1);
  const squash = world.tick < extra.hurtAt + FLASH_TICKS ? 0.15 : 0;
  const at = placeOf(world, extra, blend - 1);
  const rotation = clamp((placeOf(world, extra, 4).x - at.x) / 70, -0.3, 0.3);
  layers.bugs.draw(extraPicture(kindOf(extra))(step)(isCharging(world, extra)), at, {
    scale: size * (1 + squash),
    scaleY: size * (1 - squash),
    rotation,
  });
}

/** Thin and flashing while it charges. */
function drawBeam(frame: Frame, beam: Beam): void {
  const { markings } = frame.layers;
  const floor = vec(beam.x, stage.bottom);
  if (frame.game.world.tick < beam.firesAt) {
    markings.line(beam, floor, 2 * BEAM.halfWidth, tintOf(GOLD), 0.12);
    markings.line(beam, floor, 7, tintOf(GOLD), 0.25 + 0.75 * pulse(frame, 3));
    return;
  }
  markings.line(beam, floor, 2 * BEAM.halfWidth + 14, tintOf(GOLD), 0.8);
  markings.line(beam, floor, 2 * BEAM.halfWidth - 10, 0xffffff);
}

function drawStar(frame: Frame, world: Show): void {
  const { layers, blend, captions, lettering } = frame;
  const { star, patience } = world.mode;
  const at = mix(star.previous, star.position, blend);
  const mood = moodOf(world.mode);
  const isWhite =
    world.tick < star.hitAt + ticks(0.2) || (isReeling(world) && !frame.isCalm && pulse(frame, 2.5) > 0.7);
  const art = isWhite
    ? STAR_FLASH
    : starPicture(star.persona.id)(mood)(world.tick < star.firedAt + FLASH_TICKS ? 1 : 0);
  drawGlow(layers.ground, SPOTLIGHT, at, 150, 0.3);
  layers.ground.draw(RING, at, { scale: (STAR.grazeRadius + 18) / RING.radius, alpha: 0.25 });
  layers.aims.draw(art, at, { rotation: (star.position.x - star.previous.x) * 0.02 });
  if (leadOf(world)) layers.tags.draw(HEART, at);
  if (mood !== "bored" || patience > 0.75 || world.setup.isDebut) return;
  captions.place(
    lettering.words(`Leaving in ${Math.ceil(patience * showTuning.mood.patienceSeconds)}`, BAD_NEWS),
    above(at, 130),
    { size: 1.2 },
  );
}

function drawBoss(frame: Frame, boss: Boss): void {
  const { layers, game, seconds } = frame;
  const { tick } = game.world;
  const size = Math.min(1, (tick - boss.arrivedAt) / ticks(0.6));
  for (const [index, { player, firesAt }] of boss.parts.entries()) {
    const rider = findSpider(game.world, player);
    if (!rider) continue;
    const at = add(shownAt(frame, rider), vec(0, 34));
    layers.markings.line(boss.position, at, 22 * size, tintOf(INK));
    layers.markings.line(boss.position, at, 14 * size, teamTint(rider.team));
    layers.bugs.draw(bossPartPicture(partKindAt(index)), at, { scale: size * (firesAt === null ? 1 : 1.18) });
  }
  const mood = boss.health <= 0 ? "beaten" : tick < boss.hurtAt + ticks(0.3) && tick % 60 < 20 ? "hurt" : "fierce";
  layers.homes.draw(bossPicture(mood), boss.position, {
    scale: 1.2 * size,
    rotation: frame.isCalm ? 0 : 0.05 * Math.sin(seconds * 2),
  });
}

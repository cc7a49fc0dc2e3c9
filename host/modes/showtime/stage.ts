import { clamp } from "../../../shared/math/scalar.ts";
import { add, advance, mix, vec } from "../../../shared/math/vec.ts";
import { partKindAt } from "../../../shared/modes/showtime/boss.ts";
import { moodOf } from "../../../shared/modes/showtime/mood.ts";
import { durationOf } from "../../../shared/modes/showtime/paths.ts";
import {
  type Beam,
  type Boss,
  isOnStage,
  isReeling,
  leadOf,
  type Show,
  type ShowGame,
  type WaveBug,
} from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { ageOf, isCharging, kindOf, placeOf } from "../../../shared/modes/showtime/wave-bugs.ts";
import { waveNamed } from "../../../shared/modes/showtime/waves.ts";
import { tempoOf } from "../../../shared/sim/casting.ts";
import { findSpider } from "../../../shared/sim/lookup.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { BAD_NEWS } from "../../view/cues.ts";
import { above, angleOf, type Frame, pulse, shownAt, stepAt } from "../../view/frame.ts";
import { drawGlow, SPOTLIGHT } from "../../view/looks/glows.ts";
import { RING } from "../../view/looks/marks.ts";
import { GOLD, INK, teamLook, teamTint, tintOf } from "../../view/paper/palette.ts";
import { picture } from "../../view/paper/picture.ts";
import { shape } from "../../view/paper/strokes.ts";
import { bossPartPicture, bossPicture } from "./art/boss.ts";
import { pickupPicture, STAR_FLASH, STAR_SHOT, starPicture } from "./art/star.ts";
import { bulletPicture, waveBugPicture } from "./art/troupe.ts";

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
  for (const bug of mode.waveBugs) if (isOnStage(world, bug)) drawWaveBug(frame, world, bug);
  for (const pickup of mode.pickups) layers.markings.draw(pickupPicture(pickup.kind), pickup, { scale: 1.25 });
  for (const shot of mode.starShots)
    layers.markings.draw(STAR_SHOT, advance(shot, shot.direction, STAR.shotSpeed * lateBy), {
      rotation: angleOf(shot.direction) + Math.PI / 2,
    });
  if (mode.boss) drawBoss(frame, mode.boss);
  drawStar(frame, world);
  for (const bullet of mode.bullets)
    layers.tags.draw(bulletPicture(bullet.isGrazed), advance(bullet, bullet.direction, BULLET.speed * lateBy), {
      scale: 1.3,
    });
}

function drawWaveBug(frame: Frame, world: Show, bug: WaveBug): void {
  const { layers, blend } = frame;
  const step = stepAt(frame, 9, bug.entersAt);
  const age = ageOf(world, bug, blend - 1);
  const size = clamp(Math.min(age, durationOf(waveNamed(bug.wave)) - age) / ENTRANCE_SECONDS, 0, 1);
  const squash = world.tick < bug.hurtAt + FLASH_TICKS ? 0.15 : 0;
  const at = placeOf(world, bug, blend - 1);
  const rotation = clamp((placeOf(world, bug, 4).x - at.x) / 70, -0.3, 0.3);
  layers.bugs.draw(waveBugPicture(kindOf(bug))(step)(isCharging(world, bug)), at, {
    scale: size * (1 + squash),
    scaleY: size * (1 - squash),
    rotation,
  });
}

/** A beam is thin and flashes while it charges. */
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
  if (mood !== "bored" || patience > 0.75 || world.mode.isDebut) return;
  captions.place(
    lettering.words(
      msg("showtime.field.leaving", { seconds: Math.ceil(patience * showTuning.mood.patienceSeconds) }),
      BAD_NEWS,
    ),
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
  layers.fixtures.draw(bossPicture(mood), boss.position, {
    scale: 1.2 * size,
    rotation: frame.isCalm ? 0 : 0.05 * Math.sin(seconds * 2),
  });
}

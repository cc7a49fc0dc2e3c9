import { pointIn } from "../../../shared/math/rect.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import { add, advance, mix, type Vec, vec } from "../../../shared/math/vec.ts";
import { partKindAt } from "../../../shared/modes/showtime/boss.ts";
import { moodOf } from "../../../shared/modes/showtime/mood.ts";
import { durationOf } from "../../../shared/modes/showtime/paths.ts";
import { ticksLeft } from "../../../shared/modes/showtime/results.ts";
import { troupeOf } from "../../../shared/modes/showtime/rides.ts";
import {
  type Beam,
  type Boss,
  directorOf,
  directorsOf,
  isOnEdge,
  isReeling,
  leadOf,
  type Show,
  type ShowGame,
  type Star,
  type WaveBug,
} from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { ageOf, isCharging, kindOf, placeOf } from "../../../shared/modes/showtime/wave-bugs.ts";
import { waveNamed } from "../../../shared/modes/showtime/waves.ts";
import { tempoOf } from "../../../shared/sim/casting.ts";
import { findSpider } from "../../../shared/sim/lookup.ts";
import { TICK_SECONDS, ticks } from "../../../shared/sim/tuning.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { msg } from "../../../shared/words/message.ts";
import { BAD_NEWS } from "../../view/cues.ts";
import { above, angleOf, type Frame, pulse, shownAt, stepAt } from "../../view/frame.ts";
import { drawGlow, LANTERN_GLOW, SPOTLIGHT } from "../../view/looks/glows.ts";
import { GOLD, INK, teamLook, teamTint, tintOf } from "../../view/paper/palette.ts";
import { picture } from "../../view/paper/picture.ts";
import { shape } from "../../view/paper/strokes.ts";
import { bossPartPicture, bossPicture } from "./art/boss.ts";
import { HEART_PLATE, heartPicture } from "./art/props.ts";
import { pickupPicture, STAR_FLASH, STAR_SHOT, starPicture } from "./art/star.ts";
import { BULLET_PICTURE, SPARK, waveBugPicture } from "./art/troupe.ts";
import { heartsFor } from "./hearts.ts";

const { stage, bullet: BULLET, beam: BEAM, star: STAR } = showTuning;
const FLASH_TICKS = ticks(0.08);
const ENTRANCE_SECONDS = 0.25;
const [STAR_SIZE, MOUNT_SIZE, TROUPE_SIZE] = [1.3, 1.35, 0.9];
/** A mount bucks for this long before it throws its rider. */
const BUCKING_TICKS = ticks(1.2);
const HEART_SPACING = 46;
const HEART = picture(36, 36, (pen) => {
  pen.scale(1.15, 1.15);
  shape(pen, teamLook("red").shape, "#fff", 2.5);
});

export function drawStage(frame: Frame, { world }: ShowGame): void {
  const { layers, blend } = frame;
  const { mode } = world;
  const lateBy = (blend - 1) * tempoOf(world);
  for (const beam of mode.beams) drawBeam(frame, beam);
  for (const spider of directorsOf(world)) drawReins(frame, world, spider);
  for (const bug of mode.waveBugs) drawWaveBug(frame, world, bug);
  for (const pickup of mode.pickups) layers.markings.draw(pickupPicture(pickup.kind), pickup, { scale: 1.25 });
  for (const shot of mode.starShots)
    layers.markings.draw(STAR_SHOT, advance(shot, shot.direction, STAR.shotSpeed * lateBy), {
      rotation: angleOf(shot.direction) + Math.PI / 2,
    });
  if (mode.boss) drawBoss(frame, world, mode.boss);
  drawStar(frame, world);
  drawCountdown(frame, world);
  for (const bullet of mode.bullets)
    layers.tags.draw(
      bullet.director === null ? SPARK : BULLET_PICTURE,
      advance(bullet, bullet.direction, BULLET.speed * lateBy),
      {
        scale: 1.3,
      },
    );
}

/** A wave is strung on its leader's colour for as long as it is led. */
function drawReins(frame: Frame, world: Show, spider: Spider): void {
  const places = troupeOf(world, spider).map((bug) => placeOf(world, bug, frame.blend - 1));
  for (const [index, place] of places.entries())
    frame.layers.ground.line(places[index - 1] ?? shownAt(frame, spider), place, 10, teamTint(spider.team));
}

function drawWaveBug(frame: Frame, world: Show, bug: WaveBug): void {
  const { layers, blend } = frame;
  const step = stepAt(frame, 9, bug.id);
  const age = ageOf(world, bug, blend - 1);
  const ride = world.mode.directors[bug.director]?.ride;
  const isMount = ride?.mount === bug.id;
  const secondsFromEitherEnd = Math.min(
    (world.tick - bug.hatchedAt) * TICK_SECONDS,
    durationOf(waveNamed(bug.wave)) - age,
  );
  const size = clamp(secondsFromEitherEnd / ENTRANCE_SECONDS, 0, 1) * (isMount ? MOUNT_SIZE : TROUPE_SIZE);
  const buck = isMount && ride.endsAt - world.tick < BUCKING_TICKS ? 0.7 * (pulse(frame, 5) - 0.5) : 0;
  const squash = world.tick < bug.hurtAt + FLASH_TICKS ? 0.15 : 0;
  const at = placeOf(world, bug, blend - 1);
  const rotation = clamp((placeOf(world, bug, 4).x - at.x) / 70, -0.3, 0.3) + buck;
  layers[isMount ? "aims" : "bugs"].draw(waveBugPicture(kindOf(bug))(step)(isCharging(world, bug)), at, {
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
  const isWhite = world.tick < star.hitAt + ticks(0.2);
  const alpha = isReeling(world) ? 0.5 + 0.5 * pulse(frame, 2.5) : 1;
  const art = isWhite
    ? STAR_FLASH
    : starPicture(star.persona.id)(mood)(world.tick < star.firedAt + FLASH_TICKS ? 1 : 0);
  if (isOnEdge(world.mode) && !world.mode.isDebut)
    drawGlow(layers.ground, LANTERN_GLOW, at, 230 + 30 * pulse(frame, star.lives === 1 ? 2.5 : 1), 0.65);
  else drawGlow(layers.ground, SPOTLIGHT, at, 170, 0.3);
  layers.aims.draw(art, at, { scale: STAR_SIZE, alpha, rotation: (star.position.x - star.previous.x) * 0.02 });
  drawHearts(frame, star, above(at, -125));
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

/** The last heart throbs, and the one that pollen is mending fills up. */
function drawHearts(frame: Frame, { lives, mending }: Star, middle: Vec): void {
  const { tags, aims } = frame.layers;
  aims.draw(HEART_PLATE, middle);
  for (const [place, kind] of heartsFor(lives).entries()) {
    const at = add(middle, vec((place - (STAR.lives - 1) / 2) * HEART_SPACING, 0));
    tags.draw(heartPicture(kind), at, { scale: lives === 1 && place === 0 ? 1.2 + 0.5 * pulse(frame, 2.5) : 1.05 });
    if (place === lives && mending > 0) tags.draw(heartPicture("mending"), at, { scale: 0.3 + 0.7 * mending });
  }
}

function drawCountdown({ captions, lettering }: Frame, world: Show): void {
  const seconds = Math.ceil(ticksLeft(world) * TICK_SECONDS);
  if (world.mode.isDebut || seconds > showTuning.curtain.warningSeconds) return;
  captions.place(lettering.words(msg("showtime.field.curtain", { seconds }), BAD_NEWS), pointIn(stage, 0.5, -0.12), {
    size: 2.2,
  });
}

function drawBoss(frame: Frame, world: Show, boss: Boss): void {
  const { layers, seconds } = frame;
  const { tick } = world;
  const size = Math.min(1, (tick - boss.arrivedAt) / ticks(0.6));
  for (const [index, { player }] of boss.parts.entries()) {
    const rider = findSpider(world, player);
    if (!rider) continue;
    const { firesAt } = directorOf(world, rider);
    const at = add(shownAt(frame, rider), vec(0, 34));
    layers.markings.line(boss.position, at, 22 * size, tintOf(INK));
    layers.markings.line(boss.position, at, 14 * size, teamTint(rider.team));
    layers.bugs.draw(bossPartPicture(partKindAt(index)), at, { scale: size * (firesAt === null ? 1 : 1.18) });
  }
  const mood = boss.health <= 0 ? "beaten" : tick < boss.hurtAt + ticks(0.3) && tick % 60 < 20 ? "hurt" : "fierce";
  const swelling = clamp(1 - (boss.firesAt - tick) / ticks(showTuning.boss.sparkSeconds.first), 0, 1);
  for (const spark of boss.sparks)
    layers.tags.draw(SPARK, spark, { scale: 1.6 * swelling, rotation: frame.isCalm ? 0 : 6 * seconds });
  layers.fixtures.draw(bossPicture(mood), boss.position, {
    scale: 1.2 * size,
    rotation: frame.isCalm ? 0 : 0.05 * Math.sin(seconds * 2),
  });
}

// Draws the sparks, the dust of a dash, and whoever has just been popped.

import { TURN } from "../../../shared/math/angle.ts";
import { clamp, lerp } from "../../../shared/math/scalar.ts";
import { add, advance, mix, scale, type Vec, vec } from "../../../shared/math/vec.ts";
import { flareOf } from "../../../shared/modes/hot-spark/passing.ts";
import { isDashing } from "../../../shared/modes/hot-spark/running.ts";
import { burntShare, isLastRound, type Spark, type SparkGame, sparkOf } from "../../../shared/modes/hot-spark/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { above, type Frame, fadeSince, pulse, shownAt, topOfHead } from "../../view/frame.ts";
import { INK, tintOf } from "../../view/paper/palette.ts";
import { BALL, charred, FIZZ, MENACE, PUFF } from "./art.ts";

export const SMOKE = 0x8f8796;
const CORD = 0xf3dfae;
const FUSE = { length: 120, pieces: 8 };
const CHARRED_SECONDS = 2.2;
const TOSS = { height: 70, seconds: 0.25 };

export function drawSparks(frame: Frame, game: SparkGame): void {
  const { world } = game;
  for (const spider of world.spiders) {
    const [spark, poppedAt] = [sparkOf(world, spider), world.mode.poppedAt[spider.player]];
    if (isDashing(world, spider)) drawTrail(frame, spider, 0.55, 0xffffff);
    if (poppedAt !== undefined) drawCharred(frame, spider, fadeSince(frame, poppedAt, CHARRED_SECONDS));
    if (spark) drawSpark(frame, game, spark, spider);
  }
}

function drawTrail(frame: Frame, spider: Spider, size: number, tint: number): void {
  for (const step of [1, 2, 3])
    frame.layers.fixtures.draw(PUFF, advance(shownAt(frame, spider), spider.facing, -(30 + 55 * size * step)), {
      scale: size * (1.15 - 0.22 * step) * frame.creatureScale,
      rotation: step + 4 * frame.seconds,
      tint,
    });
}

function drawCharred(frame: Frame, spider: Spider, left: number): void {
  if (left === 0) return;
  const { layers, creatureScale, seconds, isCalm } = frame;
  const at = shownAt(frame, spider);
  const isFlying = spider.locomotion.kind === "jumping";
  const rotation = isCalm ? 0 : isFlying ? 3 * TURN * seconds : 0.2 * Math.sin(9 * seconds);
  if (isFlying) drawTrail(frame, spider, 1.2, SMOKE);
  layers.tags.draw(charred(spider.team), at, {
    scale: 1.2 * creatureScale,
    rotation,
    alpha: Math.min(1, 10 * left),
  });
}

function drawSpark(frame: Frame, { world }: SparkGame, spark: Spark, holder: Spider): void {
  const { layers, creatureScale, blend, seconds, isCalm } = frame;
  const burnt = burntShare(world);
  const throb = pulse(frame, burnt > 0.65 ? 2.8 : 1.2);
  const size = creatureScale * (isLastRound(world) ? 1.2 : 0.9) * (1 + burnt * (0.25 + 0.15 * throb));
  const body = shownAt(frame, holder);
  const { top, right } = world.web.frame;
  const side = body.x > right - FUSE.length * 2 * size ? -1 : 1;
  const overhead = above(body, topOfHead(frame, holder) + 30 * size);
  // Near the top it is carried to one side, or the bar would hide its fuse.
  const lowered = Math.max(0, top + 40 * size - overhead.y);
  const inHand = add(overhead, vec(side * Math.min(4 * lowered, 80 * size), lowered));
  const flightTicks = spark.from ? ticks(TOSS.seconds) : spark.readyAt - spark.thrownAt;
  const flown = clamp((world.tick + blend - spark.thrownAt) / flightTicks, 0, 1);
  const at = spark.from
    ? above(mix(above(spark.from, body.y - inHand.y), inHand, flown), TOSS.height * Math.sin(flown * Math.PI))
    : mix(vec(inHand.x, 0), inHand, flown * flown);
  const flare = lerp(0.9, 1.3, flareOf(world, spark));
  layers.fixtures.draw(MENACE, body, {
    scale: flare * creatureScale * (0.95 + 0.1 * throb),
    rotation: isCalm ? 0 : seconds,
  });
  const tip = drawFuse(frame, at, size, side, 1 - burnt);
  layers.tags.draw(BALL, at, { scale: side * size, scaleY: size });
  layers.tags.draw(FIZZ, tip, { scale: size * (0.8 + 0.25 * throb), rotation: isCalm ? 0 : 9 * seconds });
}

/** Returns its burning end. */
function drawFuse({ layers }: Frame, ball: Vec, size: number, side: number, left: number): Vec {
  const pointAt = (piece: number): Vec => {
    const share = (left * piece) / FUSE.pieces;
    const { x, y } = add(BALL.neck, vec(FUSE.length * share, 30 * share - 16 * Math.sin(share * TURN)));
    return add(ball, scale(vec(side * x, y), size));
  };
  for (const [width, tint] of [
    [13, tintOf(INK)],
    [7, CORD],
  ] as const)
    for (let piece = 0; piece < FUSE.pieces; piece++)
      layers.tags.line(pointAt(piece), pointAt(piece + 1.15), width * size, tint);
  return pointAt(FUSE.pieces);
}

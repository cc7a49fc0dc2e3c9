// Slight motion. Every position follows from the time alone, so there is no state to keep.

import { TURN } from "../../../shared/math/angle.ts";
import { createRandom, nextRandom } from "../../../shared/math/random.ts";
import { grown, pointIn } from "../../../shared/math/rect.ts";
import { lerp } from "../../../shared/math/scalar.ts";
import { type Picture, picture } from "../paper/picture.ts";
import type { AmbienceLayer } from "./scene.ts";
import { cut } from "./shapes.ts";

const CLOUD = picture(230, 96, (pen) =>
  cut(
    pen,
    "M-88 36A21 21 0 0 1-84-6A29 29 0 0 1-42-20A42 42 0 0 1 34-14A27 27 0 0 1 74 2A18 18 0 1 1 86 36Z",
    "#fff",
    6,
    "#ffffff66",
  ),
);

/** One pass of something that appears, moves and fades. */
interface Life {
  /** From 0 to 1. */
  readonly age: number;
  /** 0 at birth and death, and 1 for most of the time between. */
  readonly presence: number;
  /** Shares that are drawn anew for each pass. */
  readonly x: number;
  readonly y: number;
  readonly index: number;
}

/** `count` things at evenly staggered ages, each living `lifetime` seconds. */
export function lives({ seconds }: AmbienceLayer, count: number, lifetime: number): Life[] {
  return Array.from({ length: count }, (_, index) => {
    const passes = seconds / lifetime + (index + 0.5) / count;
    const random = createRandom(Math.floor(passes) * count + index + lifetime * 1000);
    const age = passes % 1;
    const presence = Math.min(1, 6 * age, 6 * (1 - age));
    return { age, presence, x: nextRandom(random), y: nextRandom(random), index };
  });
}

/** Clouds cross the top of the frame, no lower than `floor`, a share of it. */
export function driftClouds(air: AmbienceLayer, floor: number, alpha: number): void {
  const { left, right } = grown(air.frame, -130);
  for (const { age, presence, index, x } of lives(air, 4, 220)) {
    const { y } = pointIn(air.frame, 0, lerp(0.09, floor, ((index * 3) % 5) / 4));
    air.draw(CLOUD, { x: lerp(left, right, age), y }, { scale: 0.8 + 0.45 * x, alpha: alpha * presence });
  }
}

/** Leaves or petals. They are faint, so that nobody chases one for a bug. */
export function flutterDown(air: AmbienceLayer, art: Picture, count: number): void {
  for (const { age, presence, x, y } of lives(air, count, 24)) {
    const swing = Math.sin((age * 4 + y) * TURN);
    const at = pointIn(air.frame, 0.03 + 0.84 * x + 0.1 * age + 0.012 * swing, age);
    air.draw(art, at, { scale: 0.8 + 0.4 * y, rotation: y * TURN - swing * 0.7, alpha: 0.4 * presence });
  }
}

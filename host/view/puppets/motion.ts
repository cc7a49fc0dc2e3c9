// Easing that comes out the same, and stays stable, at any frame rate.
import { TURN } from "../../../shared/math/angle.ts";
import { lerp } from "../../../shared/math/scalar.ts";

const SPRING = { stiffness: 170, damping: 9, longestStep: 1 / 50 };
const BLINK = { everySeconds: 3.7, seconds: 0.13 };

/** Closes about two thirds of the gap in `1 / rate` seconds. */
export const ease = (from: number, to: number, rate: number, elapsed: number): number =>
  lerp(from, to, 1 - Math.exp(-rate * elapsed));

/** The shorter way round. */
export const turnBetween = (from: number, to: number): number => to - from - TURN * Math.round((to - from) / TURN);

export const wave = (seconds: number, hertz: number, phase = 0): number => Math.sin(seconds * hertz * TURN + phase);

export const isBlinking = (seconds: number): boolean => seconds % BLINK.everySeconds < BLINK.seconds;

/** Overshoots, and comes to rest. */
export class Spring {
  private velocity = 0;

  constructor(public value = 0) {}

  pullTo(target: number, elapsed: number): number {
    for (let left = elapsed; left > 0; left -= SPRING.longestStep) {
      const step = Math.min(left, SPRING.longestStep);
      this.velocity += ((target - this.value) * SPRING.stiffness - this.velocity * SPRING.damping) * step;
      this.value += this.velocity * step;
    }
    return this.value;
  }
}

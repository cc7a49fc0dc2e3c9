import { clamp } from "../../shared/math/scalar.ts";
import { type Vec, vec } from "../../shared/math/vec.ts";
import type { Layer } from "./layer.ts";
import { INK, tintOf } from "./paper/palette.ts";
import { memoize, picture } from "./paper/picture.ts";
import { oval, stroke } from "./paper/strokes.ts";

/** A bar that looked empty would not be taken for one. */
const LEAST_SHOWN = 0.12;
const STEPS = 24;
const DIAL_RADIUS = 54;
const DIAL_SIZE = DIAL_RADIUS * 2 + 20;

/** White, to be tinted. */
const arc = memoize((filledSteps: number) =>
  picture(DIAL_SIZE, DIAL_SIZE, (pen) => {
    const path = new Path2D();
    path.arc(0, 0, DIAL_RADIUS, -Math.PI / 2, Math.PI * ((2 * filledSteps) / STEPS - 0.5));
    stroke(pen, path, "#fff", 8);
  }),
);
const TRACK = picture(DIAL_SIZE, DIAL_SIZE, (pen) => stroke(pen, oval(0, 0, DIAL_RADIUS), INK, 14));

/** A ring that fills clockwise. */
export function drawDial(layer: Layer, at: Vec, radius: number, share: number, tint: number): void {
  const filled = Math.ceil(Math.min(1, share) * STEPS);
  const scale = radius / DIAL_RADIUS;
  layer.draw(TRACK, at, { scale });
  if (filled > 0) layer.draw(arc(filled), at, { scale, tint });
}

export function drawBar(layer: Layer, middle: Vec, width: number, share: number, tint: number): void {
  const at = (offset: number): Vec => vec(middle.x + offset, middle.y);
  layer.line(at(-width / 2 - 8), at(width / 2 + 8), 28, 0xffffff);
  layer.line(at(-width / 2 - 4), at(width / 2 + 4), 20, tintOf(INK));
  layer.line(at(-width / 2), at(width * (clamp(share, LEAST_SHOWN, 1) - 0.5)), 12, tint);
}

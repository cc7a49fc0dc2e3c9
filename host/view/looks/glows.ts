// Soft discs of light and shade.
import { type Vec, vec } from "../../../shared/math/vec.ts";
import type { Layer } from "../layer.ts";
import { INK } from "../paper/palette.ts";
import { type Picture, picture } from "../paper/picture.ts";

const HAZE_RADIUS = 24;

const haze = (colour: string, solidShare: number): Picture =>
  picture(2 * HAZE_RADIUS, 2 * HAZE_RADIUS, (pen) => {
    const fade = pen.createRadialGradient(0, 0, HAZE_RADIUS * solidShare, 0, 0, HAZE_RADIUS);
    fade.addColorStop(0, colour);
    fade.addColorStop(1, `${colour}00`);
    pen.fillStyle = fade;
    pen.fillRect(-HAZE_RADIUS, -HAZE_RADIUS, 2 * HAZE_RADIUS, 2 * HAZE_RADIUS);
  });

export const MORSEL_GLOW = haze("#fff8cf", 0.45);
const SHADE = haze(INK, 0.55);
export const LANTERN_GLOW = haze("#fbff9e", 0.3);

/** `height` is 0 on the web and 1 in the air. */
export function drawShadow(layer: Layer, at: Vec, radius: number, height: number, alpha: number): void {
  layer.draw(SHADE, vec(at.x + 4 + 12 * height, at.y + 7 + 24 * height), {
    scale: (radius * (1.2 - 0.2 * height)) / HAZE_RADIUS,
    alpha: alpha * (0.28 - 0.07 * height),
  });
}

export function drawGlow(layer: Layer, glow: Picture, at: Vec, radius: number, alpha: number): void {
  layer.draw(glow, at, { scale: radius / HAZE_RADIUS, alpha });
}

// What any creature may have about it.
import { type Vec, vec } from "../../../shared/math/vec.ts";
import type { Layer } from "../layer.ts";
import { INK } from "../looks/palette.ts";
import { cord, group, line, pieceOf } from "../looks/species/cutouts.ts";
import { type Picture, picture } from "../picture.ts";

const HAZE_RADIUS = 24;

const haze = (colour: string, solidShare: number): Picture =>
  picture(2 * HAZE_RADIUS, 2 * HAZE_RADIUS, (pen) => {
    const fade = pen.createRadialGradient(0, 0, HAZE_RADIUS * solidShare, 0, 0, HAZE_RADIUS);
    fade.addColorStop(0, colour);
    fade.addColorStop(1, `${colour}00`);
    pen.fillStyle = fade;
    pen.fillRect(-HAZE_RADIUS, -HAZE_RADIUS, 2 * HAZE_RADIUS, 2 * HAZE_RADIUS);
  });

const SHADOW = haze(INK, 0.55);
const GLOW = haze("#fbff9e", 0.3);

/** `height` is 0 on the web and 1 in the air. */
export function drawShadow(layer: Layer, at: Vec, radius: number, height: number, alpha: number): void {
  layer.draw(SHADOW, vec(at.x + 4 + 12 * height, at.y + 7 + 24 * height), {
    scale: (radius * (1.2 - 0.2 * height)) / HAZE_RADIUS,
    alpha: alpha * (0.28 - 0.07 * height),
  });
}

export function drawGlow(layer: Layer, at: Vec, radius: number, alpha: number): void {
  layer.draw(GLOW, at, { scale: radius / HAZE_RADIUS, alpha });
}

/** Turns of silk round a body that faces right. They leave the head bare, and colour showing between them. */
export const WRAP = pieceOf(
  group(
    line("M-17 15L-24 25M-5 -19L-2 -29", 2, "#fff"),
    cord("M-19 -13Q-22 2 -15 16", 3.4, "#fff"),
    cord("M-5 -19Q-3 0 -9 19", 3.4, "#fff"),
    cord("M-14 -17Q-2 -4 3 17", 3.4, "#fff"),
  ),
);

// What any creature may have about it.
import { type Vec, vec } from "../../../shared/math/vec.ts";
import type { Layer } from "../layer.ts";
import { INK } from "../looks/palette.ts";
import { type Cutout, group, line, patch, pieceOf } from "../looks/species/cutouts.ts";
import { egg } from "../looks/species/outlines.ts";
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
export const LANTERN_GLOW = haze("#fbff9e", 0.3);
export const SPOTLIGHT = haze("#ffffff", 0.62);

/** `height` is 0 on the web and 1 in the air. */
export function drawShadow(layer: Layer, at: Vec, radius: number, height: number, alpha: number): void {
  layer.draw(SHADOW, vec(at.x + 4 + 12 * height, at.y + 7 + 24 * height), {
    scale: (radius * (1.2 - 0.2 * height)) / HAZE_RADIUS,
    alpha: alpha * (0.28 - 0.07 * height),
  });
}

export function drawGlow(layer: Layer, glow: Picture, at: Vec, radius: number, alpha: number): void {
  layer.draw(glow, at, { scale: radius / HAZE_RADIUS, alpha });
}

const thread = (path: string): Cutout => group(line(path, 5), line(path, 2.8, "#fff"));

/** Turns of silk round a body that faces right. They leave the head bare, and colour showing between them. */
export const WRAP = pieceOf(
  group(
    patch(egg(-8, 0, 13, 19), "#ffffff48"),
    thread("M-19 -12Q-20 4 -13 17"),
    thread("M-7 -19Q-7 -2 -12 17"),
    thread("M-6 -19Q3 -2 2 16"),
  ),
);

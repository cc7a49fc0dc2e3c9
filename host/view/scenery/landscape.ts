// The far parts of scenes that are seen from the side.

import { TURN } from "../../../shared/math/angle.ts";
import { between } from "../../../shared/math/random.ts";
import { grown, pointIn } from "../../../shared/math/rect.ts";
import { type Vec, vec } from "../../../shared/math/vec.ts";
import { oval } from "../paper/strokes.ts";
import { across, nudged } from "./layout.ts";
import type { SceneCanvas } from "./scene.ts";
import { box, cut, fill, puff } from "./shapes.ts";

/** The height of the land at any `x`. */
export type Skyline = (x: number) => number;

/** A rolling line, `share` of the way down the frame. */
export function skyline({ random, frame }: SceneCanvas, share: number, swell: number, wavelength: number): Skyline {
  const { y } = pointIn(frame, 0, share);
  const phase = between(random, [0, TURN]);
  return (x) => {
    const angle = phase + ((x - frame.left) / wavelength) * TURN;
    return y + swell * (Math.sin(angle) + 0.3 * Math.sin(angle * 1.9 + phase));
  };
}

export const onSkyline = ({ field }: SceneCanvas, line: Skyline, spacing: number): Vec[] =>
  across(grown(field, 20), 0, spacing).map(({ x }) => vec(x, line(x)));

/** All that is below a line. */
export function landBelow(canvas: SceneCanvas, line: Skyline): Path2D {
  const path = new Path2D();
  for (const { x, y } of onSkyline(canvas, line, 20)) path.lineTo(x, y);
  path.lineTo(canvas.field.right + 20, canvas.field.bottom + 20);
  path.lineTo(canvas.field.left - 20, canvas.field.bottom + 20);
  return path;
}

/** A sheet of land, with a thin shadow on the sheet behind it. */
export function paintLand(canvas: SceneCanvas, line: Skyline, colour: string): void {
  cut(canvas.pen, landBelow(canvas, line), colour, -6, "#3b24330f");
}

/** Waved strips of paper, from the zenith down to `horizon`, a share of the frame. */
export function paintSky(canvas: SceneCanvas, colours: readonly string[], horizon: number): void {
  colours.forEach((colour, index) => {
    const top = skyline(canvas, (horizon * index) / colours.length, 14, 1100);
    fill(canvas.pen, index === 0 ? box(canvas.field) : landBelow(canvas, top), colour);
  });
}

export function paintSun({ pen }: SceneCanvas, { x, y }: Vec, radius: number, colour: string): void {
  for (const halo of [2.3, 1.8, 1.35]) fill(pen, oval(x, y, radius * halo), `${colour}26`);
  fill(pen, oval(x, y, radius), colour);
}

/** A row of bushes along a line. */
export function paintHedge(canvas: SceneCanvas, line: Skyline, radius: number, colours: readonly string[]): void {
  const { pen, random } = canvas;
  for (const colour of colours) {
    for (const at of onSkyline(canvas, line, radius * between(random, [1.7, 2.6]))) {
      const size = radius * between(random, [0.75, 1.2]);
      cut(pen, puff(random, nudged(random, at, radius * 0.3), size * 1.25, size), colour, -4, "#3b24330d");
    }
  }
}

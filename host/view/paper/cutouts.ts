// The bits of paper that creatures are made of. Each knows its bounds, so no look has to state a size.
import type { Rect } from "../../../shared/math/rect.ts";
import { type Vec, vec } from "../../../shared/math/vec.ts";
import { boundsOf, egg, pointsOf } from "./outlines.ts";
import { INK } from "./palette.ts";
import { type Pen, type Picture, picture } from "./picture.ts";
import { bothSides, shape, stroke } from "./strokes.ts";

const OUTLINE = 2.5;
const SHADE = `${INK}30`;
const SHINE = "#ffffff58";

export interface Cutout {
  readonly bounds: Rect;
  paint(pen: Pen): void;
}

/** A picture that is no larger than its paint, and where its middle lies. */
export interface Piece {
  readonly art: Picture;
  readonly centre: Vec;
}

const along = (path: string, margin: number, paint: (pen: Pen) => void): Cutout => ({
  bounds: boundsOf(pointsOf(path), margin),
  paint,
});

/** Fills the crescent that a figure leaves bare when it is moved. */
function paintCrescent(pen: Pen, figure: Path2D, x: number, y: number, colour: string): void {
  const outside = new Path2D("M-99-99H99V99H-99Z");
  outside.addPath(figure, { e: x, f: y });
  pen.fillStyle = colour;
  pen.fill(outside, "evenodd");
}

/** An outlined shape in three tones. Its markings are trimmed to it. */
export function cut(path: string, colour: string, ...markings: Cutout[]): Cutout {
  const bounds = boundsOf(pointsOf(path), OUTLINE);
  const depth = 0.15 * Math.min(bounds.right - bounds.left, bounds.bottom - bounds.top);
  return {
    bounds,
    paint(pen) {
      const figure = new Path2D(path);
      shape(pen, figure, colour, 0);
      pen.save();
      pen.clip(figure);
      for (const marking of markings) marking.paint(pen);
      paintCrescent(pen, figure, depth * 0.5, -depth, SHADE);
      paintCrescent(pen, figure, -depth * 0.3, depth * 0.7, SHINE);
      pen.restore();
      stroke(pen, figure, INK, OUTLINE);
    },
  };
}

export const ball = (x: number, y: number, radius: number, colour: string, ...markings: Cutout[]): Cutout =>
  cut(egg(x, y, radius), colour, ...markings);

export const patch = (path: string, colour: string, outline = 0): Cutout =>
  along(path, outline + 1, (pen) => shape(pen, path, colour, outline));

export const spot = (x: number, y: number, radius: number, colour = INK): Cutout => patch(egg(x, y, radius), colour);

export const line = (path: string, width = OUTLINE, colour = INK): Cutout =>
  along(path, width, (pen) => stroke(pen, path, colour, width));

/** A coloured line with an outline. */
export const cord = (path: string, width: number, colour: string): Cutout =>
  group(line(path, width + 4), line(path, width, colour));

/** Curved stripes across a body, as markings. */
export const bands = (xs: readonly number[], width: number, colour = INK): Cutout =>
  line(xs.map((x) => `M${x + 4} -24Q${x - 5} 0 ${x + 4} 24`).join(""), width, colour);

/** A clear wing, with a vein. */
export const glass = (path: string, vein: string, colour = "#e6f8ffd8"): Cutout =>
  group(patch(path, colour, 2), line(vein, 1.2, `${INK}60`));

export function group(...cutouts: Cutout[]): Cutout {
  const corners = cutouts.flatMap(({ bounds }) => [vec(bounds.left, bounds.top), vec(bounds.right, bounds.bottom)]);
  return {
    bounds: boundsOf(corners, 0),
    paint(pen) {
      for (const cutout of cutouts) cutout.paint(pen);
    },
  };
}

/** On both sides of the x axis. */
export function pair(...cutouts: Cutout[]): Cutout {
  const { bounds, paint } = group(...cutouts);
  const reach = Math.max(bounds.bottom, -bounds.top);
  return { bounds: { ...bounds, top: -reach, bottom: reach }, paint: (pen) => bothSides(pen, () => paint(pen)) };
}

/** `centre` is measured from `pivot`. */
export function pieceOf({ bounds: { left, top, right, bottom }, paint }: Cutout, pivot = vec(0, 0)): Piece {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return {
    centre: vec(x - pivot.x, y - pivot.y),
    art: picture(right - left, bottom - top, (pen) => {
      pen.translate(-x, -y);
      paint(pen);
    }),
  };
}

import type { Shape } from "../../../shared/art/shape.ts";
import { TURN } from "../../../shared/math/angle.ts";
import { type Vec, ZERO } from "../../../shared/math/vec.ts";
import { INK } from "./palette.ts";
import type { Pen, Picture } from "./picture.ts";

const OUTLINE = 3;

/** Fills an SVG path, and outlines it. */
export function shape(pen: Pen, path: string | Path2D, fill: string, outline = OUTLINE): void {
  const figure = typeof path === "string" ? new Path2D(path) : path;
  pen.fillStyle = fill;
  pen.fill(figure);
  if (outline > 0) stroke(pen, figure, INK, outline);
}

export function stroke(pen: Pen, path: string | Path2D, colour = INK, width = OUTLINE): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(typeof path === "string" ? new Path2D(path) : path);
}

export function paintShapes(pen: Pen, shapes: readonly Shape[]): void {
  for (const { path, fill, stroke: colour, width, place } of shapes) {
    const figure = new Path2D(path);
    placed(pen, place ?? ZERO, place ? { size: place.size, turn: (place.degrees * TURN) / 360 } : {}, () => {
      if (fill) shape(pen, figure, fill, 0);
      if (width > 0) stroke(pen, figure, colour, width);
    });
  }
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX, rotation = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, rotation, 0, TURN);
  return path;
}

export function starburst(points: number, outer: number, inner: number): Path2D {
  const path = new Path2D();
  for (let corner = 0; corner < points * 2; corner++) {
    const radius = corner % 2 === 0 ? outer : inner;
    path.lineTo(radius * Math.sin((corner * Math.PI) / points), -radius * Math.cos((corner * Math.PI) / points));
  }
  path.closePath();
  return path;
}

/** Paints one side of a creature that faces right, and then the other. */
export function bothSides(pen: Pen, paintSide: () => void): void {
  for (const side of [1, -1]) {
    pen.save();
    pen.scale(1, side);
    paintSide();
    pen.restore();
  }
}

export interface Pose {
  readonly size?: number;
  readonly turn?: number;
  /** -1 for a mirror image. */
  readonly facing?: number;
}

export function placed(pen: Pen, at: Vec, { size = 1, turn = 0, facing = 1 }: Pose, paint: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(size * facing, size);
  pen.rotate(turn);
  paint();
  pen.restore();
}

export const put = (pen: Pen, art: Picture, x: number, y = 0, size = 1): void =>
  placed(pen, { x, y }, { size }, () => art.paint(pen));

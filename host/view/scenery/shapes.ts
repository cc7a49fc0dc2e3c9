// The shapes that scenery is cut from, and how they are laid on each other.
import { TURN } from "../../../shared/math/angle.ts";
import { between, type Random } from "../../../shared/math/random.ts";
import { heightOf, type Rect, widthOf } from "../../../shared/math/rect.ts";
import { mix, type Vec, vec } from "../../../shared/math/vec.ts";
import { INK } from "../paper/palette.ts";
import type { Pen } from "../paper/picture.ts";
import { shape } from "../paper/strokes.ts";

export const SHADE = `${INK}24`;
export const LIGHT = "#fff6e033";

export const fill = (pen: Pen, path: string | Path2D, colour: string): void => shape(pen, path, colour, 0);

/** Fills a shape over its own shadow. The sun is at the top left, however the pen is turned. */
export function cut(pen: Pen, path: string | Path2D, colour: string, lift = 5, shade = SHADE): void {
  const turned = pen.getTransform();
  const drop = lift * Math.hypot(turned.a, turned.b);
  pen.setTransform(new DOMMatrix().translate(drop * 0.6, drop).multiply(turned));
  fill(pen, path, shade);
  pen.setTransform(turned);
  fill(pen, path, colour);
}

export function clipped(pen: Pen, path: Path2D, paint: () => void): void {
  pen.save();
  pen.clip(path);
  paint();
  pen.restore();
}

export function slab(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  const [right, bottom] = [x + width, y + height];
  const corner = Math.min(radius, Math.abs(width) / 2, Math.abs(height) / 2);
  path.moveTo(x + width / 2, y);
  path.arcTo(right, y, right, bottom, corner);
  path.arcTo(right, bottom, x, bottom, corner);
  path.arcTo(x, bottom, x, y, corner);
  path.arcTo(x, y, right, y, corner);
  path.closePath();
  return path;
}

export const box = (rect: Rect, radius = 0): Path2D => slab(rect.left, rect.top, widthOf(rect), heightOf(rect), radius);

/** A closed curve that rounds off every corner of a polygon. */
export function rounded(corners: readonly Vec[]): Path2D {
  const path = new Path2D();
  corners.forEach((corner, index) => {
    const start = mix(corners[(index || corners.length) - 1] ?? corner, corner, 0.5);
    const end = mix(corner, corners[(index + 1) % corners.length] ?? corner, 0.5);
    path.lineTo(start.x, start.y);
    path.quadraticCurveTo(corner.x, corner.y, end.x, end.y);
  });
  path.closePath();
  return path;
}

const onOval = (centre: Vec, radiusX: number, radiusY: number, share: number, reach: number): Vec =>
  vec(centre.x + radiusX * reach * Math.cos(share * TURN), centre.y + radiusY * reach * Math.sin(share * TURN));

/** An uneven oval, as of a stone. */
export function blob(random: Random, centre: Vec, radiusX: number, radiusY = radiusX): Path2D {
  const corners = 7;
  const start = between(random, [0, 1]);
  return rounded(
    Array.from({ length: corners }, (_, index) =>
      onOval(centre, radiusX, radiusY, start + index / corners, between(random, [0.95, 1.25])),
    ),
  );
}

/** A scalloped oval, as of a bush or a cloud. */
export function puff(random: Random, centre: Vec, radiusX: number, radiusY = radiusX, lobes = 9): Path2D {
  const path = new Path2D();
  const start = between(random, [0, 1]);
  const at = (lobe: number, reach: number): Vec => onOval(centre, radiusX, radiusY, start + lobe / lobes, reach);
  path.moveTo(at(0, 0.85).x, at(0, 0.85).y);
  for (let lobe = 0; lobe < lobes; lobe++) {
    const bulge = 0.85 + between(random, [1.7, 2.6]) / lobes;
    const [out, back, end] = [at(lobe + 0.08, bulge), at(lobe + 0.92, bulge), at(lobe + 1, 0.85)];
    path.bezierCurveTo(out.x, out.y, back.x, back.y, end.x, end.y);
  }
  path.closePath();
  return path;
}

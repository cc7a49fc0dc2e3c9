// Cutouts put together as whole pictures, most of which stand upright and face the room.
import { TURN } from "../../../shared/math/angle.ts";
import { vec } from "../../../shared/math/vec.ts";
import { type Cutout, cut, group, line, spot } from "./cutouts.ts";
import { type Expression, eyesOf, type Face } from "./faces.ts";
import { boundsOf, whole } from "./outlines.ts";
import { type Picture, picture } from "./picture.ts";
import { oval, type Pose, placed, shape, starburst } from "./strokes.ts";

/** Keeps the origin in the middle, and is as large as the paint needs. */
export function pictureOf(...cutouts: Cutout[]): Picture {
  const { bounds, paint } = group(...cutouts);
  const across = (from: number, to: number): number => 2 * Math.ceil(Math.max(-from, to));
  return picture(across(bounds.left, bounds.right), across(bounds.top, bounds.bottom), paint);
}

/** `cut` shades only within 99 of the origin, so large things are cut small and enlarged here. */
export function posed(pose: Pose & { readonly x?: number; readonly y?: number }, ...cutouts: Cutout[]): Cutout {
  const { x = 0, y = 0, size = 1, turn = 0, facing = 1 } = pose;
  const { bounds, paint } = group(...cutouts);
  const [cos, sin] = [size * Math.cos(turn), size * Math.sin(turn)];
  const corners = [bounds.left, bounds.right].flatMap((u) =>
    [bounds.top, bounds.bottom].map((v) => vec(x + facing * (u * cos - v * sin), y + u * sin + v * cos)),
  );
  return { bounds: boundsOf(corners, 0), paint: (pen) => placed(pen, vec(x, y), pose, () => paint(pen)) };
}

/** On both sides of the y axis. */
export const mirrored = (...cutouts: Cutout[]): Cutout => group(...cutouts, posed({ facing: -1 }, ...cutouts));

const transposed = (path: string): string => path.replace(/(-?[\d.]+) (-?[\d.]+)/g, "$2 $1");

/** A whole outline from one half of it, which starts and ends on the y axis. */
export const symmetric = (half: string): string => transposed(whole(transposed(half)));

export const plank = (left: number, top: number, right: number, bottom: number, corner = 3): string =>
  `M${left + corner} ${top}L${right - corner} ${top}Q${right} ${top} ${right} ${top + corner}` +
  `L${right} ${bottom - corner}Q${right} ${bottom} ${right - corner} ${bottom}` +
  `L${left + corner} ${bottom}Q${left} ${bottom} ${left} ${bottom - corner}` +
  `L${left} ${top + corner}Q${left} ${top} ${left + corner} ${top}Z`;

const around = (radius: number, paint: Cutout["paint"]): Cutout => ({ bounds: boundsOf([vec(0, 0)], radius), paint });

export const spikes = (points: number, outer: number, inner: number, colour: string, outline = 2.5): Cutout =>
  around(outer + outline, (pen) => shape(pen, starburst(points, outer, inner), colour, outline));

export const twinkle = (x: number, y: number, radius: number, colour = "#fff"): Cutout =>
  posed({ x, y }, spikes(4, radius, radius * 0.32, colour, 0));

/** Solid out to `core`, and gone at `radius`. The colour has six digits. */
export const glow = (core: number, radius: number, colour: string): Cutout =>
  around(radius, (pen) => {
    const light = pen.createRadialGradient(0, 0, core, 0, 0, radius);
    light.addColorStop(0, colour);
    light.addColorStop(0.5, `${colour}66`);
    light.addColorStop(1, `${colour}00`);
    pen.fillStyle = light;
    pen.fill(oval(0, 0, radius));
  });

/** The face's `x` becomes how far down the eyes are. */
export const uprightEyes = (face: Face, expression: Expression = "usual"): Cutout =>
  posed({ turn: TURN / 4 }, eyesOf(face, expression));

export const wincingEyes = (y: number, spread: number, size: number): Cutout =>
  mirrored(
    line(
      `M${spread + size} ${y - size * 0.8}L${spread - size * 0.7} ${y}L${spread + size} ${y + size * 0.6}`,
      size / 2,
    ),
  );

export const sweat = (x: number, y: number, turn: number, size = 1): Cutout =>
  posed({ x, y, turn, size }, cut("M0 -10C9 2 6 7 0 7C-6 7 -9 2 0 -10Z", "#aee6ff", spot(-1.5, 2, 1.5, "#fff")));

import { between, pick } from "../../../shared/math/random.ts";
import { grown, pointIn, type Rect, widthOf } from "../../../shared/math/rect.ts";
import { lastOf } from "../../../shared/math/scalar.ts";
import { type Vec, vec } from "../../../shared/math/vec.ts";
import { picture } from "../../view/paper/picture.ts";
import { oval, placed, stroke } from "../../view/paper/strokes.ts";
import { across, around, cornersOf, sidesOf } from "../../view/scenery/layout.ts";
import { paintFlower, paintLeaf } from "../../view/scenery/plants.ts";
import type { AmbienceLayer, Scene, SceneCanvas } from "../../view/scenery/scene.ts";
import { box, clipped, cut, fill, LIGHT, slab } from "../../view/scenery/shapes.ts";
import { paintBeam } from "../../view/scenery/timber.ts";
import { FLOOR } from "./art/shop.ts";

const SKIRTING = { colour: "#b57c4e", thickness: 20, gnarl: 0, overhang: 10 };
const CREAM = "#fbeccb";
const TWINE = "#96694a";
const PRESERVES = ["#d9604f", "#f0ab45", "#9a6aa0", "#8fb35c", "#e8875a"] as const;
const PAINTS = ["#e8796b", "#6fa8c0", "#f6c453", "#6fae8c"] as const;
const BUNTING = { swag: 320, sag: 20, flags: 7 };

/** Each of these hangs from the origin, so that it swings about its nail. */
const FLAGS = PAINTS.map((colour) =>
  picture(46, 84, (pen) => {
    cut(pen, "M-18 0H18L0 36Z", colour, 3);
    fill(pen, oval(0, 12, 4.5), CREAM);
  }),
);

const pathThrough = (points: readonly Vec[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/** Jars and tins stand on the origin, and are about 90 tall. */
function paintJar({ pen, random }: SceneCanvas): void {
  const preserve = pick(random, PRESERVES);
  const glass = slab(-33, -76, 66, 76, 16);
  cut(pen, glass, "#d5e6dc", 4);
  fill(pen, slab(-29, -62, 58, 58, 13), preserve);
  stroke(pen, "M-22-54V-16", "#ffffff66", 5);
  fill(pen, oval(4, -32, 19, 16), CREAM);
  paintLeaf(pen, vec(4, -35), { size: 0.24, turn: 0.7 }, "#5da05a");
  fill(pen, oval(3, -30, 8), preserve);
  cut(pen, "M-27-90H27L29-78L38-66Q28-62 20-68Q10-60 0-67Q-10-60-20-68Q-28-62-38-66L-29-78Z", pick(random, PAINTS), 3);
  for (const x of [-16, 0, 16]) fill(pen, oval(x, -84, 2.5), CREAM);
  stroke(pen, "M-28-77H28", CREAM, 3);
}

function paintTin({ pen, random }: SceneCanvas): void {
  const label = pick(random, PAINTS);
  cut(pen, "M-35-68H35V-7Q0 6-35-7Z", "#aab8bd", 4);
  fill(pen, "M-35-58Q0-46 35-58V-14Q0-2-35-14Z", label);
  fill(pen, oval(0, -68, 35, 9), "#d3dcdc");
  stroke(pen, oval(0, -68, 26, 5), "#aab8bd", 2.5);
  fill(pen, "M-20-30Q-4-46 12-33L22-40V-20L12-27Q-4-14-20-30Z", CREAM);
  fill(pen, oval(-11, -31, 2), label);
}

function paintBottle({ pen, random }: SceneCanvas): void {
  fill(pen, slab(-7, -102, 14, 16, 3), "#b98450");
  cut(pen, "M-9-90H9V-70Q24-62 24-46V-8Q24 0 16 0H-16Q-24 0-24-8V-46Q-24-62-9-70Z", pick(random, PRESERVES), 4);
  fill(pen, slab(-24, -44, 48, 30), CREAM);
  paintFlower(pen, vec(0, -29), { size: 0.52 }, pick(random, PAINTS));
  stroke(pen, "M-16-51Q-14-59-7-62", LIGHT, 4);
}

function paintGoods(canvas: SceneCanvas, feet: readonly Vec[], size: number): void {
  const { pen, random } = canvas;
  const kinds = [paintJar, paintTin, paintJar, paintBottle, paintTin];
  feet.forEach((foot, index) => {
    placed(pen, foot, { size: size * between(random, [0.88, 1.04]) }, () => kinds[index % kinds.length]?.(canvas));
  });
}

function paintWalls({ pen, field, frame }: SceneCanvas): void {
  fill(pen, box(field), "#f3d3b0");
  // The stripes fan out from the floor, which is what makes the walls lean away.
  const reach = 2.4;
  const centre = pointIn(frame, 0.5, 0.5);
  const outwards = ({ x, y }: Vec, share: number): Vec =>
    vec(centre.x + (x - centre.x) * share, centre.y + (y - centre.y) * share);
  const wedge = (from: Vec, to: Vec): string => pathThrough([from, to, outwards(to, reach), outwards(from, reach)]);
  const feet = around(frame, 30);
  feet.forEach((foot, index) => {
    if (index % 2 === 0) fill(pen, wedge(foot, feet[index + 1] ?? foot), "#edc29f");
  });
  sidesOf(frame).forEach(([from, to], side) => {
    if (side > 0) fill(pen, wedge(from, to), side === 2 ? "#8f4f3a33" : "#8f4f3a1c");
  });
}

function paintFloor({ pen, frame }: SceneCanvas): void {
  fill(pen, box(frame), FLOOR);
  stroke(pen, box(frame), "#3b243318", 28);
}

function paintShelf(canvas: SceneCanvas, feet: readonly Vec[], size: number): void {
  const [first, last] = [feet[0], lastOf(feet)];
  if (!first || !last) return;
  const overhang = 46 * size;
  paintGoods(canvas, feet, size);
  cut(canvas.pen, slab(first.x - overhang, first.y - 1, last.x - first.x + 2 * overhang, 13, 5), "#d39a5e");
}

/** Only the lobby has a wall to spare. In a match, nothing on the walls competes with the till. */
function paintStock(canvas: SceneCanvas): void {
  const { field, frame } = canvas;
  const spareWall = { ...grown(field, -40), right: frame.left - 170 };
  if (widthOf(spareWall) <= 0) return;
  paintShelf(canvas, across(grown(frame, -24), frame.top - 32, 76), 0.82);
  for (let y = frame.top; y < field.bottom - 150; y += 150) paintShelf(canvas, across(spareWall, y, 96), 1.05);
}

/** Where the string runs: a point for each flag, and one for each nail. */
const buntingOver = (frame: Rect): Vec[] => {
  const span = grown(frame, 86);
  const steps = Math.round(widthOf(span) / BUNTING.swag) * BUNTING.flags;
  return across(span, 0, widthOf(span) / steps).map(({ x }, step) =>
    vec(x, Math.max(0, frame.top - 160) + BUNTING.sag * Math.abs(Math.sin((step * Math.PI) / BUNTING.flags))),
  );
};

function swingBunting({ frame, seconds, draw }: AmbienceLayer): void {
  const sway = (phase: number): number => 0.06 * Math.sin(seconds * 1.2 + phase);
  buntingOver(frame).forEach((at, step) => {
    const flag = FLAGS[step % FLAGS.length];
    const slope = 0.2 * Math.cos(((step % BUNTING.flags) * Math.PI) / BUNTING.flags);
    if (flag && step % BUNTING.flags > 0) draw(flag, at, { rotation: slope + sway(step * 0.8) });
  });
}

export const pantry: Scene = {
  paint(canvas) {
    const { pen, frame } = canvas;
    paintWalls(canvas);
    clipped(pen, box(frame), () => paintFloor(canvas));
    const skirting = grown(frame, 8);
    for (const [from, to] of sidesOf(skirting)) paintBeam(canvas, from, to, SKIRTING);
    for (const { x, y } of cornersOf(skirting)) cut(pen, slab(x - 14, y - 14, 28, 28, 6), "#96603f", 3);
    paintStock(canvas);
    stroke(pen, pathThrough(buntingOver(frame)), TWINE, 3);
  },
  animate: swingBunting,
};

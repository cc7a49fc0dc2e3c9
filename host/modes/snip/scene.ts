import { between, pick } from "../../../shared/math/random.ts";
import { grown, pointIn } from "../../../shared/math/rect.ts";
import { distance, subtract, type Vec, vec } from "../../../shared/math/vec.ts";
import { angleOf } from "../../view/frame.ts";
import { picture } from "../../view/paper/picture.ts";
import { oval, placed, stroke } from "../../view/paper/strokes.ts";
import { flutterDown } from "../../view/scenery/ambience.ts";
import { across, along, around, cornersOf, nudged, sidesOf } from "../../view/scenery/layout.ts";
import type { Scene, SceneCanvas } from "../../view/scenery/scene.ts";
import { box, cut, fill, LIGHT, SHADE, slab } from "../../view/scenery/shapes.ts";

const PATCH = 288;
const CLOTHS = ["#639a9c", "#689c98", "#6696a2", "#6d9fa0", "#5f9598"] as const;
const NOTIONS = ["#d9a0a8", "#e3c58c", "#a9b7d9", "#b8cfa4"] as const;
const FLUFF = picture(30, 30, (pen) => stroke(pen, "M-10 8Q-12-10 0-4T10-9", "#cfe6e2", 3));

function paintQuilt({ pen, random, frame }: SceneCanvas): void {
  for (let x = frame.left; x < frame.right; x += PATCH) {
    for (const { y } of along(pointIn(frame, 0, 0), pointIn(frame, 0, 2 / 3), PATCH)) {
      cut(pen, slab(x, y, PATCH, PATCH), pick(random, CLOTHS), -3, "#3b24330a");
      const isSpotted = between(random, [0, 1]) < 0.5;
      for (const { x: left } of along(vec(x + 36, 0), vec(x + PATCH - 36, 0), 72)) {
        if (!isSpotted) fill(pen, slab(left - 14, y, 28, PATCH), "#fff6e008");
        else for (const down of [44, 130, 216]) fill(pen, oval(left, y + down, 13), "#fff6e00b");
      }
    }
  }
}

function paintTape({ pen }: SceneCanvas, from: Vec, to: Vec): void {
  const length = distance(from, to);
  placed(pen, from, { turn: angleOf(subtract(to, from)) }, () => {
    cut(pen, slab(-20, -20, length + 40, 40), "#e6c878", 6);
    along(vec(0, 0), vec(length, 0), 18).forEach(({ x }, mark) => {
      stroke(pen, `M${x} 18v${mark % 5 === 0 ? -22 : -10}`, "#8a6a44", 2.5);
    });
  });
}

function paintButton({ pen, random }: SceneCanvas, at: Vec, size: number): void {
  placed(pen, at, { size, turn: between(random, [0, 1.5]) }, () => {
    cut(pen, oval(0, 0, 22), pick(random, NOTIONS), 4);
    stroke(pen, oval(0, 0, 16), SHADE, 2.5);
    stroke(pen, "M-5-5h0M5-5h0M-5 5h0M5 5h0", "#6b4a55", 5);
  });
}

function paintSpool({ pen, random }: SceneCanvas, at: Vec): void {
  placed(pen, at, { turn: between(random, [-0.12, 0.12]) }, () => {
    cut(pen, slab(-24, -30, 48, 60), pick(random, NOTIONS));
    stroke(pen, "M-22-16L22-20M-22-2L22-6M-22 12L22 8", LIGHT, 4);
    for (const y of [-38, 27]) cut(pen, slab(-31, y, 62, 12, 5), "#d8b384", 3);
  });
}

/** A quilt on a sewing table, with a tape measure round it. */
export const sewingTable: Scene = {
  paint(canvas) {
    const { pen, random, field, frame } = canvas;
    fill(pen, box(field), "#8d6470");
    paintQuilt(canvas);
    fill(pen, slab(field.left, frame.bottom, field.right, field.bottom), "#8d6470");
    for (const at of around(grown(frame, 66), 190))
      paintButton(canvas, nudged(random, at, 7), between(random, [0.7, 1]));
    for (const [from, to] of sidesOf(grown(frame, 19))) paintTape(canvas, from, to);
    for (const corner of cornersOf(grown(frame, 26))) paintButton(canvas, corner, 1.5);
    for (const at of across(grown(frame, -86), frame.bottom + 88, 190)) paintSpool(canvas, at);
  },
  animate: (air) => flutterDown(air, FLUFF, 5),
};

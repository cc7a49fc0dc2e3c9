import { TURN } from "../../../../shared/math/angle.ts";
import { between, chance, pick } from "../../../../shared/math/random.ts";
import { depthInside, grown, pointIn } from "../../../../shared/math/rect.ts";
import { vec, ZERO } from "../../../../shared/math/vec.ts";
import { picture } from "../../../view/paper/picture.ts";
import { oval, placed, stroke } from "../../../view/paper/strokes.ts";
import { flutterDown } from "../../../view/scenery/ambience.ts";
import { around, cornersOf, scattered, sidesOf } from "../../../view/scenery/layout.ts";
import { paintLeaf } from "../../../view/scenery/plants.ts";
import type { Scene, SceneCanvas } from "../../../view/scenery/scene.ts";
import { box, clipped, cut, fill, puff, slab } from "../../../view/scenery/shapes.ts";
import { paintBeam } from "../../../view/scenery/timber.ts";

const SLAT = { colour: "#8d5f43", thickness: 34, gnarl: 0, overhang: 10 };
const AUTUMN = ["#e8783c", "#f2b23f", "#d4553d", "#f6cf62"];
const FALLING_LEAF = picture(50, 110, (pen) => paintLeaf(pen, vec(0, 20), { size: 0.8 }, "#e8783c"));

const SCRAPS: readonly ((canvas: SceneCanvas) => void)[] = [
  function melon({ pen }) {
    cut(pen, "M-52-14A52 52 0 0 0 52-14Z", "#4f9458");
    fill(pen, "M-45-14A45 45 0 0 0 45-14Z", "#eaf5c8");
    fill(pen, "M-39-14A39 39 0 0 0 39-14H14A14 12 0 0 1-14-14Z", "#f4776d");
    for (const x of [-22, 0, 22]) fill(pen, oval(x, 12 - Math.abs(x) / 2, 2.5, 4), "#5a3630");
  },
  function appleCore({ pen }) {
    stroke(pen, "M0-28q0-12 8-17", "#6b4636", 5);
    cut(pen, "M-24-20Q-2 0-24 22H24Q2 0 24-20Z", "#fdf0cb");
    fill(pen, "M-26-18Q-18-40 0-30Q18-40 26-18ZM-26 20Q-16 42 0 34Q16 42 26 20Z", "#de5145");
    fill(pen, oval(0, 1, 3, 6), "#5a3630");
  },
  function orangeSlice({ pen }) {
    cut(pen, oval(0, 0, 35), "#f08f2e");
    fill(pen, oval(0, 0, 29), "#ffeec2");
    for (let segment = 0; segment < 8; segment++)
      placed(pen, ZERO, { turn: (segment / 8) * TURN }, () => fill(pen, "M0-4L-8-24Q0-28 8-24Z", "#f9ad45"));
  },
  function bananaSkin({ pen }) {
    for (const turn of [-1.1, 1.1, 0])
      placed(pen, vec(0, -16), { turn }, () => cut(pen, "M-9-6Q-22 30 2 56Q20 28 9-6Z", "#ffdc55", 3));
    stroke(pen, "M0-18V-36", "#8a6a35", 10);
  },
];

function paintHeap({ pen, random, frame }: SceneCanvas): void {
  const heap = grown(frame, 10);
  clipped(pen, box(heap), () => {
    fill(pen, box(heap), "#8f6238");
    const middle = pointIn(frame, 0.5, 0.5);
    ["#93663b", "#976a3e", "#9b6e41"].forEach((colour, tier) => {
      cut(pen, puff(random, middle, 860 - tier * 270, 480 - tier * 125, 26 - tier * 6), colour, 8, "#3b243312");
    });
    for (const at of scattered(random, heap, 70)) {
      placed(pen, at, { turn: between(random, [0, TURN]) }, () => {
        if (chance(random, 0.35)) fill(pen, "M0 22C-19 12-17-12 0-28C17-12 19 12 0 22Z", "#b4542a24");
        else stroke(pen, "M-14 0h28M-8 8l20 4", "#ffe9a812", 3.5);
      });
    }
    stroke(pen, box(frame), "#3b243314", 40);
  });
}

/** A heap of straw and scraps in autumn, with the nest on its top. */
export const compostKeep: Scene = {
  paint(canvas) {
    const { pen, random, field, frame } = canvas;
    fill(pen, box(field), "#7c9a52");
    for (const at of scattered(random, field, 70).filter((spot) => depthInside(frame, spot) < 0))
      paintLeaf(
        pen,
        at,
        { size: between(random, [0.6, 0.95]), turn: between(random, [0, TURN]) },
        pick(random, AUTUMN),
      );
    paintHeap(canvas);
    for (const [from, to] of sidesOf(grown(frame, 16))) paintBeam(canvas, from, to, SLAT);
    for (const { x, y } of cornersOf(grown(frame, 16))) cut(pen, slab(x - 30, y - 30, 60, 60, 10), "#a6734f");
    around(grown(frame, 58), 420).forEach((at, index) => {
      placed(pen, at, { turn: between(random, [-0.8, 0.8]) }, () => SCRAPS[index % SCRAPS.length]?.(canvas));
    });
  },
  animate: (ambience) => flutterDown(ambience, FALLING_LEAF, 5),
};

import { TURN } from "../../../../shared/math/angle.ts";
import { between, pick } from "../../../../shared/math/random.ts";
import { grown, pointIn } from "../../../../shared/math/rect.ts";
import { type Vec, vec, ZERO } from "../../../../shared/math/vec.ts";
import { picture } from "../../../view/paper/picture.ts";
import { oval, placed } from "../../../view/paper/strokes.ts";
import { flutterDown } from "../../../view/scenery/ambience.ts";
import { across, around, flanksOf, nudged, scattered, sidesOf } from "../../../view/scenery/layout.ts";
import { paintFlower } from "../../../view/scenery/plants.ts";
import type { Scene, SceneCanvas } from "../../../view/scenery/scene.ts";
import { blob, box, cut, fill, LIGHT, puff, slab } from "../../../view/scenery/shapes.ts";
import { paintBeam } from "../../../view/scenery/timber.ts";

const CANE = { colour: "#e6c878", thickness: 20, gnarl: 0, overhang: 60 };
const HEART = "M0 0C-34 14-44-34 0-66C44-34 34 14 0 0Z";
const PETAL = picture(30, 24, (pen) => fill(pen, oval(0, 0, 12, 8), "#ffb59c"));
const PODS = picture(90, 230, (pen) => {
  for (const [turn, colour] of [
    [0.16, "#8ccb5e"],
    [-0.14, "#b4e07c"],
  ] as const) {
    placed(pen, ZERO, { turn }, () => {
      cut(pen, "M0 0Q16 14 13 56Q11 90-6 106Q-12 80-11 52Q-11 16 0 0Z", colour, 3);
      for (const y of [30, 52, 74]) fill(pen, oval(1, y, 6, 8), LIGHT);
    });
  }
});

function paintBeanLeaf({ pen }: SceneCanvas, at: Vec, size: number, turn: number, colour: string): void {
  placed(pen, at, { size, turn }, () => {
    cut(pen, HEART, colour, 3, "#1e3d2a14");
    fill(pen, "M0 0C-34 14-44-34 0-66Z", "#fff6e00c");
  });
}

function paintThicket(canvas: SceneCanvas): void {
  const { pen, random, frame } = canvas;
  fill(pen, box(grown(frame, 20)), "#4b8a5c");
  for (const at of scattered(random, frame, 74)) {
    const turn = TURN / 2 + between(random, [-0.7, 0.7]);
    paintBeanLeaf(canvas, at, between(random, [1, 1.6]), turn, pick(random, ["#4f9060", "#539563", "#4c8c5f"]));
  }
}

function paintCanes(canvas: SceneCanvas): void {
  const { pen, random, frame } = canvas;
  const rim = grown(frame, 12);
  for (const at of around(grown(frame, 26), 46)) {
    const colour = pick(random, ["#5fae5c", "#7cc266", "#3f8452"]);
    paintBeanLeaf(canvas, nudged(random, at, 8), between(random, [0.6, 0.85]), between(random, [0, TURN]), colour);
  }
  for (const [from, to] of sidesOf(rim)) paintBeam(canvas, from, to, CANE);
  for (const { x, y } of around(rim, 150)) fill(pen, slab(x - 12, y - 12, 24, 24, 9), "#c9a557");
  for (const at of around(grown(frame, 50), 170)) {
    for (let bloom = 0; bloom < 3; bloom++)
      paintFlower(pen, nudged(random, at, 17), { size: 0.75 }, pick(random, ["#f0654a", "#ff9470"]), "#ffe2a8");
  }
}

/** A wall of runner beans, seen from the side, against a summer sky. */
export const beanPoles: Scene = {
  paint(canvas) {
    const { pen, random, field } = canvas;
    fill(pen, box(field), "#9fd8ee");
    for (const at of across(field, field.top + 50, 380))
      fill(pen, puff(random, nudged(random, at, 30), 95, 30), "#f4fbff");
    for (const at of across(field, field.bottom, 90)) cut(pen, blob(random, at, 80, 62), "#b58458", -4);
    paintThicket(canvas);
    paintCanes(canvas);
  },
  animate(ambience) {
    const { frame, seconds } = ambience;
    flutterDown(ambience, PETAL, 5);
    for (const { x } of flanksOf(grown(frame, 52))) {
      for (const share of [0.12, 0.42, 0.72]) {
        const rotation = 0.1 * Math.sin(seconds * 1.2 + share * 9);
        ambience.draw(PODS, vec(x, pointIn(frame, 0, share).y), { rotation });
      }
    }
  },
};

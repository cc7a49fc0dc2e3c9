import { between, pick } from "../../../shared/math/random.ts";
import { grown, pointIn } from "../../../shared/math/rect.ts";
import { picture } from "../../view/paper/picture.ts";
import { flutterDown } from "../../view/scenery/ambience.ts";
import { across, along, flanksOf, nudged, sidesOf } from "../../view/scenery/layout.ts";
import { paintLeaf } from "../../view/scenery/plants.ts";
import type { Scene, SceneCanvas } from "../../view/scenery/scene.ts";
import { box, fill, slab } from "../../view/scenery/shapes.ts";
import { paintBeam } from "../../view/scenery/timber.ts";

const BRICK = { width: 160, height: 68, joint: 6 };
const GREYS = ["#7d7c88", "#817f8a", "#7a7a86", "#84818b"];
const IVY = ["#6f8f6c", "#7f9c76", "#62836a"];
const BATTEN = { colour: "#c39a6b", thickness: 30, gnarl: 0, overhang: 34 };

const LEAF = picture(44, 60, (pen) => paintLeaf(pen, { x: 0, y: 25 }, {}, "#8fa886"));

function paintBricks({ pen, random, field }: SceneCanvas): void {
  const { width, height, joint } = BRICK;
  fill(pen, box(field), "#73727f");
  for (let row = 0; row * height < field.bottom; row++)
    for (const { x, y } of across(grown(field, width), row * height, width))
      fill(pen, slab(x + ((row % 2) * width) / 2, y, width - joint, height - joint, 7), pick(random, GREYS));
}

/** A bare wall. It is grey, so that any colour on it is somebody's. */
export const wall: Scene = {
  paint(canvas) {
    const { pen, random, frame } = canvas;
    paintBricks(canvas);
    for (const { x } of flanksOf(grown(frame, 72)))
      for (const at of along({ x, y: pointIn(frame, 0, 0.2).y }, { x, y: frame.bottom + 130 }, 15))
        paintLeaf(pen, nudged(random, at, 24), { turn: between(random, [-2, 2]) }, pick(random, IVY));
    for (const [from, to] of sidesOf(grown(frame, 13))) paintBeam(canvas, from, to, BATTEN);
  },
  animate: (air) => flutterDown(air, LEAF, 2),
};

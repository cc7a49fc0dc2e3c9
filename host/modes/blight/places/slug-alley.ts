import { TURN } from "../../../../shared/math/angle.ts";
import { between, pick } from "../../../../shared/math/random.ts";
import { grown, pointIn } from "../../../../shared/math/rect.ts";
import { type Vec, vec, ZERO } from "../../../../shared/math/vec.ts";
import { oval, placed, stroke } from "../../../view/paper/strokes.ts";
import { across, along, around, nudged, scattered } from "../../../view/scenery/layout.ts";
import { paintFlower, paintLeaf, paintTuft } from "../../../view/scenery/plants.ts";
import type { Scene, SceneCanvas } from "../../../view/scenery/scene.ts";
import { blob, box, clipped, cut, fill, slab } from "../../../view/scenery/shapes.ts";

const BRICK = { width: 96, height: 44 };

function paintWalls({ pen, random, field }: SceneCanvas): void {
  fill(pen, box(field), "#ecd3b0");
  for (let row = 0; row * BRICK.height < field.bottom; row++) {
    for (let x = -(row % 2) * (BRICK.width / 2); x < field.right; x += BRICK.width) {
      const brick = slab(x + 3, row * BRICK.height + 3, BRICK.width - 6, BRICK.height - 6, 6);
      cut(pen, brick, pick(random, ["#d97b57", "#e08d64", "#cc6f50"]), 2);
    }
  }
}

/** The stones are round, because straight joints would look like strands. */
function paintCobbles({ pen, random, frame }: SceneCanvas): void {
  const yard = grown(frame, 16);
  cut(pen, box(grown(frame, 28), 26), "#d9d2c4");
  clipped(pen, box(yard, 18), () => {
    fill(pen, box(yard), "#7f8da3");
    along(pointIn(yard, 0, 0), pointIn(yard, 0, 1), 66).forEach(({ y }, row) => {
      for (const { x } of across(grown(yard, (row % 2) * 44), y, 88)) {
        const stone = blob(random, nudged(random, vec(x, y), 5), 40, 29);
        cut(pen, stone, pick(random, ["#8795ab", "#8b97aa", "#8894a6", "#8e96ab"]), 3, "#3b24330d");
      }
    });
    for (const at of scattered(random, yard, 230)) paintTuft(pen, at, { size: 0.4 }, "#7fa58c");
    stroke(pen, box(yard, 18), "#3b24331a", 36);
  });
}

function paintPot({ pen, random }: SceneCanvas, at: Vec, size: number): void {
  placed(pen, at, { size }, () => {
    cut(pen, oval(0, 0, 44), pick(random, ["#f2a56f", "#5fa8c9", "#f6e3bd"]), 7);
    fill(pen, oval(0, 0, 34), "#6b4636");
    for (let leaf = 0; leaf < 7; leaf++) paintLeaf(pen, ZERO, { size: 0.85, turn: (leaf / 7) * TURN }, "#5da85e");
    const colour = pick(random, ["#ff8fa8", "#ffd65a", "#fff6e0"]);
    for (let bloom = 0; bloom < 3; bloom++)
      paintFlower(pen, nudged(random, ZERO, 16), { size: 0.75 }, colour, "#e58a3c");
  });
}

/** A cobbled yard after rain, between brick walls and flowerpots. */
export const slugAlley: Scene = {
  paint(canvas) {
    const { random, frame } = canvas;
    paintWalls(canvas);
    paintCobbles(canvas);
    for (const at of around(grown(frame, 62), 165))
      paintPot(canvas, nudged(random, at, 7), between(random, [0.8, 1.1]));
  },
};

import { chance } from "../../../shared/math/random.ts";
import { grown, pointIn } from "../../../shared/math/rect.ts";
import type { Vec } from "../../../shared/math/vec.ts";
import { DISC } from "../../view/looks/marks.ts";
import { oval, placed, stroke } from "../../view/paper/strokes.ts";
import { lives } from "../../view/scenery/ambience.ts";
import { across, flanksOf } from "../../view/scenery/layout.ts";
import type { Scene, SceneCanvas } from "../../view/scenery/scene.ts";
import { box, cut, fill, LIGHT, SHADE, slab } from "../../view/scenery/shapes.ts";

const STONE = { width: 150, height: 76 };
const MARBLE = "#b9b2ae";
/** The web hangs this far below the frame, which leaves room for a crown on anyone's head. */
const HEADROOM = 78;
/** It stops this far short of the bottom, so that the cards hide nobody. */
const FOOTROOM = 35;

function paintWall({ pen, random, field }: SceneCanvas): void {
  fill(pen, box(field), "#557f88");
  for (let row = 0; row * STONE.height < field.bottom; row++)
    for (let x = (-(row % 2) * STONE.width) / 2; x < field.right; x += STONE.width)
      fill(
        pen,
        slab(x + 3, row * STONE.height + 3, STONE.width - 6, STONE.height - 6, 10),
        chance(random, 0.3) ? "#5c878f" : "#59838c",
      );
}

function paintWindow({ pen }: SceneCanvas, at: Vec): void {
  const arch = "M-80 150V-50Q-80-130 0-170Q80-130 80-50V150Z";
  placed(pen, at, {}, () => {
    stroke(pen, arch, "#4f7781", 30);
    fill(pen, arch, "#6c9aa9");
    fill(pen, "M-80 150V90Q-30 50 20 86Q50 66 80 76V150Z", "#659598");
  });
}

function paintThrone({ pen }: SceneCanvas, at: Vec): void {
  placed(pen, at, {}, () => {
    fill(pen, "M-120 0V-150H-90V-300Q-90-370 0-400Q90-370 90-300V-150H120V0Z", "#78898a");
    fill(pen, "M-66-110V-296Q-66-348 0-372Q66-348 66-296V-110Z", "#6f7089");
    fill(pen, slab(-92, -112, 184, 50, 18), "#78738f");
  });
}

function paintFloor({ pen, field, frame }: SceneCanvas): void {
  const { x, y } = pointIn(frame, 0.5, 0.82);
  fill(pen, box({ ...field, top: y }), "#62738a");
  fill(pen, `M${x - 150} ${y}h300L${x + 420} ${field.bottom}h-840Z`, "#806886");
}

function paintColonnade({ pen, field, frame }: SceneCanvas): void {
  const rail = frame.top + HEADROOM;
  cut(pen, slab(field.left, frame.bottom - FOOTROOM, field.right, 26), MARBLE);
  for (const { x } of flanksOf(grown(frame, 40))) {
    cut(pen, slab(x - 40, rail, 80, field.bottom), MARBLE, 8);
    for (const flute of [-22, 0, 22]) stroke(pen, `M${x + flute} ${rail}V${field.bottom}`, SHADE, 6);
    for (const y of [rail, frame.bottom - FOOTROOM - 8]) cut(pen, slab(x - 52, y, 104, 40, 10), "#cbc4bd");
  }
  fill(pen, box({ ...field, bottom: rail - 10 }), "#6d4569");
  for (const { x } of across(field, 0, 240)) {
    cut(pen, oval(x, 60, 140, 120), "#83507a", 7);
    stroke(pen, oval(x, 50, 100, 96), LIGHT, 4);
  }
  cut(pen, slab(field.left, rail - 24, field.right, 26), MARBLE);
}

/** A throne room. Nothing in it is gold, so that the crown is all that shines. */
export const throneRoom: Scene = {
  paint(canvas) {
    const { frame } = canvas;
    paintWall(canvas);
    for (const share of [0.2, 0.8]) paintWindow(canvas, pointIn(frame, share, 0.48));
    paintFloor(canvas);
    paintThrone(canvas, pointIn(frame, 0.5, 0.85));
    paintColonnade(canvas);
  },
  animate(air) {
    for (const { age, presence, x, y } of lives(air, 10, 14))
      air.draw(DISC, pointIn(air.frame, x, 0.15 + 0.6 * y + 0.15 * age), { scale: 0.15, alpha: 0.2 * presence });
  },
};

import { between } from "../../../shared/math/random.ts";
import { pointIn } from "../../../shared/math/rect.ts";
import { type Vec, vec } from "../../../shared/math/vec.ts";
import { picture } from "../../view/paper/picture.ts";
import { oval, stroke } from "../../view/paper/strokes.ts";
import { lives } from "../../view/scenery/ambience.ts";
import { paintHedge, paintLand, paintSky, skyline } from "../../view/scenery/landscape.ts";
import { across } from "../../view/scenery/layout.ts";
import { paintLeaf, paintTuft } from "../../view/scenery/plants.ts";
import type { Scene, SceneCanvas } from "../../view/scenery/scene.ts";
import { cut, slab } from "../../view/scenery/shapes.ts";
import { paintBeam } from "../../view/scenery/timber.ts";

const BOUGH = { colour: "#7a624e", thickness: 46, gnarl: 6, overhang: 60 };
const REED = "#4f8562";
/** The web's lower corners are tied to the tops of these. */
const BULRUSHES = [vec(96, 440), vec(320, 720), vec(740, 700), vec(1180, 700), vec(1600, 720), vec(1824, 440)];
const WATERLINE = 900;

const RIPPLE = picture(170, 50, (pen) => stroke(pen, oval(0, 0, 80, 20), "#fff", 3));

function paintBulrush({ pen }: SceneCanvas, { x, y }: Vec): void {
  stroke(pen, `M${x} ${y}V${WATERLINE}`, REED, 9);
  cut(pen, slab(x - 12, y - 6, 24, 84, 12), "#7d6654", 3);
  paintTuft(pen, vec(x, WATERLINE + 6), { size: 1.7 }, REED);
}

/** A backwater under a willow. */
export const backwater: Scene = {
  paint(canvas) {
    const { pen, random, field, frame } = canvas;
    paintSky(canvas, ["#5793a3", "#5e9aa5", "#67a1a5", "#72a8a4"], 0.6);
    paintHedge(canvas, skyline(canvas, 0.66, 16, 1000), 70, ["#659c96", "#5d958f"]);
    for (const [tier, colour] of ["#528ba0", "#4a819b", "#437794"].entries())
      paintLand(canvas, skyline(canvas, 0.72 + 0.14 * tier, 4, 420), colour);
    for (const top of BULRUSHES) paintBulrush(canvas, top);
    for (const x of [field.left + 30, field.right - 30])
      paintTuft(pen, vec(x, field.bottom + 10), { size: 6 }, "#45795c");
    paintBeam(canvas, vec(field.left, frame.top - 16), vec(field.right, frame.top - 16), BOUGH);
    for (const [y, colour] of [
      [60, "#4f8a64"],
      [-10, "#63a070"],
    ] as const) {
      for (const at of across(field, y, 46))
        paintLeaf(pen, at, { size: between(random, [1.4, 2]), turn: Math.PI + between(random, [-0.4, 0.4]) }, colour);
    }
  },
  animate(air) {
    for (const { age, presence, x, y } of lives(air, 4, 6))
      air.draw(RIPPLE, pointIn(air.frame, x, 0.82 + 0.2 * y), { scale: 0.3 + age, alpha: 0.25 * presence * (1 - age) });
  },
};

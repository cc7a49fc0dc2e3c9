import { between } from "../../../shared/math/random.ts";
import { grown, pointIn } from "../../../shared/math/rect.ts";
import { vec } from "../../../shared/math/vec.ts";
import { driftClouds } from "../../view/scenery/ambience.ts";
import { paintHedge, paintLand, paintSky, skyline } from "../../view/scenery/landscape.ts";
import { across, nudged, sidesOf } from "../../view/scenery/layout.ts";
import { paintLeaf } from "../../view/scenery/plants.ts";
import type { Scene } from "../../view/scenery/scene.ts";
import { cut, puff } from "../../view/scenery/shapes.ts";
import { paintBeam } from "../../view/scenery/timber.ts";

const BOUGH = { colour: "#5f4c58", thickness: 54, gnarl: 7, overhang: 120 };

/** A gap in an old tree, at dusk. */
export const roost: Scene = {
  paint(canvas) {
    const { pen, random, field, frame } = canvas;
    paintSky(canvas, ["#59689c", "#636fa3", "#7076a8", "#807cab", "#9282ab"], 0.75);
    paintHedge(canvas, skyline(canvas, 0.72, 22, 900), 60, ["#6a739c", "#636f96"]);
    paintLand(canvas, skyline(canvas, 0.78, 18, 1300), "#5a6c8e");
    paintLand(canvas, skyline(canvas, 0.92, 14, 800), "#516783");
    for (const [from, to] of sidesOf(grown(frame, 22))) paintBeam(canvas, from, to, BOUGH);
    for (const y of [field.top + 40, field.bottom - 10]) {
      for (const at of across(field, y, 130)) cut(pen, puff(random, nudged(random, at, 16), 100, 72), "#42676f");
    }
    for (const [side, x] of [frame.left - 40, frame.right + 40].entries()) {
      for (const share of [0.08, 0.2, 0.38, 0.72, 0.9]) {
        const pose = { size: between(random, [1.2, 1.7]), turn: between(random, [0.4, 1.2]), facing: 2 * side - 1 };
        paintLeaf(pen, vec(x, pointIn(frame, 0, share).y), pose, "#548280");
      }
    }
  },
  animate: (air) => driftClouds(air, 0.4, 0.1),
};

import { between } from "../../../shared/math/random.ts";
import { grown, pointIn } from "../../../shared/math/rect.ts";
import { type Vec, vec } from "../../../shared/math/vec.ts";
import { placed } from "../../view/paper/strokes.ts";
import { driftClouds } from "../../view/scenery/ambience.ts";
import { onSkyline, paintLand, paintSky, paintSun, skyline } from "../../view/scenery/landscape.ts";
import { across, flanksOf } from "../../view/scenery/layout.ts";
import { paintTuft } from "../../view/scenery/plants.ts";
import type { Scene, SceneCanvas } from "../../view/scenery/scene.ts";
import { cut, fill } from "../../view/scenery/shapes.ts";
import { paintBeam } from "../../view/scenery/timber.ts";

const POLE = { colour: "#96704f", thickness: 34, gnarl: 4, overhang: 60 };
/** The web hangs this far below the frame, which leaves room for a spark over anyone's head. */
const HEADROOM = 78;
/** It stops this far short of the bottom, so that the cards hide nobody. */
const FOOTROOM = 35;
const PINE = "M0-130L30-76H16L44-30H24L54 14H-54L-24-30H-44L-16-76H-30Z";

function paintTent({ pen }: SceneCanvas, at: Vec, size: number): void {
  placed(pen, at, { size }, () => {
    fill(pen, "M0-90H110L180 0H0Z", "#6f8290");
    fill(pen, "M-70 0L0-90L70 0Z", "#82939a");
    fill(pen, "M-24 0L0-62L24 0Z", "#a5a08e");
  });
}

function paintValley(canvas: SceneCanvas): void {
  const { pen, random, frame } = canvas;
  paintSky(canvas, ["#5a64a6", "#646bab", "#7371ad", "#8778ad", "#9c80a8"], 0.58);
  paintSun(canvas, pointIn(frame, 0.76, 0.5), 70, "#bb9aa4");
  paintLand(canvas, skyline(canvas, 0.54, 44, 900), "#6f729f");
  const wood = skyline(canvas, 0.7, 20, 1300);
  for (const at of onSkyline(canvas, wood, 85))
    placed(pen, at, { size: between(random, [0.6, 1.05]) }, () => fill(pen, PINE, "#5c7092"));
  paintLand(canvas, wood, "#587589");
  paintTent(canvas, pointIn(frame, 0.16, 0.86), 1.1);
  paintTent(canvas, pointIn(frame, 0.7, 0.84), 0.9);
  paintLand(canvas, skyline(canvas, 0.86, 12, 1500), "#4f7a7e");
}

function paintPoles(canvas: SceneCanvas): void {
  const { pen, random, field, frame } = canvas;
  const edge = grown(frame, 13);
  paintLand(canvas, skyline(canvas, 1.03, 4, 500), "#467466");
  for (const { x } of flanksOf(edge)) paintBeam(canvas, vec(x, edge.top + HEADROOM), vec(x, field.bottom), POLE);
  for (const y of [edge.top + HEADROOM, edge.bottom - FOOTROOM])
    paintBeam(canvas, vec(edge.left, y), vec(edge.right, y), POLE);
  for (const at of flanksOf(edge).map(({ x }) => vec(x, edge.top + HEADROOM - 6)))
    placed(pen, at, {}, () => cut(pen, "M-12-12H12V24H-12Z", "#b9a07a", 3));
  for (const at of across(field, field.bottom + 4, 60))
    paintTuft(pen, at, { size: between(random, [0.7, 1.3]) }, "#5a8f72");
}

/** A campsite at dusk. Nothing in it glows, because the only fire on screen must be the spark. */
export const campsite: Scene = {
  paint(canvas) {
    paintValley(canvas);
    paintPoles(canvas);
  },
  animate: (air) => driftClouds(air, 0.36, 0.1),
};

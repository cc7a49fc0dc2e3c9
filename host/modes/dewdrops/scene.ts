import { between, pick } from "../../../shared/math/random.ts";
import { grown, pointIn } from "../../../shared/math/rect.ts";
import { vec } from "../../../shared/math/vec.ts";
import { driftClouds } from "../../view/scenery/ambience.ts";
import { paintHedge, paintLand, paintSky, skyline } from "../../view/scenery/landscape.ts";
import { across, along, flanksOf, nudged } from "../../view/scenery/layout.ts";
import { paintLeaf, paintTuft } from "../../view/scenery/plants.ts";
import type { Scene, SceneCanvas } from "../../view/scenery/scene.ts";
import { paintBeam } from "../../view/scenery/timber.ts";

const SKY = ["#5f68ac", "#6f6fb0", "#8477b2", "#9b7fb0", "#b287aa"];
const GREENS = ["#5fa36a", "#74b572", "#4f9464"];
const STEM = { colour: "#58995f", thickness: 24, gnarl: 2, overhang: 200 };
const BOUGH = { colour: "#8d6650", thickness: 28, gnarl: 5, overhang: 130 };

/** What the web is tied to: two stems, a bough and the turf. */
function paintHedgerow(canvas: SceneCanvas): void {
  const { pen, random, field, frame } = canvas;
  const edge = grown(frame, 10);
  for (const { x, inward } of flanksOf(edge)) {
    const [top, foot] = [vec(x, edge.top), vec(x, edge.bottom)];
    for (const at of along(top, foot, 85))
      paintLeaf(
        pen,
        at,
        { size: between(random, [1.5, 2.1]), turn: -inward * between(random, [0.5, 1]) },
        pick(random, GREENS),
      );
    paintBeam(canvas, top, foot, STEM);
  }
  for (const at of across(field, edge.top, 75))
    paintLeaf(pen, at, { size: between(random, [1, 1.6]), turn: between(random, [-1, 1]) }, pick(random, GREENS));
  paintBeam(canvas, pointIn(edge, 0, 0), pointIn(edge, 1, 0), BOUGH);
  paintLand(canvas, skyline(canvas, 1, 3, 500), "#4f9464");
  for (const at of across(field, frame.bottom + 85, 48))
    paintTuft(pen, nudged(random, at, 24), { size: between(random, [1, 1.5]) }, pick(random, GREENS));
}

/** A meadow just before sunrise. No sun shows, because it would be taken for gold. */
export const daybreak: Scene = {
  paint(canvas) {
    paintSky(canvas, SKY, 0.66);
    paintLand(canvas, skyline(canvas, 0.64, 26, 1300), "#74789f");
    const hedge = skyline(canvas, 0.78, 20, 1000);
    paintHedge(canvas, hedge, 42, ["#5b7b8e"]);
    paintLand(canvas, hedge, "#567d88");
    paintLand(canvas, skyline(canvas, 0.9, 14, 800), "#4d7d7c");
    paintHedgerow(canvas);
  },
  animate: (air) => driftClouds(air, 0.35, 0.1),
};

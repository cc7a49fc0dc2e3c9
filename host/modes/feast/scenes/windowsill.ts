import { between, pick } from "../../../../shared/math/random.ts";
import { grown, heightOf, widthOf } from "../../../../shared/math/rect.ts";
import { type Vec, vec } from "../../../../shared/math/vec.ts";
import { oval, placed, stroke } from "../../../view/paper/strokes.ts";
import { driftClouds } from "../../../view/scenery/ambience.ts";
import { onSkyline, paintHedge, paintLand, paintSky, skyline } from "../../../view/scenery/landscape.ts";
import { across, along, flanksOf, sidesOf } from "../../../view/scenery/layout.ts";
import { paintFrond, paintLeaf, paintRoundTree } from "../../../view/scenery/plants.ts";
import type { Scene, SceneCanvas } from "../../../view/scenery/scene.ts";
import { box, clipped, cut, fill, LIGHT, slab } from "../../../view/scenery/shapes.ts";
import { paintBeam } from "../../../view/scenery/timber.ts";

const SASH = { colour: "#c98a52", thickness: 28, gnarl: 0, overhang: 14 };

function paintWallpaper({ pen, field }: SceneCanvas): void {
  fill(pen, box(field), "#f5d49c");
  for (const { x } of across(field, 0, 80)) {
    fill(pen, slab(x - 20, 0, 40, field.bottom), "#f0c689");
    for (const { y } of along(vec(0, 20), vec(0, field.bottom), 60)) fill(pen, oval(x + 40, y, 4), "#e9ae7c");
  }
}

function paintHouse({ pen, random }: SceneCanvas, at: Vec): void {
  const half = between(random, [38, 58]);
  const eaves = -between(random, [55, 105]);
  const ridge = eaves - 46;
  const roof = pick(random, ["#a78b8b", "#b0948a", "#7f93a8"]);
  placed(pen, at, {}, () => {
    fill(pen, slab(half * 0.35, ridge - 12, 16, 50, 3), roof);
    cut(pen, slab(-half, eaves, half * 2, 170), pick(random, ["#b3b8a6", "#a4b5b0", "#b8b1a2"]), 5, "#3b24330f");
    const peak = pick(random, [0, half * 0.65]);
    const slopes = `M${-half - 6} ${eaves}L${-peak} ${ridge}H${peak}L${half + 6} ${eaves}Z`;
    cut(pen, slopes, roof, 12, "#3b24330f");
    stroke(pen, slopes, roof, 9);
    for (let y = eaves + 20; y < 0; y += 40) {
      for (const x of [-0.45, 0.45]) fill(pen, slab(half * x - 8, y, 16, 23, 5), "#8ea6ab");
    }
  });
}

function paintVillage(canvas: SceneCanvas): void {
  const { pen, random } = canvas;
  paintSky(canvas, ["#69a5c6", "#71acca", "#7bb3cb", "#87bacb"], 0.55);
  paintLand(canvas, skyline(canvas, 0.5, 38, 1000), "#79abb4");
  paintLand(canvas, skyline(canvas, 0.6, 30, 1300), "#74a8a3");
  const street = skyline(canvas, 0.74, 20, 1200);
  onSkyline(canvas, street, 112).forEach((at, index) => {
    if (index % 4 === 1) paintRoundTree(pen, random, at, 0.9, ["#7d8f86", "#679d8e", "#70a592"]);
    else paintHouse(canvas, at);
  });
  paintHedge(canvas, (x) => street(x) + 35, 44, ["#699f88"]);
  paintLand(canvas, skyline(canvas, 0.83, 16, 1500), "#77a884");
  paintHedge(canvas, skyline(canvas, 0.99, 14, 700), 66, ["#66997c", "#5d9176"]);
}

/** Its leaves reach over the glass, so they are as muted as the view. */
function paintPot({ pen }: SceneCanvas, foot: Vec, size: number, clay: string, isFern: boolean): void {
  const soil = vec(0, -56);
  placed(pen, foot, { size }, () => {
    for (const turn of [-1.05, 1.05, -0.55, 0.55, 0]) {
      const green = Math.abs(turn) === 0.55 ? "#6fae7c" : "#4f8c6c";
      if (isFern) paintFrond(pen, soil, { size: 0.62, turn: Math.abs(turn) * 0.8, facing: turn < 0 ? -1 : 1 }, green);
      else paintLeaf(pen, soil, { size: 1.75 - Math.abs(turn) * 0.4, turn }, green);
    }
    cut(pen, "M-34-50H34L27-7Q26 0 19 0H-19Q-26 0-27-7Z", clay, 3);
    stroke(pen, "M-24-22l8-7l8 7l8-7l8 7l8-7l8 7", LIGHT, 4);
    cut(pen, slab(-40, -62, 80, 19, 6), clay, 4);
    fill(pen, slab(-40, -62, 80, 19, 6), LIGHT);
  });
}

function paintCurtains({ pen, frame }: SceneCanvas): void {
  const drop = heightOf(frame) + 62;
  const tie = drop * 0.62;
  const cloth = new Path2D(
    `M-2 0C0 ${tie * 0.5}-14 ${tie * 0.85}-46 ${tie}Q-22 ${tie + 90}-20 ${drop - 10}` +
      `q-16 18-32 2q-16 16-32 0q-16 14-32-2Q-108 ${tie + 90}-96 ${tie}Q-122 ${tie * 0.6}-116 0Z`,
  );
  for (const { x, inward } of flanksOf(frame)) {
    placed(pen, vec(x - inward * 16, frame.top - 58), { facing: inward }, () => {
      cut(pen, cloth, "#e8796b", 8);
      clipped(pen, cloth, () => {
        for (let y = 0; y < drop; y += 44) stroke(pen, `M-130 ${y}q65 16 130 0`, LIGHT, 20);
        for (const fold of [-30, -60, -92]) {
          const gather = -62 + (fold + 30) * 0.35;
          const crease = `M${fold} 0Q${fold} ${tie * 0.75} ${gather} ${tie}Q${fold - 14} ${tie + 120} ${fold - 12} ${drop}`;
          stroke(pen, crease, "#b8484840", 11);
        }
      });
      cut(pen, slab(-103, tie - 11, 64, 22, 11), "#d9736b", 4);
    });
  }
  const rail = grown(frame, 112);
  for (const { x, y } of across(rail, frame.top - 50, 58)) cut(pen, oval(x, y, 31, 26), "#f08c7a");
  cut(pen, slab(rail.left - 31, frame.top - 92, widthOf(rail) + 62, 42, 12), "#e8796b", 4);
  for (const { x, y } of across(rail, frame.top - 38, 58)) fill(pen, oval(x, y, 4.5), "#fde3c0");
}

export const windowsill: Scene = {
  shade: "#33699c",
  paint(canvas) {
    const { pen, frame } = canvas;
    paintWallpaper(canvas);
    clipped(pen, box(grown(frame, 4)), () => paintVillage(canvas));
    // The glass dims the view, so that silk and spiders stand out from it.
    fill(pen, box(frame), "#3f78a866");
    for (const [from, to] of sidesOf(grown(frame, 12))) paintBeam(canvas, from, to, SASH);
    stroke(pen, box(frame, 4), "#a96f48", 7);

    cut(pen, slab(frame.left - 50, frame.bottom + 30, widthOf(frame) + 100, 26, 8), "#a96f48", 8);
    cut(pen, slab(frame.left - 68, frame.bottom + 8, widthOf(frame) + 136, 34, 12), "#e2a96b");
    paintCurtains(canvas);
    const sill = frame.bottom + 30;
    paintPot(canvas, vec(frame.left + 96, sill), 1.1, "#c4805f", true);
    paintPot(canvas, vec(frame.left + 205, sill), 0.72, "#6f97ad", false);
    paintPot(canvas, vec(frame.right - 70, sill), 1, "#c4805f", false);
  },
  animate: (air) => driftClouds(air, 0.32, 0.3),
};

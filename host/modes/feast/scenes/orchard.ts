import { between, pick } from "../../../../shared/math/random.ts";
import { grown, pointIn } from "../../../../shared/math/rect.ts";
import { type Vec, vec } from "../../../../shared/math/vec.ts";
import { picture } from "../../../view/paper/picture.ts";
import { oval, placed, stroke } from "../../../view/paper/strokes.ts";
import { driftClouds, flutterDown } from "../../../view/scenery/ambience.ts";
import {
  landBelow,
  onSkyline,
  paintHedge,
  paintLand,
  paintSky,
  paintSun,
  skyline,
} from "../../../view/scenery/landscape.ts";
import { across, along, cornersOf, flanksOf, nudged, sidesOf } from "../../../view/scenery/layout.ts";
import { paintPosy, paintRoundTree, paintTuft } from "../../../view/scenery/plants.ts";
import type { Scene, SceneCanvas } from "../../../view/scenery/scene.ts";
import { clipped, cut, fill, puff, SHADE } from "../../../view/scenery/shapes.ts";
import { paintBeam } from "../../../view/scenery/timber.ts";

const ARBOUR = { colour: "#b98454", thickness: 32, gnarl: 0, overhang: 50 };
const BLOSSOMS = ["#fbd3dc", "#fff0e6", "#f7b3c6"] as const;
const PETAL = picture(26, 30, (pen) => fill(pen, "M-2 13C-12 2-8-10 3-13C11-4 9 7-2 13Z", "#ffe1e8"));

/** The trees are in blossom and bear nothing, because the only fruit on screen must be the fruit in play. */
const IN_BLOSSOM = ["#8f8470", "#b99fa4", "#c4a9ac"] as const;
const IN_LEAF = ["#8f8470", "#6ba070", "#86b276"] as const;

/** From far to near. */
const TERRACES = [
  { ground: 0.6, grass: "#88b076", size: 0.85, spacing: 165 },
  { ground: 0.83, grass: "#7aa86a", size: 1.5, spacing: 340 },
] as const;

function paintBarn({ pen }: SceneCanvas, at: Vec): void {
  placed(pen, at, {}, () => {
    fill(pen, "M50 40V-72A19 19 0 0 1 88-72V40Z", "#b3b2b4");
    fill(pen, "M-52 40V-44L-36-76L0-94L36-76L52-44V40Z", "#bd8a88");
    stroke(pen, "M-56-40L-37-77L0-96L37-77L56-40", "#927f90", 9);
    stroke(pen, "M-18-34H18V4H-18ZL18 4M18-34L-18 4", "#d6bdb2", 4);
    fill(pen, oval(0, -60, 8), "#d6bdb2");
  });
}

function paintHills(canvas: SceneCanvas): void {
  const { pen, random, frame } = canvas;
  paintSky(canvas, ["#7fa6d6", "#8cadd6", "#9eb3d3", "#b5b7cc", "#cbbac2"], 0.46);
  paintSun(canvas, pointIn(frame, 0.3, 0.33), 84, "#e3cdb2");
  paintLand(canvas, skyline(canvas, 0.42, 32, 1100), "#8eadb8");
  const farm = skyline(canvas, 0.47, 24, 1500);
  const { x } = pointIn(frame, 0.62, 0);
  paintBarn(canvas, vec(x, farm(x) - 14));
  paintLand(canvas, farm, "#8fb59f");
  const boundary = skyline(canvas, 0.53, 16, 1200);
  paintHedge(canvas, boundary, 28, ["#82ad8c"]);
  paintLand(canvas, boundary, "#92b784");
  for (const { ground, grass, size, spacing } of TERRACES) {
    const line = skyline(canvas, ground, 22, 1400);
    paintLand(canvas, line, grass);
    clipped(pen, landBelow(canvas, line), () => {
      for (const top of onSkyline(canvas, line, spacing)) {
        stroke(pen, `M${top.x + spacing / 2} ${top.y - 20}q-40 90-190 220`, "#fff6e012", spacing * 0.3);
      }
    });
    onSkyline(canvas, line, spacing).forEach((top, index) => {
      const foot = nudged(random, vec(top.x, top.y + 52 * size), 14 * size);
      paintRoundTree(pen, random, foot, size * between(random, [0.9, 1.1]), index % 2 === 0 ? IN_LEAF : IN_BLOSSOM);
    });
  }
}

function paintArbour(canvas: SceneCanvas): void {
  const { pen, field, frame } = canvas;
  paintLand(canvas, skyline(canvas, 1.01, 3, 500), "#86bd5e");
  const edge = grown(frame, 13);
  for (const [from, to] of sidesOf(edge)) paintBeam(canvas, from, to, ARBOUR);
  for (const { x, y } of cornersOf(edge)) fill(pen, oval(x, y, 6), SHADE);
  for (const top of across(field, frame.bottom + 16, 50)) {
    placed(pen, top, {}, () => cut(pen, "M-14 84V14Q-14 4 0-4Q14 4 14 14V84Z", "#f3e2c0", 4));
  }
}

function paintBlossom(canvas: SceneCanvas): void {
  const { pen, random, field, frame } = canvas;
  const bloom = (at: Vec): void =>
    paintPosy(pen, random, nudged(random, at, 13), between(random, [0.65, 1.05]), pick(random, BLOSSOMS), "#79b85e");
  for (const [rise, colour] of [
    [86, "#5fa058"],
    [132, "#efa9bf"],
  ] as const) {
    for (const at of across(field, frame.top - rise, 120))
      cut(pen, puff(random, nudged(random, at, 12), 88, 52, 11), colour, 7);
  }
  for (const at of across(field, Math.max(14, frame.top - 128), 64)) bloom(at);
  for (const { x } of flanksOf(grown(frame, 54))) {
    const climber = along(vec(x, frame.top - 40), vec(x, frame.bottom), 62);
    for (const at of climber)
      cut(pen, puff(random, nudged(random, at, 8), 34, 46, 8), pick(random, ["#5fa058", "#529455"]));
    for (const at of climber) bloom(at);
  }
  for (const at of across(field, Math.min(field.bottom + 6, frame.bottom + 106), 44)) {
    paintTuft(pen, at, { size: between(random, [0.4, 0.7]) }, pick(random, ["#5fa058", "#79b85e"]));
  }
}

export const orchard: Scene = {
  shade: "#56759f",
  paint(canvas) {
    paintHills(canvas);
    paintArbour(canvas);
    paintBlossom(canvas);
  },
  animate(air) {
    driftClouds(air, 0.24, 0.24);
    flutterDown(air, PETAL, 12);
  },
};

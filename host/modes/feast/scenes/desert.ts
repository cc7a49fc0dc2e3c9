import { between, pick } from "../../../../shared/math/random.ts";
import { grown, heightOf, pointIn } from "../../../../shared/math/rect.ts";
import { type Vec, vec } from "../../../../shared/math/vec.ts";
import { picture } from "../../../view/paper/picture.ts";
import { placed, stroke } from "../../../view/paper/strokes.ts";
import { driftClouds, lives } from "../../../view/scenery/ambience.ts";
import { onSkyline, paintLand, paintSky, paintSun, skyline } from "../../../view/scenery/landscape.ts";
import { across, cornersOf, flanksOf, nudged, sidesOf } from "../../../view/scenery/layout.ts";
import { paintLeaf, paintStone } from "../../../view/scenery/plants.ts";
import type { Scene, SceneCanvas } from "../../../view/scenery/scene.ts";
import { clipped, cut, fill, LIGHT, slab } from "../../../view/scenery/shapes.ts";
import { paintBeam } from "../../../view/scenery/timber.ts";

const DRY_BRANCH = { colour: "#96654a", thickness: 30, gnarl: 5, overhang: 52 };
const BREEZE = picture(170, 40, (pen) =>
  stroke(pen, "M-80 4Q-40-4 0 4T62 2A9 9 0 1 0 50-9M-40 15Q0 10 30 16", "#fff", 3),
);

function paintMesa({ pen }: SceneCanvas, foot: Vec, half: number, height: number, colour: string): void {
  const rock = new Path2D(
    `M${-half - 150} 70L${-half - 26} ${-height * 0.35}L${-half - 12} ${16 - height}q2-16 18-16H${half * 0.1}` +
      `q10 0 12 10t12 10H${half - 6}q14 0 16 16L${half + 26} ${-height * 0.35}L${half + 150} 70Z`,
  );
  placed(pen, foot, {}, () => {
    fill(pen, rock, colour);
    clipped(pen, rock, () => {
      for (const share of [0.2, 0.5, 0.74]) stroke(pen, `M-400 ${-height * share}l800 14`, "#ffe0b01f", share * 12 + 8);
      fill(
        pen,
        `M${half * 0.4} ${-height}L${half * 0.6} ${-height * 0.35}L${half * 0.2} 70H500V${-height}Z`,
        "#5a3a6017",
      );
    });
  });
}

function paintSaguaro({ pen }: SceneCanvas, foot: Vec, size: number, facing: number): void {
  const limbs = "M0 0V-170M0-62H-18Q-40-62-40-84V-122M0-88H16Q37-88 37-108V-140";
  placed(pen, foot, { size, facing }, () => {
    stroke(pen, limbs, "#4b8a60", 32);
    stroke(pen, limbs, "#63a873", 24);
    stroke(pen, "M-6 0V-168M6 0V-168M-41-86V-122M37-110V-140", LIGHT, 3);
  });
}

function paintDistance(canvas: SceneCanvas): void {
  const { pen, random, frame } = canvas;
  const tall = heightOf(frame);
  paintSky(canvas, ["#5aa9bd", "#68b1bd", "#7db9ba", "#99bfb2", "#b9c0a6", "#d4bb9c"], 0.56);
  paintSun(canvas, pointIn(frame, 0.66, 0.24), 76, "#dcd5a4");
  for (const [x, half, height] of [
    [-0.5, 120, 0.2],
    [0.02, 90, 0.17],
    [0.43, 120, 0.15],
    [0.6, 44, 0.13],
    [0.97, 110, 0.2],
  ] as const) {
    paintMesa(canvas, pointIn(frame, x, 0.56), half, height * tall, "#c4a096");
  }
  for (const [x, half, height] of [
    [-0.2, 100, 0.3],
    [0.31, 42, 0.22],
    [0.17, 105, 0.31],
    [0.81, 80, 0.27],
  ] as const) {
    paintMesa(canvas, pointIn(frame, x, 0.62), half, height * tall, "#c08b7a");
  }
  ["#d2a47c", "#cb9870", "#d1a172", "#c69168"].forEach((sand, index) => {
    const dune = skyline(canvas, 0.62 + index * 0.1, 14 + index * 7, 900 + index * 170);
    paintLand(canvas, dune, sand);
    for (const crest of onSkyline(canvas, dune, 210)) {
      const { x, y } = nudged(random, crest, 12);
      stroke(pen, `M${x} ${y + 48}q22-10 44 0t44 0m-60 14q18-8 36 0`, "#a8643c26", 4);
    }
  });
}

function paintAgave({ pen }: SceneCanvas, at: Vec, size: number): void {
  for (const turn of [-1.3, 1.3, -0.85, 0.85, -0.42, 0.42, 0]) {
    paintLeaf(
      pen,
      at,
      { size: size * (1 - Math.abs(turn) * 0.15), turn },
      Math.abs(turn) === 0.85 ? "#4f9684" : "#62ab8e",
    );
  }
}

function paintLashedBranches(canvas: SceneCanvas): void {
  const { pen, frame } = canvas;
  const edge = grown(frame, 10);
  for (const [from, to] of sidesOf(edge)) paintBeam(canvas, from, to, DRY_BRANCH);
  for (const corner of cornersOf(edge)) {
    for (const turn of [0.8, -0.8]) {
      placed(pen, corner, { turn }, () => {
        for (const y of [-9, 0]) cut(pen, slab(-27, y, 54, 8.5, 4), "#efd29a", 2);
      });
    }
  }
}

export const desert: Scene = {
  paint(canvas) {
    const { pen, random, field, frame } = canvas;
    paintDistance(canvas);
    paintLand(canvas, skyline(canvas, 1.02, 5, 600), "#efbd74");
    paintLashedBranches(canvas);
    for (const { x, inward } of flanksOf(frame)) {
      const foot = vec(x - inward * 58, frame.bottom + 52);
      paintSaguaro(canvas, foot, inward > 0 ? 1.05 : 0.85, inward);
    }
    across(field, field.bottom - 6, 135).forEach((spot, index) => {
      const at = vec(spot.x + between(random, [-35, 35]), spot.y);
      if (index % 3 === 0) paintAgave(canvas, at, between(random, [1, 1.25]));
      else {
        for (const radius of [26, 13]) {
          paintStone(pen, random, nudged(random, at, 20), radius, pick(random, ["#c9826c", "#d9a07c"]));
        }
      }
    });
  },
  animate(air) {
    driftClouds(air, 0.16, 0.22);
    for (const { age, presence, x, y } of lives(air, 4, 11)) {
      air.draw(BREEZE, pointIn(air.frame, 0.1 + 0.65 * x + 0.15 * age, 0.62 + 0.3 * y), { alpha: 0.2 * presence });
    }
  },
};

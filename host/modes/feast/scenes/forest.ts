import { between, pick } from "../../../../shared/math/random.ts";
import { grown, pointIn } from "../../../../shared/math/rect.ts";
import { type Vec, vec } from "../../../../shared/math/vec.ts";
import { picture } from "../../../view/paper/picture.ts";
import { oval, placed, stroke } from "../../../view/paper/strokes.ts";
import { flutterDown } from "../../../view/scenery/ambience.ts";
import { onSkyline, paintHedge, paintLand, paintSky, skyline } from "../../../view/scenery/landscape.ts";
import { across, along, flanksOf, nudged } from "../../../view/scenery/layout.ts";
import { paintFern, paintLeaf } from "../../../view/scenery/plants.ts";
import type { Scene, SceneCanvas } from "../../../view/scenery/scene.ts";
import { cut, fill, puff } from "../../../view/scenery/shapes.ts";
import { paintBeam } from "../../../view/scenery/timber.ts";

const TRUNK = { colour: "#8f6146", thickness: 76, gnarl: 6, overhang: 40 };
const BOUGH = { colour: "#9c6c4b", thickness: 38, gnarl: 5, overhang: 30 };
const LOG = { colour: "#a5754f", thickness: 50, gnarl: 4, overhang: 20 };
const FALLING_LEAF = picture(40, 60, (pen) => paintLeaf(pen, vec(0, 20), { size: 0.8 }, "#c3dc8c"));

/** From far to near. Every trunk is wider than a strand, so that none is taken for one. */
const STANDS = [
  { ground: 0.62, spacing: 170, girth: 19, bark: "#7fb09b", leaves: "#7ab097", floor: "#79ad8e", canopy: 0.2 },
  { ground: 0.74, spacing: 290, girth: 29, bark: "#72a28e", leaves: "#69a288", floor: "#6ca17f", canopy: 0.1 },
  { ground: 0.88, spacing: 520, girth: 44, bark: "#6b907f", leaves: "#599377", floor: "#609572", canopy: 0 },
] as const;

function paintStand(
  canvas: SceneCanvas,
  { ground, spacing, girth, bark, leaves, floor, canopy }: (typeof STANDS)[number],
): void {
  const { pen, random } = canvas;
  const line = skyline(canvas, ground, 16, 900);
  paintHedge(canvas, line, girth * 1.5, [leaves]);
  paintLand(canvas, line, floor);
  for (const spot of onSkyline(canvas, line, spacing)) {
    const foot = vec(spot.x + between(random, [-0.25, 0.25]) * spacing, spot.y + girth);
    const pose = { size: girth / 30, turn: between(random, [-0.04, 0.04]), facing: pick(random, [1, -1]) };
    const fork = -between(random, [260, 400]);
    placed(pen, foot, pose, () => {
      fill(pen, "M-62 4Q-32-8-30-70L-22-1400H22L30-70Q32-8 62 4Q30 12 14 2Q0 14-16 3Q-34 12-62 4Z", bark);
      fill(pen, `M20 ${fork}Q120 ${fork - 50} 140 ${fork - 420}H112Q96 ${fork - 100} 20 ${fork - 56}Z`, bark);
      stroke(pen, "M-12-60v-90m20 40v-110m-18-40v-120m18-50v-80", "#3b24330f", 5);
    });
  }
  const roof = skyline(canvas, canopy, 18, 700);
  for (const at of onSkyline(canvas, roof, 150)) {
    cut(pen, puff(random, nudged(random, vec(at.x, at.y - 50), 22), 135, 125, 13), leaves, 7, "#3b24330f");
  }
}

function paintSunbeams({ pen, frame }: SceneCanvas): void {
  for (const [share, width] of [
    [0.08, 90],
    [0.22, 40],
    [0.46, 110],
    [0.66, 50],
  ] as const) {
    const { x, y } = pointIn(frame, share, 0);
    const beam = pen.createLinearGradient(0, y, 0, frame.bottom);
    beam.addColorStop(0, "#fff3b033");
    beam.addColorStop(1, "#fff3b000");
    pen.fillStyle = beam;
    pen.fill(new Path2D(`M${x} ${y}h${width}L${x + 380 + width * 2.2} ${frame.bottom}H${x + 380}Z`));
  }
}

function paintToadstool({ pen }: SceneCanvas, at: Vec, size: number, turn: number): void {
  placed(pen, at, { size, turn }, () => {
    cut(pen, "M-8-30H8L11-4Q0 4-11-4Z", "#f7e6c4", 3);
    cut(pen, "M-29-28C-29-62 29-62 29-28Q0-19-29-28Z", "#e06a55", 3);
    for (const [x, y, radius] of [
      [-14, -36, 4.5],
      [2, -45, 4],
      [15, -34, 3.5],
    ] as const)
      fill(pen, oval(x, y, radius), "#f7e6c4");
  });
}

function paintNearTrees(canvas: SceneCanvas): void {
  const { pen, random, field, frame } = canvas;
  paintLand(canvas, skyline(canvas, 1.02, 4, 500), "#67a356");
  paintBeam(canvas, vec(frame.left, frame.top - 13), vec(frame.right, frame.top - 13), BOUGH);
  for (const { x } of flanksOf(grown(frame, 32))) {
    paintBeam(canvas, vec(x, field.top), vec(x, frame.bottom + 20), TRUNK);
    for (const at of along(vec(x, frame.top), vec(x, frame.bottom), 44)) {
      const vine = vec(x + 20 * Math.sin(at.y / 70), at.y);
      const turn = Math.PI + between(random, [-1.2, 1.2]);
      paintLeaf(pen, vine, { size: between(random, [0.55, 0.8]), turn }, pick(random, ["#7fbb5e", "#5fa558"]));
    }
  }
  paintBeam(canvas, vec(frame.left, frame.bottom + 20), vec(frame.right, frame.bottom + 20), LOG);
  for (const at of across(grown(frame, -90), frame.bottom + 8, 260)) {
    placed(pen, vec(at.x + between(random, [-70, 70]), at.y - 12), { size: between(random, [0.7, 1.2]) }, () =>
      cut(pen, "M-60 4Q-40-8 0-6T62 4Q60 18 44 14Q38 32 20 20Q4 36-12 20Q-28 28-38 15Q-58 20-60 4Z", "#86b95c", 3),
    );
  }
  for (const [rise, colour] of [
    [88, "#4f9655"],
    [126, "#6cb05a"],
    [170, "#8cc663"],
  ] as const) {
    for (const at of across(field, frame.top - rise, 130)) {
      cut(pen, puff(random, nudged(random, at, 12), 96, 56, 11), colour, 7);
    }
  }
}

function paintUndergrowth(canvas: SceneCanvas): void {
  const { pen, random, field, frame } = canvas;
  for (const at of across(field, field.bottom + 14, 190)) {
    paintFern(pen, nudged(random, at, 10), between(random, [0.35, 0.48]), ["#4a8f55", "#8cc663"]);
  }
  for (const { x, inward } of flanksOf(grown(frame, 52))) {
    paintFern(pen, vec(x - inward * 24, frame.bottom + 50), 0.95, ["#4a8f55", "#7fbb5e"]);
    paintToadstool(canvas, vec(x, frame.bottom + 58), 1.25, -0.1 * inward);
    paintToadstool(canvas, vec(x + inward * 44, frame.bottom + 62), 0.8, 0.2 * inward);
  }
}

export const forest: Scene = {
  shade: "#3f7563",
  paint(canvas) {
    paintSky(canvas, ["#82b5a0", "#89b99f", "#92bd9b"], 0.6);
    for (const stand of STANDS) paintStand(canvas, stand);
    for (const at of across(canvas.frame, canvas.frame.bottom + 10, 330)) {
      paintFern(canvas.pen, nudged(canvas.random, at, 20), 0.8, ["#568b6d", "#6ba179"]);
    }
    paintSunbeams(canvas);
    paintNearTrees(canvas);
    paintUndergrowth(canvas);
  },
  animate: (air) => flutterDown(air, FALLING_LEAF, 7),
};

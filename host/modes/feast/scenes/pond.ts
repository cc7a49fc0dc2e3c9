import { TURN } from "../../../../shared/math/angle.ts";
import { between, chance, pick } from "../../../../shared/math/random.ts";
import { depthInside, grown, heightOf, pointIn } from "../../../../shared/math/rect.ts";
import { subtract, type Vec } from "../../../../shared/math/vec.ts";
import { angleOf } from "../../../view/frame.ts";
import { picture } from "../../../view/paper/picture.ts";
import { placed, stroke } from "../../../view/paper/strokes.ts";
import { lives } from "../../../view/scenery/ambience.ts";
import { around, cornersOf, nudged, scattered } from "../../../view/scenery/layout.ts";
import { paintFrond, paintPosy, paintStone, paintTuft } from "../../../view/scenery/plants.ts";
import type { AmbienceLayer, Scene, SceneCanvas } from "../../../view/scenery/scene.ts";
import { blob, box, clipped, cut, fill, puff, rounded, slab } from "../../../view/scenery/shapes.ts";

/** From the shallows to the deep. */
const WATERS = ["#6db3ae", "#62aaad", "#58a0aa", "#5097a6", "#4a8fa2"] as const;
const STONES = ["#c2b9a8", "#aaa9a4", "#d0bf9f", "#9fb0a2"] as const;

const GLINT = picture(80, 26, (pen) => stroke(pen, "M-34-4q8 7 17 0q8 7 17 0q8 7 17 0M2 8h26", "#fff", 4));
/** Only a shadow, and far larger than any bug. */
const FISH = picture(200, 90, (pen) =>
  fill(
    pen,
    "M94 0C92-18 66-25 48-24Q36-42 16-41Q18-30 26-23C0-20-30-8-54-4Q-72-26-96-25Q-88-10-80 0Q-88 10-96 25" +
      "Q-72 26-54 4C-30 8 0 20 26 23Q18 30 16 41Q36 42 48 24C66 25 92 18 94 0Z",
    "#24587a",
  ),
);

function paintMeadow({ pen, random, field, frame }: SceneCanvas): void {
  const isAshore = (at: Vec): boolean => depthInside(frame, at) < -30;
  fill(pen, box(field), "#8fc46a");
  for (const at of scattered(random, field, 170).filter(isAshore)) fill(pen, blob(random, at, 90, 55), "#9dcd72");
  for (const at of scattered(random, field, 62).filter(isAshore)) {
    paintTuft(pen, at, { size: between(random, [0.4, 0.7]) }, pick(random, ["#74b05c", "#b2da80"]));
  }
  const shore = around(grown(frame, 42), 70).map((at) => nudged(random, at, 11));
  cut(pen, rounded(shore), "#e3cb94", -5);
}

function paintWater({ pen, random, frame }: SceneCanvas): void {
  fill(pen, box(grown(frame, 10)), WATERS[0]);
  WATERS.slice(1).forEach((colour, index) => {
    const depth = heightOf(frame) * (0.06 + index * 0.095);
    const contour = around(grown(frame, -depth), 300).map((at) => nudged(random, at, 48));
    cut(pen, rounded(contour), colour, -6, "#24587a1a");
  });
  for (const bed of around(grown(frame, -42), 210)) {
    for (const radius of [26, 17, 12]) {
      fill(pen, blob(random, nudged(random, bed, 40), radius, radius * 0.75), "#d9e8c01a");
    }
  }
  pen.globalAlpha = 0.4;
  for (const root of around(frame, 380)) {
    const turn = angleOf(subtract(pointIn(frame, 0.5, 0.5), root)) + TURN / 4;
    const at = nudged(random, root, 12);
    for (const facing of [1, -1]) {
      paintFrond(pen, at, { size: between(random, [0.7, 1.15]), turn: turn * facing + 0.25, facing }, "#4b9a86");
    }
  }
  pen.globalAlpha = 1;
  stroke(pen, rounded(around(frame, 60).map((at) => nudged(random, at, 9))), "#c9ecdc40", 50);
}

function paintReeds({ pen, random }: SceneCanvas, at: Vec, lean: number): void {
  for (const spread of [-0.9, 0.9, -0.6, 0.6, -0.3, 0.3, 0]) {
    placed(pen, at, { size: between(random, [0.75, 1.05]), turn: lean + spread }, () => {
      if (Math.abs(spread) === 0.3) {
        stroke(pen, "M0 0V-132", "#7fae55", 4);
        cut(pen, slab(-8, -122, 16, 46, 8), "#a9744c", 3);
      } else cut(pen, "M-7 0Q-14-70 8-125Q10-60 7 0Z", pick(random, ["#5da05a", "#76b560"]), 3);
    });
  }
}

function paintBank(canvas: SceneCanvas): void {
  const { pen, random, field, frame } = canvas;
  for (const [spacing, radii] of [
    [34, [17, 23]],
    [92, [25, 36]],
  ] as const) {
    for (const at of around(grown(frame, radii[0] - 6), spacing)) {
      paintStone(pen, random, nudged(random, at, spacing / 11), between(random, radii), pick(random, STONES));
    }
  }
  for (const at of around(grown(field, 14), 120)) {
    const bush = nudged(random, at, 12);
    cut(pen, puff(random, bush, 62, 46), pick(random, ["#5da05a", "#6bad5e", "#4f9458"]));
    if (chance(random, 0.7)) {
      const petals = pick(random, ["#fff6e0", "#f8b5c4", "#c9b6f0"]);
      paintPosy(pen, random, nudged(random, bush, 34), between(random, [0.7, 1]), petals, "#8fca6c");
    }
  }
  cornersOf(grown(frame, 44)).forEach((corner, index) => {
    paintReeds(canvas, corner, index % 3 === 0 ? 0.2 : -0.2);
    paintStone(pen, random, corner, 30, "#b9b2a4");
  });
}

function swim(air: AmbienceLayer): void {
  for (const [index, reach] of [0.36, -0.25, 0.17].entries()) {
    const lap = air.seconds * 0.06 + index * 2.2;
    const at = (angle: number): Vec =>
      pointIn(air.frame, 0.5 + reach * Math.cos(angle), 0.5 + (0.32 - index * 0.05) * Math.sin(angle));
    const rotation = angleOf(subtract(at(lap + 0.01), at(lap))) + 0.06 * Math.sin(air.seconds * 2 + index);
    air.draw(FISH, at(lap), { rotation, scale: 1 - index * 0.12, alpha: 0.22 });
  }
}

export const pond: Scene = {
  paint(canvas) {
    paintMeadow(canvas);
    clipped(canvas.pen, box(grown(canvas.frame, 10)), () => paintWater(canvas));
    paintBank(canvas);
  },
  animate(air) {
    const open = grown(air.frame, -80);
    swim(air);
    for (const { age, presence, x, y } of lives(air, 14, 9)) {
      air.draw(GLINT, pointIn(open, x + 0.015 * age, y), { alpha: 0.2 * presence });
    }
  },
};

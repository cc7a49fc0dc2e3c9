import { TURN } from "../../../../shared/math/angle.ts";
import { between, chance, pick } from "../../../../shared/math/random.ts";
import { depthInside, grown, pointIn, type Rect } from "../../../../shared/math/rect.ts";
import { type Vec, vec, ZERO } from "../../../../shared/math/vec.ts";
import { picture } from "../../../view/paper/picture.ts";
import { oval, placed, stroke } from "../../../view/paper/strokes.ts";
import { lives } from "../../../view/scenery/ambience.ts";
import {
  across,
  along,
  around,
  cornersOf,
  flanksOf,
  nudged,
  scattered,
  sidesOf,
} from "../../../view/scenery/layout.ts";
import { paintFlower, paintFrond, paintLeaf, paintPosy, paintStone, paintTuft } from "../../../view/scenery/plants.ts";
import type { Scene, SceneCanvas } from "../../../view/scenery/scene.ts";
import { blob, box, clipped, cut, fill, LIGHT, puff, rounded, SHADE, slab } from "../../../view/scenery/shapes.ts";
import { paintBeam } from "../../../view/scenery/timber.ts";

const PLANK = { colour: "#d3a066", thickness: 28, gnarl: 0, overhang: 14 };
const PATH_WIDTH = 150;
const FURROW_SPACING = 82;

const PINWHEEL = picture(100, 100, (pen) => {
  ["#e8796b", "#fde3c0", "#6fb0c9", "#f6c453"].forEach((colour, index) => {
    placed(pen, ZERO, { turn: (index / 4) * TURN }, () => {
      fill(pen, "M0 0V-46L23-23Z", colour);
      fill(pen, "M0 0L23-23V0Z", colour);
      fill(pen, "M0 0L23-23V0Z", SHADE);
    });
  });
  fill(pen, oval(0, 0, 5), "#fff6e0");
});
const CARROT_TOP = picture(130, 170, (pen) => {
  for (const facing of [1, -1]) paintFrond(pen, ZERO, { size: 0.36, facing, turn: 0.4 }, "#4f9458");
  paintFrond(pen, ZERO, { size: 0.44, turn: -0.2 }, "#6bb566");
});
/** The shadow is long and blurred, so that it is nothing like a patch of mould. */
const CLOUD_SHADOW = picture(200, 80, (pen) => {
  for (let inset = 0; inset < 30; inset += 3) fill(pen, oval(0, 0, 98 - inset * 2, 38 - inset), "#3b243318");
});

/** Two stretches of the near path are kept clear for what lies on them. */
const isAmongTools = ({ left, right, bottom }: Rect, { x, y }: Vec): boolean =>
  y > bottom && y < bottom + PATH_WIDTH && (Math.abs(x - left - 210) < 220 || Math.abs(x - right + 300) < 130);

function paintCabbage({ pen, random }: SceneCanvas, at: Vec, size: number): void {
  placed(pen, at, { size, turn: between(random, [0, TURN]) }, () => {
    for (const [leaves, reach, colour] of [
      [6, 1, "#4c9478"],
      [5, 0.74, "#6cb291"],
    ] as const) {
      for (let leaf = 0; leaf < leaves; leaf++) {
        placed(pen, ZERO, { size: reach, turn: (leaf / leaves) * TURN }, () => {
          cut(pen, puff(random, vec(0, -31), 26, 22, 7), colour, 3);
          stroke(pen, "M0-14V-46M0-28l-11-9M0-28l11-9", "#d8f0d055", 2.5);
        });
      }
    }
    cut(pen, oval(0, 0, 20), "#a5d4ae", 3);
    stroke(pen, "M-15-12Q6-8 7 18M17-9Q8-8 1-1M-17 9Q-8 10 1 1", "#6cb291", 2.5);
  });
}

function paintCarrot({ pen }: SceneCanvas, at: Vec, turn: number): void {
  placed(pen, at, { turn }, () => {
    placed(pen, vec(0, -28), { size: 0.7 }, () => CARROT_TOP.paint(pen));
    cut(pen, "M-14-20Q-15-33 0-33Q15-33 14-20Q11 14 2 44Q0 47-2 44Q-11 14-14-20Z", "#ee8f42", 4);
    stroke(pen, "M-11-14h10M2-2h8M-7 12h7M0 25h4", "#c96a30", 2.5);
  });
}

function paintPumpkin({ pen, random }: SceneCanvas, at: Vec): void {
  const turn = between(random, [0, TURN]);
  for (const spread of [0, 2, 4]) paintLeaf(pen, at, { size: 1.25, turn: turn + spread }, "#4f9458");
  placed(pen, at, { turn }, () => {
    cut(pen, puff(random, ZERO, 37, 37, 8), "#e58a3c");
    fill(pen, puff(random, ZERO, 25, 25, 8), "#f0a150");
    stroke(pen, "M0-31V31M-31 0H31M-22-22L22 22M22-22L-22 22", "#c96a3066", 2.5);
    stroke(pen, "M-2 2q0-9 10-10", "#5f7f48", 9);
  });
}

function paintTrowel({ pen }: SceneCanvas, at: Vec): void {
  placed(pen, at, { turn: -0.3 }, () => {
    stroke(pen, "M-22 0H8", "#7f93a0", 7);
    cut(pen, "M0-20Q46-26 74 0Q46 26 0 20Q-8 0 0-20Z", "#9fb4c0");
    fill(pen, "M0-20Q46-26 74 0H-4Q-4-10 0-20Z", LIGHT);
    cut(pen, slab(-72, -10, 56, 20, 10), "#d9604f");
    fill(pen, oval(-62, 0, 3.5), "#8f3f3a");
  });
}

function paintWateringCan({ pen }: SceneCanvas, at: Vec): void {
  placed(pen, at, { turn: 0.06 }, () => {
    stroke(pen, "M-38-20Q-80-24-76 4Q-72 26-40 22", "#4a86a8", 10);
    cut(pen, "M34 8L92-24L97-15L38 30Z", "#5596b8");
    cut(pen, "M86-22L102-42Q118-28 116-8L93-10Z", "#f6c453", 3);
    cut(pen, "M-38-28H38L44 32Q0 46-44 32Z", "#62a6c6", 7);
    stroke(pen, "M-40 23Q0 35 40 23", LIGHT, 5);
    fill(pen, oval(0, -28, 38, 11), "#8cc4dc");
    fill(pen, oval(0, -28, 30, 6.5), "#3f7496");
    paintFlower(pen, vec(0, 5), { size: 0.7 }, "#fff6e0");
  });
}

function paintSeedPacket(canvas: SceneCanvas, at: Vec): void {
  const { pen } = canvas;
  placed(pen, at, { turn: 0.25 }, () => {
    cut(pen, slab(-28, -36, 56, 74, 5), "#fbeccb");
    fill(pen, slab(-28, -36, 56, 14, 5), "#e8796b");
    placed(pen, vec(-4, 14), { size: 0.42 }, () => paintCarrot(canvas, ZERO, 0.5));
  });
}

function paintNeighbours(canvas: SceneCanvas): void {
  const { pen, random, field, frame } = canvas;
  fill(pen, box(field), "#8a6248");
  along(pointIn(field, 0, 0), pointIn(field, 0, 1), 108).forEach(({ y }, row) => {
    stroke(pen, `M${field.left} ${y}H${field.right}`, "#977052", 64);
    for (const at of across(field, y, 112).filter((spot) => depthInside(frame, spot) < -PATH_WIDTH)) {
      if (row % 2 === 0) paintCabbage(canvas, at, 0.85);
      else paintCarrot(canvas, at, between(random, [0.7, 1.1]));
    }
  });
}

function paintPaths({ pen, random, frame }: SceneCanvas): void {
  const verge = grown(frame, PATH_WIDTH);
  cut(pen, rounded(around(verge, 60).map((at) => nudged(random, at, 8))), "#8fc46a");
  const gravel = grown(frame, 104);
  cut(pen, rounded(around(gravel, 60).map((at) => nudged(random, at, 8))), "#dcc493", -3);
  for (const at of scattered(random, gravel, 26).filter((spot) => depthInside(frame, spot) < 0)) {
    fill(pen, blob(random, at, between(random, [2, 5]), 3), pick(random, ["#c9ad7c", "#ecdab0"]));
  }
  for (const at of around(grown(frame, 64), 84).filter((spot) => !isAmongTools(frame, spot))) {
    paintStone(pen, random, nudged(random, at, 5), between(random, [23, 29]), pick(random, ["#c2b9a8", "#cdb79c"]));
  }
  for (const at of around(grown(frame, 126), 44)) {
    paintTuft(pen, nudged(random, at, 14), { size: 0.55 }, pick(random, ["#74b05c", "#b2da80"]));
  }
}

function paintSoil({ pen, random, frame }: SceneCanvas): void {
  fill(pen, box(grown(frame, 10)), "#9d7555");
  // They are wavy, lumpy and broken, because straight furrows look like floorboards.
  for (const { y } of along(pointIn(frame, 0, 0), pointIn(frame, 0, 1), FURROW_SPACING)) {
    for (const { x } of across(frame, y, 30).filter(() => chance(random, 0.85))) {
      const clod = nudged(random, vec(x, y + 13 * Math.sin(x / 170 + y / 260)), 4);
      cut(pen, blob(random, clod, between(random, [16, 26]), between(random, [7, 12])), "#987153", 4, "#ffdca00d");
    }
  }
  for (const { x, y } of scattered(random, frame, 58)) {
    fill(pen, `M${x} ${y}l4-4l5 3l-3 4Zm15 7l3-3l3 4Z`, pick(random, ["#3b243314", "#fff6e016"]));
  }
  stroke(pen, box(frame), "#3b24330f", 64);
  stroke(pen, box(frame), "#3b243314", 26);
}

function paintEdging(canvas: SceneCanvas): void {
  const { pen, frame } = canvas;
  const rim = grown(frame, 13);
  for (const [from, to] of sidesOf(rim)) paintBeam(canvas, from, to, PLANK);
  for (const { x, y } of around(rim, 430)) {
    cut(pen, slab(x - 17, y - 17, 34, 34, 6), "#b98450", 3);
    stroke(pen, oval(x, y, 9), SHADE, 2.5);
  }
}

/** These are the nearest things, which the screen's edge cuts off. None reaches over the bed. */
function paintHarvest(canvas: SceneCanvas): void {
  const { pen, random, field, frame } = canvas;
  around(grown(field, 2), 118).forEach((spot, index) => {
    const at = nudged(random, spot, 6);
    if (isAmongTools(frame, at)) return;
    if (index % 4 === 1) paintPosy(pen, random, at, 1.35, pick(random, ["#f6b23f", "#fff6e0"]), "#5da05a");
    else if (index % 8 === 3) paintPumpkin(canvas, at);
    else paintCabbage(canvas, at, between(random, [0.88, 1.05]));
  });
  const path = frame.bottom + 70;
  paintWateringCan(canvas, vec(frame.left + 110, path));
  paintTrowel(canvas, vec(frame.left + 316, path));
  paintSeedPacket(canvas, vec(frame.right - 370, path - 6));
  for (const step of [0, 1]) paintCarrot(canvas, vec(frame.right - 290 + step * 56, path + 4), 1.05 + step * 0.1);
}

export const cabbageRow: Scene = {
  paint(canvas) {
    paintNeighbours(canvas);
    paintPaths(canvas);
    clipped(canvas.pen, box(grown(canvas.frame, 10)), () => paintSoil(canvas));
    paintEdging(canvas);
    paintHarvest(canvas);
  },
  animate(ambience) {
    const { frame, seconds } = ambience;
    for (const { age, presence, y } of lives(ambience, 2, 90)) {
      ambience.draw(CLOUD_SHADOW, pointIn(frame, age, 0.2 + 0.6 * y), { scale: 4, alpha: 0.09 * presence });
    }
    for (const { x, inward } of flanksOf(grown(frame, 44))) {
      for (const share of [0.22, 0.52, 0.82]) {
        const rotation = 0.09 * Math.sin(seconds * 1.1 + share * 9) - inward * 0.25;
        ambience.draw(CARROT_TOP, vec(x, pointIn(frame, 0, share).y), { rotation, scale: 0.85 });
      }
    }
    cornersOf(grown(frame, 36)).forEach((corner, index) => {
      if (index % 2 === 0) ambience.draw(PINWHEEL, corner, { rotation: seconds * 0.7 + index, scale: 0.9 });
    });
  },
};

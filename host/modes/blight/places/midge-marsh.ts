import { TURN } from "../../../../shared/math/angle.ts";
import { between, pick } from "../../../../shared/math/random.ts";
import { depthInside, grown, pointIn } from "../../../../shared/math/rect.ts";
import { vec, ZERO } from "../../../../shared/math/vec.ts";
import { picture } from "../../../view/paper/picture.ts";
import { oval, placed, stroke } from "../../../view/paper/strokes.ts";
import { lives } from "../../../view/scenery/ambience.ts";
import { around, flanksOf, nudged, scattered } from "../../../view/scenery/layout.ts";
import { paintFlower, paintStone, paintTuft } from "../../../view/scenery/plants.ts";
import { LILY_PAD } from "../../../view/scenery/props.ts";
import type { Scene, SceneCanvas } from "../../../view/scenery/scene.ts";
import { box, cut, fill, rounded, slab } from "../../../view/scenery/shapes.ts";

const RIPPLE = picture(130, 90, (pen) => stroke(pen, oval(0, 0, 60, 40), "#e6f8ff", 3));
const BULRUSHES = picture(110, 270, (pen) => {
  for (const [turn, size] of [
    [-0.24, 0.8],
    [0.26, 0.7],
    [0, 1],
  ] as const) {
    placed(pen, ZERO, { turn, size }, () => {
      stroke(pen, "M0 0V-128", "#4f9458", 5);
      cut(pen, slab(-9, -116, 18, 52, 9), "#96603f", 3);
    });
  }
  paintTuft(pen, ZERO, { size: 1.3 }, "#6bb566");
});

function paintWater({ pen, random, frame }: SceneCanvas): void {
  const shore = (margin: number): Path2D =>
    rounded(around(grown(frame, margin), 130).map((at) => nudged(random, at, 13)));
  cut(pen, shore(44), "#e3cf9a", -3);
  fill(pen, shore(22), "#7cbfdc");
  fill(pen, shore(-22), "#66abd3");
  fill(pen, shore(-120), "#5fa3cf");
  for (const { x, y } of scattered(random, grown(frame, -30), 150))
    stroke(pen, `M${x - 24} ${y}q12 9 24 0q12 9 24 0`, "#ffffff1c", 4);
}

function paintBank({ pen, random, field, frame }: SceneCanvas): void {
  for (const at of scattered(random, field, 44).filter((spot) => depthInside(frame, spot) < -52))
    paintTuft(pen, at, { size: between(random, [0.5, 0.9]) }, pick(random, ["#74b05c", "#b2da80", "#5da05a"]));
  around(grown(frame, 26), 190).forEach((spot, index) => {
    const at = nudged(random, spot, 10);
    if (index % 3 === 0) paintStone(pen, random, at, between(random, [22, 32]), "#c2b9a8");
    else {
      placed(pen, at, { turn: between(random, [0, TURN]), size: 1.1 }, () => LILY_PAD.paint(pen));
      if (index % 3 === 1) paintFlower(pen, at, { size: 0.95 }, "#ffc2d6");
    }
  });
}

/** Open water, between banks of lilies and bulrushes. */
export const midgeMarsh: Scene = {
  paint(canvas) {
    fill(canvas.pen, box(canvas.field), "#8fc46a");
    paintWater(canvas);
    paintBank(canvas);
  },
  animate(ambience) {
    const { frame, seconds } = ambience;
    for (const { age, x, y } of lives(ambience, 5, 7))
      ambience.draw(RIPPLE, pointIn(grown(frame, -80), x, y), { scale: 0.2 + age, alpha: 0.25 * (1 - age) });
    for (const { x } of flanksOf(grown(frame, 52))) {
      for (const share of [0.2, 0.48, 0.76, 1.08])
        ambience.draw(BULRUSHES, vec(x, pointIn(frame, 0, share).y), {
          rotation: 0.06 * Math.sin(seconds + share * 9),
        });
    }
  },
};

// Scenery that takes part in the play. Unlike the backdrop it is outlined, as all that can be touched is.

import { TURN } from "../../../shared/math/angle.ts";
import { between, createRandom } from "../../../shared/math/random.ts";
import { vec, ZERO } from "../../../shared/math/vec.ts";
import { PAPER } from "../paper/palette.ts";
import { type Pen, picture } from "../paper/picture.ts";
import { oval, placed, stroke } from "../paper/strokes.ts";
import { paintFlower } from "./plants.ts";
import { clipped, cut, fill, puff } from "./shapes.ts";

function radially(pen: Pen, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) placed(pen, ZERO, { turn: (index / count) * TURN }, () => paint(index));
}

function outlinedCut(pen: Pen, path: Path2D, colour: string): void {
  cut(pen, path, colour, 6, "#3b243338");
  stroke(pen, path);
}

export const LILY_PAD = picture(78, 78, (pen) => {
  const pad = new Path2D("M8-7L28-13A31 31 0 1 1 16-26.5Z");
  cut(pen, pad, "#6fb865", 4);
  clipped(pen, pad, () => {
    stroke(pen, pad, "#92d078", 9);
    radially(pen, 7, () => stroke(pen, "M0 6V22", "#559e58", 2.2));
  });
  stroke(pen, pad, "#2f6b4f", 2.5);
});

/** Its arms reach clear of the knot, so that its outline shows through the strands. */
export const CACTUS = picture(136, 148, (pen) => {
  const body = new Path2D(
    "M-22 56V26H-32Q-55 26-55 2V-18A12 12 0 0 1-31-18V-4Q-31 2-22 2V-36A22 22 0 0 1 22-36V-8" +
      "Q31-8 31-14V-30A12 12 0 0 1 55-30V-8Q55 16 32 16H22V56Z",
  );
  outlinedCut(pen, body, "#4f9e66");
  clipped(pen, body, () => {
    stroke(pen, "M-11 56V-42M4 56V-48M-46-20V2Q-46 13-34 13M40-32V-12Q40 2 28 2", "#7cc47c", 7);
  });
  stroke(
    pen,
    "M-17-28l4 2M14-38l4-3M12-22l5-2M-16 38l5 2M12 34l5-2M-42-10l4-2M46-20l4-2M-44 16l-3 3M42 6l4 3",
    PAPER,
    2.2,
  );
  stroke(pen, body);
  outlinedCut(pen, new Path2D("M-38 60Q-34 48-16 49Q0 43 16 49Q34 48 38 60Q0 68-38 60Z"), "#efbd74");
  paintFlower(pen, vec(8, -57), { size: 0.7 }, "#ff9fb4");
});

/** It is round, because a green fir passes for the green team's triangle. Bugs come out of its hollow. */
export const TREE = picture(190, 300, (pen) => {
  outlinedCut(pen, new Path2D("M-34 66Q-20 40-22-50H22Q20 40 34 66Z"), "#a8764e");
  fill(pen, oval(0, 8, 13, 19), "#4a2f2a");
  outlinedCut(
    pen,
    new Path2D("M-46-26C-96-26-94-88-56-90C-56-140 10-148 22-114C62-130 84-96 68-74C96-52 70-18 42-28Q0-10-46-26Z"),
    "#5fb06c",
  );
});

export const DUST_CLOUD = picture(372, 372, (pen) => {
  const random = createRandom(5);
  for (const [reach, colour] of [
    [136, "#ecd0a466"],
    [124, "#dcb688"],
  ] as const) {
    radially(pen, 11, () => fill(pen, oval(reach, between(random, [-12, 12]), between(random, [34, 46])), colour));
  }
  fill(pen, oval(0, 0, 151), "#dcb688");
  // Billows overlap from the top down, as they do on a cloud that is lit from above.
  for (const [x, y, radius, colour] of [
    [-16, -98, 66, "#f5e0ba"],
    [76, -62, 68, "#efd5aa"],
    [-88, -42, 72, "#f2dab2"],
    [4, -8, 78, "#f5e0ba"],
    [92, 38, 64, "#e8c99b"],
    [-76, 58, 70, "#ebcea2"],
    [20, 90, 68, "#e5c394"],
  ] as const) {
    cut(pen, puff(random, vec(x, y), radius * 1.08, radius * 0.9, 7), colour, 7, "#b9855533");
  }
  for (const [x, y] of [
    [-14, -76],
    [-58, 8],
    [62, 52],
  ] as const) {
    stroke(pen, `M${x - 52} ${y + 10}q30 8 66 2a15 15 0 1 0-16-20M${x - 30} ${y + 26}q24 4 50 0`, "#cda270", 4.5);
  }
});

// Scenery that takes part in the play. Unlike the backdrop it is outlined, as all that can be touched is.
import { between, createRandom } from "../../../shared/math/random.ts";
import { vec } from "../../../shared/math/vec.ts";
import { INK, PAPER, teamLook } from "../looks/palette.ts";
import { oval, shape, stroke } from "../looks/strokes.ts";
import { family, type Pen, type Picture, picture } from "../picture.ts";
import { TURN } from "./layout.ts";
import { clipped, cut, fill, LIGHT, placed, puff, SHADE } from "./paper.ts";
import { paintFlower } from "./plants.ts";

const CENTRE = vec(0, 0);

function radially(pen: Pen, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) placed(pen, CENTRE, { turn: (index / count) * TURN }, () => paint(index));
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

/** A stump from above. The hollow is 32 in radius, and warm so that a portrait shows on it. */
export const TREE = picture(156, 156, (pen) => {
  const random = createRandom(3);
  radially(pen, 5, (index) =>
    placed(pen, CENTRE, { turn: 0.3 + 0.12 * (index % 2) }, () =>
      outlinedCut(pen, new Path2D("M-24-46Q-12-54-9-64Q0-73 8-64Q12-54 24-46Z"), "#86583e"),
    ),
  );
  outlinedCut(pen, puff(random, CENTRE, 60, 60, 17), "#966445");
  shape(pen, oval(0, 0, 46), "#e6bd84", 2.5);
  stroke(pen, oval(0, 0, 39), "#c99a62", 2.5);
  stroke(pen, "M-44-13l10 3M26 38l-5-8M30-35l-6 7", "#966445", 2.5);
  shape(pen, oval(0, 0, 32), "#7a4f3e", 0);
  clipped(pen, oval(0, 0, 32), () => fill(pen, oval(4, 7, 31), "#a87a56"));
  stroke(pen, oval(0, 0, 32), INK, 2.5);
  for (const turn of [-0.9, 0.1]) {
    placed(pen, vec(-40, -36), { turn: turn - 0.4 }, () =>
      shape(pen, "M0 0C-12-7-10-20 0-29C10-20 12-7 0 0Z", "#7fbb5e", 2.5),
    );
  }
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

/** The lining is a deep shade and the twigs have no outline, so that the team's own spider shows on them. */
export const homePicture: (team: string) => Picture = family((team: string) =>
  picture(136, 136, (pen) => {
    const { colour, shape: mark } = teamLook(team);
    outlinedCut(pen, oval(0, 0, 57.5), "#68422f");
    shape(pen, oval(0, 0, 43), colour, 0);
    fill(pen, oval(0, 0, 43), `${INK}73`);
    radially(pen, 10, () => stroke(pen, "M0 0V-43M0-35Q9-29 20.5-28.3", LIGHT, 1.5));
    stroke(pen, oval(0, 0, 34), SHADE, 6);
    for (const [twig, bark] of [
      ["M-22-49Q2-57 22-41", "#8f5f3e"],
      ["M-17-42Q-2-55 17-51", "#a9754a"],
    ] as const) {
      radially(pen, 11, () => {
        stroke(pen, twig, "#68422f", 9);
        stroke(pen, twig, bark, 6);
      });
    }
    stroke(pen, oval(0, 0, 40), colour, 7);
    radially(pen, 20, () => stroke(pen, "M-1.5-38L1.5-42", `${PAPER}66`, 1.8));
    placed(pen, CENTRE, { size: 2.15 }, () => {
      stroke(pen, mark, PAPER, 2.4);
      fill(pen, mark, colour);
    });
  }),
);

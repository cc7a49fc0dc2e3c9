import type { SpeciesId } from "../../../shared/content/species.ts";
import { family, type Pen, picture } from "../picture.ts";
import { INK } from "./palette.ts";
import { bothSides, eyes, oval, shape, stroke } from "./strokes.ts";

/** Each bug is painted from above, facing right, for a body of this radius. */
export const LOOK_RADIUS = 16;

const WING = "#eaf8ffd0";

const LOOKS: Record<SpeciesId, (pen: Pen) => void> = {
  larva(pen) {
    shape(pen, oval(-11, 3, 8), "#f7e2a8");
    shape(pen, oval(-2, -1, 11), "#f7e2a8");
    shape(pen, oval(9, 1, 11), "#fff0c4");
    eyes(pen, 12, 4.5, 3.5);
  },
  flea(pen) {
    bothSides(pen, () => stroke(pen, "M-4 8L-10 22L-25 16M4 8L7 18M9 5L16 13"));
    shape(pen, oval(-3, 0, 15, 12), "#d9773f");
    shape(pen, oval(12, 0, 8), "#f09a5c");
    eyes(pen, 14, 4.5, 4);
  },
  caterpillar(pen) {
    for (const [x, colour] of [
      [-26, "#7bbf3a"],
      [-14, "#a5dc4f"],
      [-1, "#7bbf3a"],
    ] as const)
      shape(pen, oval(x, 0, 10.5), colour);
    bothSides(pen, () => stroke(pen, "M18 6L27 13"));
    shape(pen, oval(13, 0, 12), "#c8ec6a");
    eyes(pen, 16, 5, 4);
  },
  "fruit-fly"(pen) {
    shape(pen, oval(-3, 0, 13, 8), "#f0c050");
    bothSides(pen, () => {
      shape(pen, oval(-7, 14, 14, 7, -0.9), WING, 2);
      shape(pen, oval(10, 6, 6.5), "#ee5a4a", 2);
    });
  },
  cricket(pen) {
    bothSides(pen, () => stroke(pen, "M-2 6L-15 22L-28 13M7 6L11 17M20 3Q30 6 32 18"));
    shape(pen, "M-26 0L-6-10H10V10H-6Z", "#2fae8f");
    shape(pen, oval(14, 0, 9), "#63d6b2");
    eyes(pen, 16, 5, 4);
  },
  beetle(pen) {
    bothSides(pen, () => {
      stroke(pen, "M-10 12L-16 22M0 14V24M8 11L14 20");
      shape(pen, "M17 8Q33 13 33 2Q27 6 21 2Z", "#e9e0ff", 2);
    });
    shape(pen, oval(13, 0, 10), "#3d3a8c");
    shape(pen, oval(-4, 0, 18, 17), "#5b55d6");
    stroke(pen, "M-22 0H13", INK, 2);
    eyes(pen, 18, 5, 3.5);
  },
  hornet(pen) {
    bothSides(pen, () => shape(pen, oval(-1, 17, 17, 6.5, -1.1), WING, 2));
    shape(pen, "M-33 0L-20-4V4Z", INK);
    shape(pen, oval(-9, 0, 15, 11), "#ffc61f");
    stroke(pen, "M-15-9V9M-6-10V10", INK, 4);
    shape(pen, oval(13, 0, 10), "#f5861f");
    eyes(pen, 16, 5, 4);
  },
};

export const bugPicture = family((species: string) => picture(76, 72, LOOKS[species as SpeciesId]));

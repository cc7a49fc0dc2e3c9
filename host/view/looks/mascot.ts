import { family, type Pen, type Picture, picture } from "../picture.ts";
import { placed } from "../scenery/paper.ts";
import { digit, teamMark } from "./marks.ts";
import { INK, teamLook } from "./palette.ts";
import { oval, shape, stroke } from "./strokes.ts";

const LEGS = "M-34-22l2 12L0 4l32-14 2-12M-41 8l9-9L0 6l32-7 9 9M-38 26l7-13L0 8l31 5 7 13M-26 36l3-11L0 10l23 15 3 11";

export const put = (pen: Pen, art: Picture, x: number, y = 0, size = 1): void =>
  placed(pen, { x, y }, { size }, () => art.paint(pen));

const cheering = family((team: string) =>
  picture(92, 80, (pen) => {
    const { colour } = teamLook(team);
    stroke(pen, LEGS, INK, 7);
    stroke(pen, LEGS, colour, 3);
    put(pen, teamMark(team), 0, 12);
    shape(pen, oval(0, -19, 19, 16), colour);
    for (const x of [-8, 8]) {
      shape(pen, oval(x, -23, 7.5), "#fff", 2);
      shape(pen, oval(x * 0.9, -22, 3.8), INK, 0);
    }
    shape(pen, "M-6-12Q0-2 6-12Z", INK, 1.5);
  }),
);

/** A still, cheering spider for panels. On the field, spiders are puppets. */
export const mascot = (team: string, points?: number): Picture =>
  points === undefined
    ? cheering(team)
    : picture(92, 80, (pen) => {
        put(pen, cheering(team), 0);
        put(pen, digit(points), 0, 13);
      });

import { digit } from "../looks/marks.ts";
import type { Piece } from "../paper/cutouts.ts";
import { pair } from "../paper/cutouts.ts";
import { memoize, type Pen, type Picture, picture } from "../paper/picture.ts";
import { placed, put } from "../paper/strokes.ts";
import { abdomen, head, mat, NECK, PUPILS, spiderLegs } from "./spider-parts.ts";

const putPiece = (pen: Pen, { art, centre }: Piece, y: number): void => put(pen, art, centre.x, centre.y + y);

const cheering = memoize((team: string) =>
  picture(92, 80, (pen) =>
    placed(pen, { x: 0, y: 4 }, { size: 0.76 }, () => {
      placed(pen, { x: 0, y: 0 }, { turn: -Math.PI / 2 }, () => {
        for (const { hip, knee, foot, paint } of spiderLegs(team)) pair(paint(hip, knee, foot)).paint(pen);
      });
      put(pen, mat(team), 0, 4);
      putPiece(pen, head(false)(team)("usual"), -NECK);
      putPiece(pen, PUPILS, -NECK);
      put(pen, abdomen(team), 0, 4);
    }),
  ),
);

/** A still, cheering spider for panels. On the field, spiders are puppets. */
export const mascot = (team: string, points?: number): Picture =>
  points === undefined
    ? cheering(team)
    : picture(92, 80, (pen) => {
        put(pen, cheering(team), 0);
        put(pen, digit(points), 0, 7);
      });

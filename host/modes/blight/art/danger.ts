// What can kill a spider is black and jagged, and wears a skull.

import { ball, type Cutout, cord, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { mirrored, pictureOf, posed, spikes, symmetric } from "../../../view/paper/figures.ts";
import { egg, fluff } from "../../../view/paper/outlines.ts";
import { BLACK, GOLD } from "../../../view/paper/palette.ts";
import { WOOD } from "./colours.ts";

const skull = (size: number): Cutout =>
  posed(
    { size },
    patch(symmetric("M0 -12C14 -12 14 4 6 6L6 12L0 12"), "#fff"),
    mirrored(spot(4.6, -1, 3.3, BLACK), line("M2 8L2 12", 1.4, BLACK)),
  );

export function thorns(radius: number, rim: string, rimWidth: number): Cutout {
  const outline = fluff(0, 0, radius, radius, 14, -0.5);
  return group(line(outline, 2 * rimWidth, rim), patch(outline, BLACK));
}

export const DEADLY = { ...pictureOf(thorns(75, "#fff", 4), skull(2.9)), radius: 75 };

const SIGHT = `${egg(0, 0, 62)}M0 -74L0 -44M0 74L0 44M-74 0L-44 0M74 0L44 0`;

export const BOMB_CUTOUT = group(
  spot(0, 0, 32, "#fff"),
  cord("M16 -18Q22 -40 36 -40", 7, WOOD),
  line("M12 -14L19 -22", 14, BLACK),
  ball(0, 0, 26, BLACK),
  skull(1.25),
  posed({ x: 42, y: -42 }, spikes(7, 24, 11, GOLD, 2)),
);

export const BOMB = pictureOf(BOMB_CUTOUT);

/** It shows what is coming. */
export const CROSSHAIR = {
  ...pictureOf(spot(0, 0, 62, `${BLACK}90`), line(SIGHT, 10, BLACK), posed({ size: 1.2 }, BOMB_CUTOUT)),
  radius: 75,
};

export const BLAST = {
  ...pictureOf(
    patch(fluff(0, 0, 74, 68, 8, 0.9), "#6b6470", 3),
    spikes(9, 84, 48, "#ff7a1a", 0),
    spikes(9, 56, 34, GOLD, 0),
    spot(0, 0, 20, "#fff"),
  ),
  radius: 75,
};

// Small stills of the star and a rider, for the panels.

import type { Mood } from "../../../../shared/modes/showtime/state.ts";
import { type Picture, picture } from "../../../view/paper/picture.ts";
import { put } from "../../../view/paper/strokes.ts";
import { mascot } from "../../../view/puppets/mascot.ts";
import { NOSE, STAR_ENLARGEMENT, starPicture } from "./star.ts";
import { waveBugPicture } from "./troupe.ts";

export const littleStar = (mood: Mood): Picture =>
  picture(70, 80, (pen) => {
    put(pen, starPicture("rookie")(mood)(0), 0, 2, 0.21 * STAR_ENLARGEMENT);
    put(pen, NOSE, 0, 2, 0.21);
  });

export const LITTLE_RIDER = picture(70, 80, (pen) => {
  put(pen, waveBugPicture("wasp")(1)(false), 0, 14, 0.55);
  put(pen, mascot("blue"), 0, -18, 0.7);
});

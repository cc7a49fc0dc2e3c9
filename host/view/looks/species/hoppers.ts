import { ball, bands, cut, line, pair, spot } from "../../paper/cutouts.ts";
import { cute, dazed, fierce } from "../../paper/faces.ts";
import { egg, fluff, whole } from "../../paper/outlines.ts";
import { type BugLook, feelers, springLeg, thinLegs } from "./anatomy.ts";

export const HOPPERS = {
  flea: {
    body: [cut(fluff(-4, 0, 16, 14, 13, -0.2), "#e8683a", bands([-11, -4], 2, "#a83a2a")), ball(11, 0, 9.5, "#ff9a5c")],
    face: dazed(14, 6.4, 6.5),
    legs: [...thinLegs("9 6 15 14 22 15"), ...springLeg("#ff9a5c", 4.5, "-2 8 -7 29 -25 33")],
  },
  grasshopper: {
    body: [
      cut(whole("M14 0L14 8Q-14 10 -36 0"), "#5fd13a", line("M6 0L-34 0", 3, "#f2f56e")),
      cut(whole("M35 0C33 9 22 11 12 9L10 0"), "#93ea4e"),
    ],
    face: cute(23, 7, 6.9),
    legs: [...thinLegs("12 6 15 15 22 18", "5 6 7 17 3 22"), ...springLeg("#b9f25a", 5.5, "0 6 -31 27 -44 14")],
    limbs: [feelers(32, 2, line("M32 2Q41 2 46 6", 2.2))],
  },
  locust: {
    body: [
      pair(
        cut(
          "M8 2C2 16 -18 26 -33 24C-30 12 -14 2 8 2Z",
          "#f7e09a",
          spot(-10, 12, 2.2, "#a8672e"),
          spot(-20, 17, 2.2, "#a8672e"),
        ),
      ),
      cut(whole("M10 0L10 8Q-8 9 -22 0"), "#e0a52e", bands([-2, -9], 2.4, "#8a4f2a")),
      cut(whole("M25 0L25 7Q23 13 7 11L6 0"), "#f7c440"),
    ],
    face: dazed(18, 7, 7.2, "#ffe2d0"),
    legs: [...thinLegs("10 8 15 17 22 19"), ...springLeg("#e8783a", 3.5, "4 8 -3 29 8 33")],
    limbs: [feelers(24, 3, line("M24 3L32 6", 3))],
  },
  cricket: {
    body: [
      pair(line("M-20 3L-35 8")),
      cut(
        egg(-7, 0, 18, 13),
        "#1fa896",
        line("M8 0L-25 0", 1.8),
        pair(line("M0 5Q-8 11 -13 5Q-15 3 -18 5", 2, "#a5f5dd")),
      ),
      ball(14, 0, 12, "#4fdcc0"),
    ],
    face: fierce(17, 7.3, 7.4),
    legs: [...thinLegs("10 8 13 18 20 21", "3 10 4 20 0 25"), ...springLeg("#4fdcc0", 5.5, "-4 9 -23 28 -32 17")],
    limbs: [feelers(23, 4, line("M23 4C38 4 47 16 43 27Q40 33 35 29", 2.4))],
  },
} satisfies Record<string, BugLook>;

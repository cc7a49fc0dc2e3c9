import { ball, bands, cord, cut, glass, line, pair, patch, spot } from "../../paper/cutouts.ts";
import { cute, dazed, fierce, sleepy } from "../../paper/faces.ts";
import { egg, fluff, whole } from "../../paper/outlines.ts";
import { INK } from "../../paper/palette.ts";
import { type BugLook, buzzingWings, claws, feelers, flappingWings, tail, thinLegs } from "./anatomy.ts";

const FRUIT_FLY_EYE = "#ff6f5e";

export const FLYERS = {
  "wingless-fruit-fly": {
    body: [
      cut(egg(-8, 0, 15, 9), "#ffc247", bands([-16, -10], 2.6, "#a85a2a")),
      // A sticking plaster where its wings would be.
      patch("M-7 -11L-1 -13L5 11L-1 13Z", "#ffe6d0", 1.8),
      ball(11, 0, 9, "#ffd470"),
    ],
    face: cute(14, 8.5, 8, FRUIT_FLY_EYE),
    legs: thinLegs("3 5 4 16 8 23", "-4 5 -6 15 -5 22", "-10 5 -17 13 -24 16"),
  },
  "fruit-fly": {
    body: [cut(egg(-6, 0, 14, 9), "#ffc247", bands([-14, -8], 2.6, "#a85a2a")), ball(10, 0, 8.5, "#ffd470")],
    face: cute(13, 7.7, 7.8, FRUIT_FLY_EYE),
    legs: thinLegs("3 5 6 13 11 17", "-6 5 -12 11 -18 12"),
    limbs: [buzzingWings(1, 5, glass("M1 5C8 20 2 33 -7 32C-17 30 -11 14 1 5Z", "M1 5L-6 26"))],
  },
  housefly: {
    body: [
      cut(fluff(-8, 0, 17, 14, 14, -0.2), "#3f7f96", bands([-16, -9], 2.4, "#7fe0d0")),
      ball(11, 0, 11, "#566a86"),
      cord("M20 0L28 0", 3.5, "#f2a0b0"),
    ],
    face: dazed(15, 9, 8.6, "#ffb0c4"),
    legs: thinLegs("8 8 14 21 25 22", "0 8 3 19 0 26"),
    limbs: [buzzingWings(2, 6, glass("M2 6C-4 26 -26 36 -34 27C-40 17 -20 6 2 6Z", "M2 6L-28 24M-10 14L-28 17"))],
  },
  wasp: {
    body: [
      cut(egg(3, 0, 8, 6.5), "#4d3550", pair(spot(3, 3, 1.6, "#fff03a"))),
      cut(whole("M27 0Q25 11 14 11Q9 8 10 0"), "#fff03a"),
    ],
    face: fierce(19, 6.6, 6.7),
    legs: thinLegs("3 4 8 13 14 16", "0 4 -7 11 -15 15"),
    limbs: [
      tail(
        -3,
        0,
        line("M-3 0L-46 0", 3),
        cut(whole("M-8 0C-12 12 -26 10 -38 0"), "#fff03a", bands([-15, -22, -29], 3.2)),
      ),
      feelers(24, 4, line("M24 4Q34 4 36 13")),
      buzzingWings(3, 4, glass("M3 4C2 18 -10 36 -19 38C-22 28 -10 12 3 4Z", "M3 4L-15 32")),
    ],
  },
  gnat: {
    body: [line("M-8 0L-23 0", 4), cut(fluff(2, 0, 14, 14, 12, -0.35), "#9a86e0")],
    face: fierce(6, 7.1, 7.2),
    legs: thinLegs("-4 5 -14 12 -26 11"),
    limbs: [
      feelers(12, 3, line("M12 3L25 8M19 6L21 12M21 6L26 2", 2)),
      buzzingWings(-1, 9, glass(egg(1, 20, 5.5, 11, -0.15), "M-1 9L1 24")),
    ],
  },
  butterfly: {
    body: [cut(egg(-5, 0, 17, 4.5), "#5d3f8f", bands([-14, -8], 1.6, "#b99cf0")), ball(14, 0, 8, "#7f5cc4")],
    face: cute(17, 5.7, 5.8),
    limbs: [
      feelers(20, 2, line("M20 2Q32 2 38 9", 2), spot(38, 9, 2.8)),
      flappingWings(
        0,
        3,
        cut("M-1 4C-4 22 -14 34 -24 30L-38 35L-31 23C-33 10 -16 4 -1 4Z", "#ff7ac0", spot(-19, 19, 5, "#fff0a8")),
        cut(
          "M3 4C12 14 30 22 28 38C24 48 -6 42 -5 24Z",
          "#4ab8ff",
          spot(14, 31, 7.5, "#fff"),
          spot(14, 31, 4, "#3f4fc4"),
          spot(3, 20, 2.5, "#fff"),
        ),
      ),
    ],
  },
  bee: {
    body: [
      patch("M-24 -4L-33 0L-24 4Z", INK, 1.5),
      cut(fluff(-4, 0, 22, 18, 18, 0.12), "#ffbe1f", bands([-16, -5], 5.5)),
      ball(15, 0, 11.5, "#ffd95c", pair(spot(21, 8.5, 2.8, "#ff8fa3"))),
    ],
    face: cute(17, 6.4, 6.5),
    legs: thinLegs("8 12 13 18 18 19", "-10 12 -15 19 -20 20"),
    limbs: [
      feelers(23, 4, line("M23 4Q31 4 33 11", 2.2), spot(33, 11, 3)),
      buzzingWings(3, 10, glass(egg(-8, 23, 6.5, 10, 0.7), "M1 12L-10 25"), glass(egg(4, 25, 9, 14), "M3 11L4 31")),
    ],
  },
  moth: {
    body: [
      cut(egg(-8, 0, 15, 6.5), "#d9c4b0", bands([-16, -10], 1.6, "#8f7490")),
      cut(fluff(11, 0, 10, 11, 10), "#fff0dc"),
    ],
    face: sleepy(15, 6.1, 6.3, "#dcc4f0"),
    limbs: [
      feelers(
        19,
        4,
        cut(
          "M19 4C30 2 39 11 38 21C28 21 20 14 19 4Z",
          "#ffcf70",
          line("M19 4L37 20M25 10L31 8M29 14L35 13M25 10L24 15M30 14L29 19", 1.2),
        ),
      ),
      flappingWings(
        2,
        4,
        cut(
          "M6 6Q0 28 -22 43Q-30 38 -28 30Q-35 24 -30 16Q-33 8 -24 5Z",
          "#b9a0dc",
          line("M-16 4Q-26 18 -16 42", 3, "#fff0dc"),
          spot(-9, 18, 5.5, "#ffcf70"),
          spot(-9, 18, 2.8),
        ),
      ),
    ],
  },
  hornet: {
    body: [cut(fluff(1, 0, 11, 11, 10, -0.2), "#8f2f2a"), cut(whole("M29 0C29 12 22 16 13 15Q8 8 9 0"), "#ff8a1f")],
    face: fierce(19, 8.2, 8.4),
    legs: thinLegs("3 7 9 19 18 23", "-3 7 -12 17 -22 21"),
    limbs: [
      tail(
        -6,
        0,
        patch("M-33 -4L-47 0L-33 4Z", "#b8f04a", 2.2),
        cut(whole("M-6 0C-6 20 -28 19 -38 0"), "#ffa51f", bands([-14, -23, -31], 4.4)),
      ),
      claws(27, 5, patch("M25 11Q39 13 39 2L34 5L28 2Z", "#fff6e0", 2)),
      buzzingWings(2, 7, glass("M2 7C12 22 8 42 -2 46C-13 38 -8 18 2 7Z", "M2 7L-1 39", "#ffe2b8d8")),
    ],
  },
  mosquito: {
    body: [patch("M19 -2L47 0L19 2Z", INK, 1.5), cut(egg(2, 0, 8, 6), "#8f9fd0"), ball(13, 0, 9, "#b0c0ec")],
    face: fierce(15, 6.1, 6.2),
    legs: thinLegs("4 3 15 22 33 29", "-1 3 -20 17 -41 24"),
    limbs: [
      tail(-4, 0, cut(egg(-18, 0, 15, 6.5), "#f02f4f", bands([-12, -19, -26], 2, "#ffd9e0"))),
      buzzingWings(2, 4, glass(egg(-4, 20, 4.5, 16, 0.35), "M2 4L-8 30")),
    ],
  },
  dragonfly: {
    body: [cut(egg(10, 0, 11, 7.5), "#1f8fe8"), ball(24, 0, 8, "#3fd0f0")],
    face: fierce(26, 8, 8.2, "#baff8a"),
    limbs: [
      tail(
        2,
        0,
        pair(line("M-41 0L-46 4")),
        cut(whole("M3 0L3 5L-39 3.5L-42 0"), "#2fb8f5", bands([-6, -15, -24, -33], 2.4)),
      ),
      flappingWings(
        10,
        4,
        glass(egg(-1, 24, 6.5, 20, 0.3), "M6 5L-6 39", "#c4f0ffd8"),
        glass(egg(16, 26, 6.5, 21, -0.15), "M13 5L18 41", "#d8f8ffd8"),
        spot(20, 40, 2.4, "#1f8fe8"),
      ),
    ],
  },
  firefly: {
    body: [
      ball(-20, 0, 15, "#eaff5c", spot(-22, 0, 8, "#ffffe0")),
      cut(egg(0, 0, 11, 8), "#4a4478", bands([-6], 2, "#9a94c8")),
      ball(15, 0, 9, "#ff7a4a"),
    ],
    face: cute(18, 6, 6.2),
    legs: thinLegs("6 5 11 13 17 15"),
    limbs: [
      feelers(22, 3, line("M22 3Q36 2 36 12Q34 17 30 13", 2.2)),
      buzzingWings(6, 4, cut("M6 4C14 14 12 28 4 32C-4 26 -3 12 6 4Z", "#4a4478", line("M6 8L4 28", 2, "#ffb04a"))),
    ],
    lantern: -20,
  },
} satisfies Record<string, BugLook>;

import { ball, bands, cord, cut, line, pair, patch, spot } from "../../paper/cutouts.ts";
import { cute, dazed, fierce, sleepy } from "../../paper/faces.ts";
import { egg, fluff, whole } from "../../paper/outlines.ts";
import { INK } from "../../paper/palette.ts";
import { type BugLook, claws, feelers, stoutLegs, tail, thinLegs } from "./anatomy.ts";

export const WALKERS = {
  spiderling: {
    body: [cut(fluff(-5, 0, 11, 11, 11), "#c9a6f2", spot(-8, 0, 3.5, "#fff")), ball(7, 0, 10, "#dfc8ff")],
    face: cute(10, 6.8, 6.9),
    legs: thinLegs("4 5 14 19 25 20", "1 6 3 22 11 29", "-3 6 -8 22 -15 28", "-6 5 -19 17 -29 16"),
  },
  silverfish: {
    body: [cut(whole("M28 0C28 13 14 14 6 12Q-12 8 -27 0"), "#c4d6e8", bands([9, 2, -5, -12, -18], 1.8, "#6f86a8"))],
    face: dazed(21, 6.1, 6.3),
    legs: thinLegs("10 8 13 15 18 17", "3 8 1 15 -3 18", "-4 5 -8 12 -14 13"),
    limbs: [
      tail(-22, 0, line("M-22 0L-46 0"), pair(line("M-23 0Q-33 4 -41 17"))),
      feelers(26, 3, line("M26 3Q38 4 44 14")),
    ],
  },
  cockroach: {
    body: [
      cut(
        whole("M12 0L12 13C-6 19 -26 15 -33 0"),
        "#b5482a",
        line("M12 0L-33 0", 2),
        pair(line("M2 8Q-10 11 -21 6", 2.4, "#ec8f55")),
      ),
      cut(whole("M25 0C25 10 17 16 8 15Q4 8 4 0"), "#e58a3c"),
    ],
    face: fierce(19, 7.1, 7.2),
    legs: thinLegs("10 10 14 21 22 23", "-2 12 -5 24 -14 28", "-12 10 -25 21 -39 21"),
    limbs: [feelers(24, 3, line("M24 3C52 6 44 42 8 41", 2.4))],
  },
  beetle: {
    body: [
      cut(
        whole("M8 0L8 18C-12 27 -29 16 -29 0"),
        "#4f55dd",
        line("M8 0L-29 0", 2),
        pair(line("M0 13Q-12 17 -20 8", 3, "#8fd8ff")),
      ),
      cut(whole("M24 0C24 12 17 17 5 16Q2 8 2 0"), "#8a8cff"),
    ],
    face: fierce(15, 7.3, 7.4),
    legs: stoutLegs("#37358f", "8 12 10 24 19 27", "-4 16 -5 27 -10 31", "-14 14 -24 23 -32 23"),
    limbs: [claws(19, 8, cut("M17 12C30 24 45 16 45 4L38 9L35 4L31 9L20 4Z", "#ffe9b0"))],
  },
  aphid: {
    body: [
      pair(cord("M-12 9L-27 19", 3.6, "#6cc93f")),
      cut(
        whole("M19 0C19 9 12 10 7 11C-4 20 -20 15 -20 0"),
        "#a8f05c",
        pair(spot(-9, 6, 2.2, "#5fb836")),
        spot(-2, 0, 2.2, "#5fb836"),
      ),
    ],
    face: cute(12, 6.6, 6.7),
    legs: thinLegs("7 8 9 16 13 18", "0 10 1 18 -1 21", "-5 10 -7 18 -11 20"),
    limbs: [feelers(17, 3, line("M17 3Q31 2 32 13", 2.2))],
  },
  mealybug: {
    body: [
      pair(cord("M6 10L11 24M-3 10L-2 26M-11 10L-15 25M-17 7L-26 18", 3, "#fff0f6")),
      cut(fluff(-3, 0, 21, 13, 12), "#fff0f6", bands([-14, -6, 2], 2, "#f3b3cf")),
      cut(egg(17, 0, 9, 11), "#ff9fc0"),
    ],
    face: sleepy(18, 6.4, 6.5, "#ffc4da"),
    legs: thinLegs("12 8 18 16 23 17", "0 8 3 17 4 22"),
    limbs: [tail(-22, 0, pair(cord("M-22 3Q-34 3 -44 9", 2.6, "#fff0f6")))],
  },
  ant: {
    body: [cut(egg(-3, 0, 9, 5.5), "#c92f2a"), cut(egg(16, 0, 11, 12.5), "#f04a35")],
    face: fierce(18, 6.8, 7),
    legs: thinLegs("1 3 3 17 12 24", "-2 3 -5 18 -3 29", "-5 3 -15 18 -26 25"),
    limbs: [
      tail(-9, 0, cut(whole("M-9 0C-11 15 -30 14 -37 0"), "#f04a35", bands([-20, -27], 2, "#a82222"))),
      feelers(20, 8, line("M20 8L27 21L39 19")),
      claws(25, 4, patch("M24 8Q34 9 35 1Q30 4 25 2Z", "#ffe9b0", 2)),
    ],
  },
  earwig: {
    body: [
      cut(whole("M12 0L12 7Q-6 12 -20 8L-21 0"), "#8e3f86", bands([-3, -9, -15], 2.2, "#e79ac8")),
      cut(egg(7, 0, 7, 9), "#f2a54a"),
      ball(20, 0, 10, "#b455a4"),
    ],
    face: fierce(22, 6.5, 6.6),
    legs: thinLegs("9 6 12 15 18 18", "4 6 3 16 -1 20", "-1 6 -7 15 -13 17"),
    limbs: [
      claws(-19, 5, cut("M-17 9C-26 26 -46 20 -47 4C-40 14 -29 13 -21 1Z", "#ffc04d")),
      feelers(27, 4, line("M27 4Q36 5 41 12", 2.2)),
    ],
  },
  ladybird: {
    body: [
      cut(egg(17, 0, 10, 13), "#4d3550"),
      ball(
        -5,
        0,
        22,
        "#f5303a",
        line("M17 0L-27 0", 2),
        pair(spot(4, 10, 4.2), spot(-8, 14, 3.8), spot(-16, 6.5, 3.8)),
      ),
    ],
    face: cute(21, 6.6, 6.7),
    legs: thinLegs("5 16 10 22 14 24", "-4 16 -3 24 -6 27", "-12 14 -17 21 -22 22"),
    limbs: [feelers(25, 4, line("M25 4Q31 5 33 10", 2.2), spot(33, 10, 2.8))],
  },
  snail: {
    body: [
      cut(whole("M27 0C27 12 14 11 4 11Q-24 12 -44 0"), "#b9e0a2"),
      pair(cord("M22 4L33 12", 3.4, "#b9e0a2")),
      ball(
        -7,
        0,
        20,
        "#ff9e57",
        line("M-7 1C-3 3 -1 -4 -7 -5C-16 -5 -15 8 -6 8C7 8 7 -12 -7 -12C-24 -12 -25 12 -10 19", 2.8, "#a8452f"),
      ),
      line("M21 -3.5Q25 0 21 3.5", 1.8),
    ],
    face: sleepy(35, 13, 7.2, "#8fc47a"),
  },
  leafcutter: {
    body: [
      cut(egg(-25, 0, 10, 7.5), "#e8913f"),
      cut(egg(17, 0, 10, 11), "#e8913f"),
      cut(
        "M-3 -44C14 -30 10 -4 6 12L0 14L3 22L-4 23L-2 32L-11 31C-20 10 -20 -24 -3 -44Z",
        "#45c94f",
        line("M-3 -40Q-8 -6 -7 30M-5 -16L4 -22M-6 -4L6 -10M-6 -11L-14 -18M-7 4L-16 -4", 1.8, "#d5f7a0"),
      ),
    ],
    face: cute(20, 6.1, 6.3),
    legs: thinLegs("6 3 11 14 18 19", "-2 3 1 17 5 26", "-10 3 -19 13 -27 17"),
    limbs: [feelers(23, 6, line("M23 6L31 13L38 9", 2.2))],
  },
  mantis: {
    body: [
      cord("M-8 0L14 0", 5, "#8fe04a"),
      cut(whole("M31 0Q27 8 19 14Q11 13 12 0"), "#a9f05a"),
      pair(patch("M28 1L34 2L28 4Z", INK)),
    ],
    face: fierce(19, 9, 7.7, "#ffd9f0"),
    legs: thinLegs("-4 3 -5 20 -12 30", "-8 3 -22 19 -37 24"),
    limbs: [
      tail(
        -4,
        0,
        cut(whole("M-2 0C-8 14 -30 12 -45 0"), "#4cc452", line("M-4 0L-43 0", 1.8), pair(spot(-20, 5, 2.6, "#ff8fc4"))),
      ),
      claws(
        6,
        2,
        cord("M6 2L8 24", 3.6, "#8fe04a"),
        cut("M5 25C14 38 40 34 46 14L38 21L35 16L30 23L26 18L21 24L16 19Z", "#c2f56e"),
      ),
    ],
  },
} satisfies Record<string, BugLook>;

import { ball, bands, cord, cut, line, pair, patch, spot } from "../../paper/cutouts.ts";
import { cute, fierce, sleepy } from "../../paper/faces.ts";
import { egg, fluff, whole } from "../../paper/outlines.ts";
import { type BugLook, claws, feelers, segments } from "./anatomy.ts";

const BLUSH = "#ff8fa3";

export const WORMS = {
  larva: {
    body: [
      ball(-9, 17, 5.5, "#ffd98f"),
      ball(-15, 9, 8, "#ffe3a3"),
      ball(-12, -2, 10, "#ffd98f"),
      ball(-3, -5, 11, "#ffe3a3"),
      ball(8, 0, 12.5, "#fff2cc", pair(spot(13, 9.5, 3, BLUSH))),
      line("M16 -2Q18 0 16 2", 1.5),
    ],
    face: cute(8.5, 5.9, 6),
  },
  mealworm: {
    body: [cut(egg(22, 0, 12, 12), "#e8762a")],
    face: fierce(24, 6.6, 6.7),
    limbs: [claws(30, 3, patch("M29 7Q39 8 40 1Q35 3 30 1Z", "#ffe9b0", 2))],
    segments: segments([10, 0, -10, -20, -30], (index) => [
      // The tail is a lit fuse, for the silk that it leaves.
      ...(index === 4 ? [line("M-6 0Q-10 -4 -13 0"), patch(fluff(-13, 0, 6, 6, 6, -0.7), "#ff5a2e", 1.5)] : []),
      cut(egg(0, 0, 8, 9.5 - index * 0.6), "#f7b23e", bands([-4], 3.5, "#b8561f")),
    ]),
  },
  caterpillar: {
    body: [ball(20, 0, 14, "#ffe04f", pair(spot(27, 10, 3.2, BLUSH))), line("M29 -3Q32 0 29 3", 1.8)],
    face: cute(21, 6.8, 6.9),
    limbs: [feelers(24, 9, line("M24 9L35 19"), ball(36, 20, 3.6, "#ff6f91"))],
    segments: segments([5, -8, -21, -33], (index) => [
      pair(cord(`M0 8L0 ${17 - index}`, 3, "#ff9d3c")),
      ball(0, 0, 13.5 - index, index % 2 === 0 ? "#58c43c" : "#9ae04a", pair(spot(-3, 5.5, 2.3, "#fff7b8"))),
    ]),
  },
  centipede: {
    body: [cut(egg(27, 0, 11, 13), "#f5487a")],
    face: fierce(28, 6.6, 6.7),
    limbs: [
      claws(32, 6, patch("M30 11Q45 14 45 2Q40 7 34 4Z", "#ffe9b0", 2)),
      feelers(27, 9, line("M27 9Q30 22 41 25")),
    ],
    segments: segments([16, 7, -2, -11, -20, -29, -37], (index) => [
      pair(cord(index === 6 ? "M0 2L-5 9L-9 11" : "M0 5L1 15L-3 22", 1.4, "#ffd23f")),
      cut(egg(0, 0, 6.5, 8.5 - index * 0.3), index % 2 === 0 ? "#8f2a6b" : "#e02f5f"),
    ]),
  },
  silkworm: {
    body: [ball(19, 0, 11, "#f4f6ff", pair(spot(25, 8, 2.6, BLUSH)))],
    face: sleepy(20, 6.1, 6.3, "#aebcf0"),
    segments: segments([9, 0, -9, -25], (index) =>
      index < 3
        ? [cut(egg(0, 0, 7.5, 8.5 - index), "#e2e8ff", pair(spot(-2, 4, 1.5, "#7f8fd6")))]
        : // It tows a reel of its own thread.
          [
            cut(
              "M-9 -16L9 -16L9 16L-9 16Z",
              "#7fc8f8",
              line("M-9 -10L9 -7M-9 -4L9 -1M-9 2L9 5M-9 8L9 11", 1.6, "#fff"),
            ),
            pair(cut("M-12 15L12 15Q14 21 11 21L-11 21Q-14 21 -12 15Z", "#e0a868")),
            cut(whole("M16 0L14 3L9 2L9 0"), "#e2e8ff"),
          ],
    ),
  },
} satisfies Record<string, BugLook>;

import { msg } from "../../../../shared/words/message.ts";
import { ball, type Cutout, cord, cut, group, patch } from "../../../view/paper/cutouts.ts";
import { fierce, sleepy } from "../../../view/paper/faces.ts";
import { pictureOf, plank, posed, symmetric, uprightEyes } from "../../../view/paper/figures.ts";
import { egg } from "../../../view/paper/outlines.ts";
import { BLACK, GOLD } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { coin, printed } from "./money.ts";

const STEEL = "#dfe6ee";
const DARK_STEEL = "#8f9bb3";
const SIZE = 1.9;

/** The drawer fills from the middle, and then spills over. */
const HOARD = [
  [0, 58],
  [-22, 59],
  [22, 59],
  [-44, 58],
  [44, 58],
  [-64, 59],
  [64, 59],
  [-11, 45],
  [33, 45],
  [-54, 45],
  [11, 44],
  [-33, 44],
  [54, 45],
  [-82, 70],
  [80, 71],
  [-98, 73],
] as const;

export const MOST_COINS = HOARD.length;

const TEETH = [-60, -36, -12, 12, 36, 60].map((x) => patch(`M${x - 12} 27L${x + 12} 27L${x} 44Z`, "#fff", 2));
const KEYS = [-12, 7].flatMap((y, row) =>
  [-52, -31, -10, 11, 32, 53].map((x) => patch(egg(x * (1 + 0.1 * row), y, 7.5, 6.5), x > 50 ? GOLD : "#5a5f86", 2)),
);

/** Its drawer is a mouth. It dozes while that is empty, and is ravenous once it has had a taste. */
const till = (coins: number): Cutout =>
  group(
    cord("M-74 -6L-92 -14L-92 -34", 5, DARK_STEEL),
    ball(-92, -38, 7, GOLD),
    cut(plank(-34, -86, 34, -44, 8), DARK_STEEL),
    patch(plank(-28, -81, 28, -50, 5), BLACK),
    posed({ y: -66 }, printed(msg("closing-time.field.dear"), 28, 50, GOLD)),
    cut(symmetric("M0 -48L58 -48Q66 -48 68 -40L82 24L0 24"), STEEL),
    uprightEyes((coins < MOST_COINS / 4 ? sleepy : fierce)(-34, 17, 14)),
    ...KEYS,
    cut(plank(-90, 20, 90, 76, 8), DARK_STEEL),
    patch(plank(-78, 27, 78, 66, 6), BLACK),
    ...HOARD.slice(0, coins)
      .reverse()
      .map(([x, y]) => coin(x, y)),
    ...TEETH,
  );

export const tillPicture = memoize((coins: number) => pictureOf(posed({ size: SIZE }, till(coins))));

export const HUNGRY_TILL = tillPicture(MOST_COINS / 2);

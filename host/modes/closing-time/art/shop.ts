import type { Good } from "../../../../shared/modes/closing-time/layout.ts";
import type { ShopPickup } from "../../../../shared/modes/closing-time/state.ts";
import { ball, type Cutout, cord, cut, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { glow, mirrored, pictureOf, plank, posed, spikes, symmetric, twinkle } from "../../../view/paper/figures.ts";
import { egg, fluff } from "../../../view/paper/outlines.ts";
import { DANGER, GOLD, INK, PAPER } from "../../../view/paper/palette.ts";
import { memoize, picture } from "../../../view/paper/picture.ts";
import { GOOD_CUTOUTS } from "./goods.ts";

const WOOD = "#a9764e";
const PALE_WOOD = "#cda274";
const DARK_WOOD = "#6f4a3a";
const SHADOW = `${INK}30`;
const AWNING = "#cf5a50";
const BRASS = "#dfb04e";
const TILL = "#5b9c94";

const SHELF_PAINTS: Record<Good, string> = { jam: "#b9747a", cheese: "#c9b06a", honey: "#bf8a52", berries: "#8585b0" };

export const shelfPicture = memoize((good: Good) =>
  pictureOf(
    patch(plank(-48, 30, 52, 51, 9), SHADOW),
    cut(plank(-48, -58, 48, 46, 4), WOOD),
    patch(plank(-41, -50, 41, 36, 2), DARK_WOOD),
    ...[-25, 20].flatMap((y) => [-20, 20].map((x) => posed({ x, y, size: 0.88 }, GOOD_CUTOUTS[good]))),
    // A wash of the wood's colour keeps sixty of these behind the characters.
    patch(plank(-41, -50, 41, 36, 2), `${WOOD}24`),
    patch(plank(-47, -8, 47, -1, 1), PALE_WOOD, 2),
    patch(plank(-48, 37, 48, 46, 2), SHELF_PAINTS[good], 2.5),
    cut(plank(-49, -66, 49, -48, 5), SHELF_PAINTS[good]),
  ),
);

const splinter = (x: number, y: number, turn: number, colour: string): Cutout => {
  const board = "M-28 -6L22 -6L16 -2L28 1L19 3L23 7L-28 7Z";
  return posed({ x, y, turn }, line(board, 4, `${DARK_WOOD}90`), patch(board, colour), spot(-22, 0, 1.6, DARK_WOOD));
};

export const RUBBLE = pictureOf(
  patch(fluff(0, 12, 42, 27, 8), `${INK}1c`),
  patch(fluff(20, 28, 14, 8, 6, 0.5), "#a5626266"),
  splinter(-12, 0, -0.45, "#9a7150"),
  splinter(16, 4, 3.8, "#ad8660"),
  splinter(-14, 26, 0.15, "#a37a56"),
  patch("M30 -16L40 -12L32 -7ZM-42 10L-35 5L-34 14ZM30 34L40 28L39 38Z", "#c9b190"),
);

export const goodPicture = memoize((good: Good) => pictureOf(GOOD_CUTOUTS[good]));

const TAG = symmetric("M0 -28L19 -13L19 25L0 25");

export const SALE_TAG = pictureOf(
  posed(
    { turn: 0.2 },
    cut(TAG, DANGER, line(TAG, 8, GOLD)),
    patch(symmetric("M0 -12L13 4L5 4L5 18L0 18"), "#fff0a8", 1.6),
    patch(egg(0, -19, 2.6), INK),
  ),
);

const AWNING_STRIPES = [-3, -2, -1, 0, 1, 2, 3].map((stripe) => {
  const [top, hem] = [stripe * 19, stripe * 23];
  return patch(
    `M${top - 9.5} -80L${top + 9.5} -80L${hem + 11.5} -46C${hem + 11.5} -29 ${hem - 11.5} -29 ${hem - 11.5} -46Z`,
    stripe % 2 === 0 ? PAPER : AWNING,
    2.5,
  );
});

export const DOOR = picture(
  170,
  170,
  group(
    cut(symmetric("M0 50L52 50L60 82L0 82"), "#b8574c", line(symmetric("M0 58L45 58L49 75L0 75"), 2.5, BRASS)),
    cut(plank(-66, -70, 66, 52, 4), TILL),
    cut(
      plank(-46, -56, 46, 52, 2),
      "#bfe0e6",
      patch(fluff(-22, 28, 30, 20, 9), "#8dbb7c"),
      patch(fluff(30, 32, 26, 18, 8), "#79ac6c"),
      patch("M-4 26L8 26L30 54L-26 54Z", "#ecd9a8"),
    ),
    cut("M-46 -54L-22 -44L-22 62L-46 52Z", WOOD, patch("M-41 -30L-28 -25L-28 6L-41 1Z", "#dff0f0", 2)),
    ball(-28, 20, 4, BRASS),
    patch(plank(-65, -48, 65, -26), SHADOW),
    ...AWNING_STRIPES,
    cord("M-68 -80L68 -80", 4, WOOD),
    line("M24 -34L24 -22"),
    ball(24, -6, 3.5, BRASS),
    posed({ x: 24, y: -24 }, cut(symmetric("M0 0Q8 0 8 11L12 17L0 17"), BRASS)),
  ).paint,
);

export const CHECKOUT = picture(
  150,
  140,
  group(
    patch(plank(-68, 46, 74, 69, 10), SHADOW),
    cut(plank(-66, 14, 66, 64), WOOD, mirrored(patch(plank(7, 33, 56, 55), "#8f6142", 1.8))),
    cut(plank(-72, -10, 72, 25, 6), PALE_WOOD),
    patch("M8 -40L10 -60L16 -57L21 -62L26 -57L30 -60L26 -34Z", PAPER, 2),
    cut(
      plank(-42, -66, -2, -40, 6),
      BRASS,
      patch(plank(-35, -60, -9, -46), PAPER, 1.6),
      spot(-28, -53, 3, AWNING),
      spot(-17, -53, 3, AWNING),
    ),
    cord("M-52 -14L-63 -20L-63 -32", 3, BRASS),
    cut("M-46 -42L24 -42L33 0L-55 0Z", TILL),
    ...[-30, -14].flatMap((y) => [-35, -19, -3, 13].map((x) => patch(egg(x, y, 5), x > 0 ? AWNING : PAPER, 1.8))),
    cut(plank(-58, -2, 36, 16), BRASS, line("M-19 7L-3 7", 4)),
    ...[13, 7, 1, -5].map((y) => patch(egg(54 + (y % 2), y, 11, 5), GOLD, 2)),
  ).paint,
);

// Tiles are painted past their edges, so that no seam shows between two.
export const AISLE_TILE = picture(
  110,
  110,
  group(
    patch(plank(-57, -57, 57, 57, 0), "#cdb58c"),
    patch(plank(-53, -53, 53, 53, 6), "#dcc8a0"),
    patch("M0 -30L30 0L0 30L-30 0Z", "#d5bf96"),
  ).paint,
);

export const BELT_TILE = picture(
  110,
  84,
  group(
    patch(plank(-57, -42, 57, 42, 0), INK),
    patch(plank(-57, -31, 57, 31, 0), "#67627a"),
    ...[-44, -22, 0, 22, 44].map((x) => line(`M${x} -29L${x} 29`, 2.5, "#57526a")),
    ...[-36.5, 36.5].map((y) =>
      group(patch(plank(-57, y - 3.5, 57, y + 3.5, 0), "#b4b4c0"), mirrored(spot(27.5, y, 2, "#67627a"))),
    ),
  ).paint,
);

const token = (colour: string, light: string, ...emblem: Cutout[]): Cutout =>
  group(glow(28, 50, light), ball(0, 0, 30, colour, line(egg(0, 0, 28), 5, light)), ...emblem);

const PICKUPS: Record<ShopPickup["kind"], Cutout> = {
  charge: token("#3f66c0", "#fff2a8", patch("M10 -33L-19 6L-3 6L-10 33L20 -8L4 -8Z", GOLD, 2.5), twinkle(24, -24, 9)),
  speed: token(
    "#2f9478",
    "#c6ffe6",
    cut("M-9 -20L9 -20L9 -1Q26 1 26 16L-10 16Z", "#f29a4a", line("M-10 -17L10 -17", 6, PAPER)),
    patch(plank(-11, 14, 27, 20), PAPER, 2),
    cut("M-2 2Q-8 -18 -34 -22Q-35 -13 -27 -10Q-32 -2 -21 0Q-20 10 -2 2Z", "#fff"),
  ),
  burst: token(
    "#7a3f8e",
    "#ffd0b0",
    posed(
      { x: -4, y: 5, turn: 0.7 },
      line("M0 -16L0 -28", 3, PAPER),
      cut(plank(-10, -17, 10, 22), "#e8483a", line("M-12 -3L12 -9M-12 12L12 6", 5, PAPER)),
    ),
    posed({ x: 18, y: -21 }, spikes(7, 15, 7, GOLD, 2), spot(0, 0, 4, "#fff")),
  ),
};

export const pickupPicture = memoize((kind: ShopPickup["kind"]) => pictureOf(PICKUPS[kind]));

import { type Cutout, cord, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { mirrored, pictureOf, plank, posed, sweat } from "../../../view/paper/figures.ts";
import { egg } from "../../../view/paper/outlines.ts";
import { GOLD, PAPER } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";

const SILHOUETTE = "#40264a";

const limb = (path: string, width = 4.5): Cutout => line(path, width, SILHOUETTE);

/** They are seen from behind, so that no face among them is taken for a player's. */
const HEADGEAR = {
  snail: mirrored(limb("M9 -16L17 -46"), spot(17, -48, 7, SILHOUETTE)),
  moth: mirrored(patch("M5 -18Q36 -26 32 -56Q6 -48 5 -18Z", SILHOUETTE)),
  ant: mirrored(limb("M8 -18L14 -44L32 -38")),
  gentleman: group(limb("M-25 -19L25 -19"), patch("M-15 -19L-18 -52L18 -52L15 -19Z", SILHOUETTE)),
};

type Guest = keyof typeof HEADGEAR;
export const GUESTS = Object.keys(HEADGEAR) as Guest[];

const POSES = {
  seated: mirrored(limb("M28 26L38 48", 11)),
  cheering: mirrored(limb("M28 26L48 0L50 -30", 11), spot(50, -36, 10, SILHOUETTE)),
  asleep: cord("M-46 -48L-30 -48L-46 -30L-30 -30", 5, PAPER),
  aghast: mirrored(limb("M30 28L52 2L24 -12", 11), sweat(46, -34, -2.4, 1.3)),
};

export type GuestPose = keyof typeof POSES;

export const guestPicture = memoize((guest: Guest) =>
  memoize((pose: GuestPose) =>
    pictureOf(
      posed(pose === "asleep" ? { x: 12, y: 10, turn: 1 } : {}, HEADGEAR[guest], patch(egg(0, 0, 25, 23), SILHOUETTE)),
      patch(plank(-40, 14, 40, 64, 22), SILHOUETTE),
      POSES[pose],
    ),
  ),
);

const FINGERS = "M-11 0L-14 -22M-4 -2L-5 -28M4 -2L5 -27M11 0L13 -20M12 14L25 2";

const hand = (colour: string): Cutout =>
  group(
    patch(egg(0, 10, 16, 19), colour, 5),
    line(FINGERS, 12.5),
    line(FINGERS, 7, colour),
    patch(egg(0, 10, 15, 18), colour),
  );

export const CLAPPING_HANDS = pictureOf(
  posed({ x: 9, y: 3, turn: -0.35 }, hand("#f0ac30")),
  posed({ x: -3, y: 10, turn: -0.75 }, hand(GOLD)),
  cord("M-32 -22L-39 -29M-20 -29L-23 -39", 3, "#fff"),
);

import type { PartKind } from "../../../../shared/modes/showtime/boss.ts";
import { ball, type Cutout, cord, cut, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { fierce } from "../../../view/paper/faces.ts";
import {
  mirrored,
  pictureOf,
  plank,
  posed,
  spikes,
  sweat,
  symmetric,
  uprightEyes,
  wincingEyes,
} from "../../../view/paper/figures.ts";
import { egg } from "../../../view/paper/outlines.ts";
import { GOLD, INK, PAPER } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { SCARLET } from "../colours.ts";

type BossMood = "fierce" | "hurt" | "beaten";

export const CARD = "#cf9d62";
const DARK_CARD = "#9c6c40";
const TAPE = "#f3e3b4";
const TEAL = "#4ba39a";

const seam = (x: number, y: number, turn: number): Cutout =>
  posed({ x, y, turn }, line("M-14 0L14 0M-9 -4L-9 4M0 -4L0 4M9 -4L9 4", 1.8));

const tape = (x: number, y: number, turn: number): Cutout =>
  posed({ x, y, turn }, patch("M-13 -5L13 -5L11 0L13 5L-13 5L-11 0Z", TAPE, 1.4));

const darn = (x: number, y: number, turn: number, colour: string): Cutout =>
  posed(
    { x, y, turn },
    patch(plank(-11, -10, 11, 10, 1), colour, 1.6),
    line("M-4 -13L-4 -7M5 -13L5 -7M-4 13L-4 7M5 13L5 7M-14 0L-8 0M14 0L8 0", 1.5),
  );

const paperPlates = mirrored(patch(egg(31, -12, 24), PAPER, 2.5));

const BOSS_FACES: Record<BossMood, Cutout> = {
  fierce: group(
    uprightEyes(fierce(-12, 30, 24, "#fff0a0")),
    cut(
      symmetric("M0 24L54 15Q48 55 0 55"),
      "#6b2338",
      mirrored(
        patch("M0 22L8 37L17 20L26 35L34 17L44 34L54 13Z", "#fff", 1.6),
        patch("M8 57L17 44L27 55Z", "#fff", 1.6),
      ),
    ),
  ),
  hurt: group(
    paperPlates,
    wincingEyes(-11, 30, 13),
    cut(
      egg(0, 36, 30, 19),
      "#6b2338",
      patch(egg(0, 52, 18, 12), SCARLET),
      mirrored(patch("M5 14L13 30L22 16Z", "#fff", 1.6)),
    ),
    sweat(-86, -44, 2.2, 1.2),
    sweat(86, -44, -2.2, 1.2),
  ),
  beaten: group(
    patch(egg(-31, -12, 24), PAPER, 2.5),
    line("M-42 -23L-20 -1M-20 -23L-42 -1", 6),
    spot(31, -14, 15, "#5a3a30"),
    cord("M31 -16L45 -14L34 -5L53 -3L44 6L60 8", 2.5, "#cfd2dc"),
    patch(egg(62, 24, 19), PAPER, 2.5),
    line("M54 16L70 32M70 16L54 32", 5),
    cut("M-26 34L-26 58C-26 74 0 74 0 58L0 34Z", SCARLET, line("M-13 38L-13 58", 1.8)),
    line("M-44 40Q-30 28 -14 35Q4 42 14 34Q22 28 32 38", 5),
    tape(0, -40, 0.6),
    tape(0, -40, -0.6),
  ),
};

export const bossPicture = memoize((mood: BossMood) =>
  pictureOf(
    posed(
      { size: 1.6 },
      mirrored(
        cord("M70 4L91 -4L95 14M70 28L89 26L91 46M54 48L72 56L70 69", 6, DARK_CARD),
        mood === "beaten"
          ? group(cord("M30 -48L44 -67L66 -54", 3, "#cfd2dc"), ball(71, -51, 8, SCARLET))
          : group(cord("M30 -48L43 -56L37 -63L56 -65", 3, "#cfd2dc"), ball(62, -65, 8, SCARLET)),
      ),
      cut(symmetric("M0 -72L10 -56L21 -66L25 -46L0 -46"), TEAL),
      cut(
        "M-58 -50L2 -55L60 -48L80 -20L78 34L52 61L-4 64L-54 60L-80 32L-78 -22Z",
        CARD,
        mirrored(line("M68 -40L68 50M74 -40L74 50", 1.6, DARK_CARD)),
        darn(-62, 26, 0.25, TEAL),
        darn(57, -37, -0.3, SCARLET),
        seam(0, -38, 1.5),
        seam(63, 34, -0.9),
      ),
      tape(-62, -42, -0.8),
      BOSS_FACES[mood],
    ),
  ),
);

const MUZZLE = group(
  cut(plank(-11, 10, 11, 68), DARK_CARD, line("M-12 38L12 46M-12 50L12 58", 2)),
  cut(egg(0, 66, 15, 7), SCARLET),
  patch(egg(0, 67, 9, 3.2), INK),
);

/** What tells a part from the others lies low and wide, where its rider does not cover it. */
const BOSS_PARTS: Record<PartKind, Cutout> = {
  claw: group(
    MUZZLE,
    mirrored(cut("M16 -26C70 -40 80 40 30 72L33 52L23 48L31 37L21 32L27 21L12 14Z", SCARLET, seam(50, 18, 1.7))),
    cut(plank(-36, -46, 36, 16, 14), CARD),
    mirrored(ball(36, -10, 6, GOLD)),
  ),
  stinger: group(
    cut(symmetric("M0 10L20 10L14 34L30 32L10 54L19 54L4 72L0 72"), "#d8dbe4", line("M0 20L0 66", 2, "#8f93a8")),
    mirrored(cut("M50 -22L68 -12L54 -2L62 16L38 12Z", SCARLET)),
    cut(egg(0, -12, 56, 40), "#dcb040", line("M-60 -36Q0 -18 60 -36M-60 -10Q0 14 60 -10", 12, "#57404a")),
    tape(26, 20, -0.4),
  ),
  wing: group(
    MUZZLE,
    mirrored(
      cut("M6 0L56 12L62 40L48 38L42 56L30 44L16 48Z", TAPE, spot(40, 29, 7, SCARLET)),
      cut("M6 -20L64 -54L68 -22L60 -18L66 2L54 4L50 18L6 12Z", TEAL, line("M10 -4L58 -38M10 0L56 -8", 2.4, TAPE)),
    ),
    cut(plank(-18, -40, 18, 30, 12), CARD),
  ),
  eye: group(
    MUZZLE,
    posed({ y: -4 }, spikes(14, 66, 54, DARK_CARD)),
    cut(
      egg(0, -2, 55, 53),
      PAPER,
      mirrored(line("M55 8L44 12L38 8M44 12L41 22", 2, SCARLET)),
      patch(egg(0, 26, 24), TEAL, 2.5),
      spot(0, 29, 13),
      spot(-7, 23, 5, "#fff"),
      patch("M-60 -12Q0 0 60 -12L60 -60L-60 -60Z", CARD, 2.5),
      seam(24, -30, 0.4),
    ),
  ),
};

export const bossPartPicture = memoize((part: PartKind) => pictureOf(BOSS_PARTS[part]));

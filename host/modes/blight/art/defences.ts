// The team's things are angular, as if folded.

import { TURN } from "../../../../shared/math/angle.ts";
import type { TowerKind } from "../../../../shared/modes/blight/state.ts";
import { type Cutout, cut, group, line, pair, patch, spot } from "../../../view/paper/cutouts.ts";
import { cute } from "../../../view/paper/faces.ts";
import {
  glow,
  mirrored,
  pictureOf,
  posed,
  spikes,
  sweat,
  symmetric,
  twinkle,
  uprightEyes,
  wincingEyes,
} from "../../../view/paper/figures.ts";
import { whole } from "../../../view/paper/outlines.ts";
import { GOLD, GOOD, INK, PAPER } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";

type QuartersLost = 0 | 1 | 2 | 3;

const CREAM = "#fbeecb";
const TEAL = { light: "#6fd3bf", middle: "#2ba79c", dark: "#1a7476" };
const RESIN = { light: "#ffe08a", middle: "#f7ab2a", dark: "#d3761a" };

const worriedBrows = mirrored(line("M3 -11L11 -8", 1.8));

const EGG_FACES = [
  group(uprightEyes(cute(-1, 6.4, 5.2)), patch("M-4 7Q0 14 4 7Z", INK, 1), mirrored(spot(11, 7, 2.6, "#f8ac9a"))),
  group(uprightEyes(cute(-1, 6.4, 5.2)), worriedBrows, line("M-3 9L3 9", 1.8)),
  group(uprightEyes(cute(-1, 6.4, 5.4), "alarmed"), worriedBrows, line("M-5 11Q0 5 5 11", 2)),
  group(
    wincingEyes(-3, 6.4, 4.2),
    mirrored(line("M10 2L11 16", 3.4, "#7cc9f0")),
    patch("M-6 13C-7 0 7 0 6 13Z", INK, 1),
  ),
] as const;

const CRACKS = [line("M5 -24L1 -18L7 -15L4 -11", 1.8), line("M-16 -10L-11 -14L-8 -11", 1.8)];

/** Frail eggs crack a quarter sooner, and are the only ones to lose their tops. */
function nestling(quartersLost: QuartersLost, isFrail: boolean): Cutout {
  const face = EGG_FACES[quartersLost];
  if (quartersLost === 3 && isFrail)
    return group(
      cut(symmetric("M0 -14L5 -10L10 -16L15 -10L18 6L13 18L0 22"), CREAM),
      face,
      posed({ y: -6, x: 2, turn: 0.2 }, cut(symmetric("M0 -24L7 -22L13 -14L9 -16L5 -11L0 -15"), CREAM)),
    );
  const shell = symmetric("M0 -24L8 -21L15 -10L18 6L13 18L0 22");
  const cracks = CRACKS.slice(0, Math.max(0, isFrail ? quartersLost : quartersLost - 1));
  return group(cut(shell, CREAM, ...cracks), face);
}

const NEST_TEARS = [
  "M-36 26L-31 35L-37 40L-31 48",
  "M33 26L27 34L33 40L25 53",
  "M-14 32L-18 42L-11 47L-15 59M52 20L46 29L50 34",
];

export const nestPicture = memoize((quartersLost: QuartersLost) =>
  pictureOf(
    posed(
      { size: 1.5 },
      patch(symmetric("M0 -62L17 -49L38 -52L44 -32L62 -22L57 -2L62 16L0 40"), TEAL.middle, 2.5),
      mirrored(patch("M1 -59L17 -47L0 -20ZM44 -30L59 -21L30 0Z", TEAL.light)),
      patch(symmetric("M0 -46L30 -38L49 -14L52 22L0 40"), TEAL.dark),
      posed({ x: -19, y: -25, turn: -0.15 }, nestling(quartersLost, true)),
      posed({ x: 19, y: -26, turn: 0.15 }, nestling(quartersLost, true)),
      posed({ x: -35, y: 6, turn: -0.22, size: 0.95 }, nestling(quartersLost, false)),
      posed({ x: 35, y: 6, turn: 0.22, size: 0.95 }, nestling(quartersLost, false)),
      posed({ y: 10, size: 1.1 }, nestling(quartersLost, false)),
      cut(
        symmetric("M0 33L30 27L63 13L52 42L26 60L0 62"),
        TEAL.middle,
        mirrored(patch("M30 27L52 42L63 13ZM0 33L26 60L30 27Z", TEAL.light), line("M0 35L30 29L62 15", 6, CREAM)),
        ...NEST_TEARS.slice(0, quartersLost).map((tear) => line(tear, 2.6)),
      ),
      cut("M0 37L9 47L0 58L-9 47Z", RESIN.middle),
      ...[sweat(-46, -42, 2.4, 0.8), sweat(51, -44, -2.4, 0.8)].slice(0, Math.max(0, quartersLost - 1)),
    ),
  ),
);

const barrel = (y: number, halfWidth: number): Cutout =>
  posed(
    { y },
    cut(whole(`M4 0L4 ${halfWidth}L33 ${halfWidth - 1}L33 0`), CREAM),
    cut(whole(`M31 0L31 ${halfWidth}L41 ${halfWidth + 2}L41 0`), RESIN.middle),
  );

const TURRETS: Record<TowerKind, Cutout> = {
  spitter: group(
    barrel(0, 7),
    cut(whole("M22 0L11 21L-12 21L-24 0"), TEAL.middle, patch("M-24 0L-12 -21L11 -21L0 0Z", TEAL.light)),
    cut("M12 0L-9 12L-9 -12Z", CREAM),
  ),
  rapid: group(
    pair(barrel(10, 5.5)),
    cut(
      whole("M19 0L19 15L8 25L-27 25L-18 11L-25 0"),
      TEAL.dark,
      patch("M-27 -25L8 -25L19 -15L19 0L-25 0Z", TEAL.middle),
    ),
    cut("M-1 0L-15 13L-15 -13Z", CREAM),
    cut("M14 0L0 13L0 -13Z", CREAM),
  ),
  sky: group(
    pair(cut("M10 8L-8 30L-26 30L-15 6Z", TEAL.middle, patch("M-4 24L-8 30L-26 30L-23 23Z", CREAM))),
    patch(whole("M42 0L10 16L-13 14L-25 0"), RESIN.middle),
    patch("M42 0L10 -16L-13 -14L-25 0L-10 -5L10 -5Z", RESIN.light),
    patch("M42 0L10 16L-13 14L-25 0L-10 6L10 6Z", RESIN.dark),
    line(whole("M42 0L10 16L-13 14L-25 0")),
    twinkle(6, -6, 8),
  ),
};

export const turretPicture = memoize((kind: TowerKind) => pictureOf(TURRETS[kind]));

const SHIELD = symmetric("M0 -24L22 -18L20 9L0 26");

export const WALL_BADGE = pictureOf(
  cut(
    SHIELD,
    CREAM,
    line("M-22 -7L22 -7M-22 6L22 6M0 -24L0 -7M-8 -7L-8 6M8 -7L8 6M0 6L0 26", 2.6, TEAL.dark),
    line(SHIELD, 9, TEAL.middle),
  ),
);

export const DART = pictureOf(
  patch(whole("M15 0L1 7L-4 3L-15 6L-11 0"), CREAM, 2),
  patch("M12 0L1 5L1 -5Z", RESIN.middle),
);

const GEM = symmetric("M0 -23L15 -23L28 -7L0 29");

export const AMBER = pictureOf(
  glow(16, 48, "#ffd76a"),
  patch(GEM, RESIN.middle),
  patch("M-15 -23L0 -23L-11 -7L-28 -7ZM0 -23L15 -23L11 -7ZM-11 -7L11 -7L0 29Z", RESIN.light),
  patch("M11 -7L28 -7L0 29Z", RESIN.dark),
  line("M-28 -7L28 -7", 1.6, RESIN.dark),
  line(GEM, 3),
  twinkle(-13, -17, 11),
  twinkle(24, 14, 7),
);

/** It is a wellington, seen from the side. */
export const bootPicture = memoize((isGolden: boolean) =>
  pictureOf(
    cut(
      "M-17 -26L7 -26L6 -2Q26 0 26 14L26 21L-18 21Z",
      isGolden ? GOLD : PAPER,
      line("M-20 19L28 19", 7, INK),
      line("M-20 -22L10 -22", 7, isGolden ? RESIN.dark : TEAL.middle),
    ),
  ),
);

export const THUD = pictureOf(spikes(11, 100, 68, PAPER, 0));

export const HEART = pictureOf(cut(symmetric("M0 -8C8 -24 32 -6 0 17"), GOOD));

const FOG = "#d5dfdc";
const BILLOWS = 7;

/** A puff is opaque out to 88, so that there is no gap where four puffs meet on a grid of 120. */
export const FOG_PUFF = pictureOf(
  ...Array.from({ length: BILLOWS }, (_, billow) => {
    const angle = (TURN * billow) / BILLOWS;
    return posed({ x: 72 * Math.cos(angle), y: 72 * Math.sin(angle) }, glow(28, 58, FOG));
  }),
  glow(88, 112, FOG),
  posed({ x: -26, y: -30 }, glow(8, 52, "#e6ede9")),
  posed({ x: 22, y: -8 }, glow(4, 40, "#dfe7e3")),
);

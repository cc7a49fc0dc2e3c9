// Small pictures that more than one part of the view uses. White ones are there to be tinted.

import { say } from "../../../shared/browser/say.ts";
import { msg } from "../../../shared/words/message.ts";
import { BLACK, fontOf, GOLD, GOOD, INK, PAPER, teamLook } from "../paper/palette.ts";
import { memoize, type Pen, picture } from "../paper/picture.ts";
import { oval, put, shape, starburst, stroke } from "../paper/strokes.ts";

export const BAR = {
  ...picture(8, 16, (pen) => shape(pen, "M-20-6H20V6H-20Z", "#fff", 0)),
  thickness: 12,
};

export const WEDGE = { ...picture(132, 132, (pen) => shape(pen, "M-65-65H65L-65 65Z", "#fff", 0)), side: 128 };

export const DISC = { ...picture(44, 44, (pen) => shape(pen, oval(0, 0, 20), "#fff", 0)), radius: 20 };
export const RING = { ...picture(132, 132, (pen) => stroke(pen, oval(0, 0, 60), "#fff", 7)), radius: 60 };

export const CROWN = { path: "M-10 8L-12-7L-5-1L0-10L5-1L12-7L10 8Z", colour: GOLD };
export const CROWN_PICTURE = picture(48, 40, (pen) => {
  pen.scale(1.6, 1.6);
  shape(pen, CROWN.path, CROWN.colour, 2);
});

/** A team's shape, 20 in radius. */
export const teamMark = memoize((team: string) =>
  picture(60, 60, (pen) => {
    pen.scale(2, 2);
    shape(pen, teamLook(team).shape, teamLook(team).colour, 2.2);
  }),
);

function paintDigit(pen: Pen, points: number, colour: string): void {
  Object.assign(pen, { font: fontOf(27), textAlign: "center", fillStyle: colour });
  pen.fillText(say(msg("field.points", { isNegative: points < 0, points: Math.abs(points) })), 0, 9.5, 26);
}

export const pointsTag = memoize((points: number) =>
  picture(34, 34, (pen) => {
    shape(pen, oval(0, 0, 14.5), PAPER, 2.5);
    paintDigit(pen, points, INK);
  }),
);

export const gainTag = memoize((points: number) =>
  picture(50, 34, (pen) => {
    shape(pen, "M-8-14.5H8A14.5 14.5 0 0 1 8 14.5H-8A14.5 14.5 0 0 1-8-14.5Z", GOOD, 2.5);
    Object.assign(pen, { font: fontOf(25), textAlign: "center", fillStyle: INK });
    pen.fillText(say(msg("field.gain", { cause: "loot", points })), 0, 9, 38);
  }),
);

const SKULL = "M-11-1A11 11 0 1 1 11-1Q10 5 6 6V12H-6V6Q-10 5-11-1Z";

/** It goes on black. */
export const SKULL_MARK = picture(28, 28, (pen) => {
  shape(pen, SKULL, "#fff", 0);
  stroke(pen, "M-4.6-1h0M4.6-1h0", BLACK, 6.6);
  stroke(pen, "M-2 8v4M2 8v4", BLACK, 1.5);
});

function paintSkullOn(pen: Pen, plate: string | Path2D, x: number): void {
  stroke(pen, plate, "#fff", 5);
  shape(pen, plate, BLACK, 0);
  put(pen, SKULL_MARK, x);
}

/** Danger is a skull on black, because red is a player's colour. */
export const SKULL_BADGE = picture(44, 44, (pen) => paintSkullOn(pen, oval(0, 0, 18), 0));

export const dangerTag = memoize((points: number) =>
  picture(72, 44, (pen) => {
    paintSkullOn(pen, "M-15-18H15A18 18 0 0 1 15 18H-15A18 18 0 0 1-15-18Z", -13);
    pen.translate(14, 0);
    paintDigit(pen, points, "#fff");
  }),
);

/** A ring for drawing very large, where `RING` would be a blur. */
export const HOOP = { ...picture(412, 412, (pen) => stroke(pen, oval(0, 0, 200), "#fff", 6)), radius: 200 };

export const GLARE = { ...picture(244, 244, (pen) => shape(pen, oval(0, 0, 120), "#fff", 0)), radius: 120 };

export const SPARK = picture(44, 44, (pen) => {
  shape(pen, starburst(7, 19, 9), GOLD, 2);
  shape(pen, oval(0, 0, 5), "#fff", 0);
});

export const SCRAP = picture(20, 16, (pen) => shape(pen, "M-7-5L7-3L4 5L-6 4Z", "#fff", 2));

export const COIN = picture(30, 30, (pen) => {
  shape(pen, oval(0, 0, 12), GOLD);
  stroke(pen, "M-5-3Q-3-6 1-6", "#fff", 3);
});

const chevron = (colour: string, edge: string) =>
  picture(30, 44, (pen) => {
    stroke(pen, "M-6-14L7 0L-6 14", edge, 13);
    stroke(pen, "M-6-14L7 0L-6 14", colour, 8);
  });

export const WARNING = chevron(BLACK, "#fff");
export const ARROW = chevron("#fff", INK);

/** A bug wrapped up in silk, with its head out. */
export const COCOON = picture(44, 66, (pen) => {
  stroke(pen, "M-4-20Q-6-28-12-29M4-20Q6-28 12-29", INK, 2.5);
  shape(pen, oval(0, -14, 11, 10), "#9be05a", 2.5);
  for (const x of [-4.5, 4.5]) shape(pen, oval(x, -16, 4.4), "#fff", 1.5);
  stroke(pen, "M-4-16h0M4-16h0", INK, 3.8);
  shape(pen, "M-13-9Q0-5 13-9C21 6 12 30 0 30S-21 6-13-9Z", "#fff", 2.5);
  stroke(pen, "M-15-1L15 5L-13 13L10 20", "#b9aec0", 2.2);
});

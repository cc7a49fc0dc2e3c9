// A spider is seen from the front and never turns, so that its shape, digit and hat stay upright.
import { type Vec, vec } from "../../../shared/math/vec.ts";
import { legsOf, through } from "../looks/species/anatomy.ts";
import { ball, type Cutout, cord, cut, glass, group, line, patch, pieceOf, spot } from "../paper/cutouts.ts";
import { egg } from "../paper/outlines.ts";
import { INK, teamLook } from "../paper/palette.ts";
import { memoize, picture } from "../paper/picture.ts";
import { oval, shape, stroke } from "../paper/strokes.ts";

/** Spiders are painted for a body of this radius. */
export const SPIDER_RADIUS = 24;

/** From the middle of the body to that of the head. */
export const NECK = 35;

export type SpiderMood = "usual" | "blinking" | "aiming" | "gulping" | "alarmed" | "dead";

const WHITE = "#fff";
const STEEL = "#c3cedb";
const SCREEN_GLOW = "#7dffe0";
const SHAPE_SCALE = 2.45;
const EYE = { x: 9, y: -2, radius: 8.6 };

/** A white edge like a sticker's, so that a spider stands out from silk and a home of its own colour. */
export const mat = memoize((team: string) =>
  picture(80, 80, (pen) => {
    pen.scale(SHAPE_SCALE, SHAPE_SCALE);
    stroke(pen, teamLook(team).shape, WHITE, 5);
  }),
);

export const abdomen = memoize((team: string) =>
  picture(74, 74, (pen) => {
    const { shape: outline, colour } = teamLook(team);
    pen.scale(SHAPE_SCALE, SHAPE_SCALE);
    shape(pen, outline, colour, 0);
    pen.save();
    pen.clip(new Path2D(outline));
    // Paler in the middle, where the digit goes.
    shape(pen, oval(-0.5, -0.5, 7), "#ffffff48", 0);
    pen.restore();
    stroke(pen, outline, INK, 1.3);
  }),
);

/** Like a bug's, they are laid out for a body that faces +x, which for a spider is up the screen. */
export const spiderLegs = memoize((team: string) =>
  legsOf(["8 10 27 31 16 45", "2 12 11 38 -6 48", "-4 12 -7 36 -24 42", "-10 8 -23 26 -38 26"], (hip, knee, foot) => {
    const bones = through(hip, knee, foot);
    return group(line(bones, 12.5, WHITE), cord(bones, 4, teamLook(team).colour), spot(foot.x, foot.y, 4));
  }),
);

const eachEye = (paint: (x: number, side: number) => Cutout): Cutout => group(paint(-EYE.x, -1), paint(EYE.x, 1));

/** Eyes that are drawn as lines. */
function shutEyes(mood: SpiderMood, colour: string): Cutout | null {
  const eyes = (path: (x: number) => string): Cutout => eachEye((x) => line(path(x), 2.8, colour));
  if (mood === "blinking") return eyes((x) => `M${x - 4.5} -2Q${x} 2 ${x + 4.5} -2`);
  if (mood === "gulping") return eyes((x) => `M${x - 4.5} 0Q${x} -8 ${x + 4.5} 0`);
  if (mood === "dead") return eyes((x) => `M${x - 3.5} -5.5L${x + 3.5} 1.5M${x + 3.5} -5.5L${x - 3.5} 1.5`);
  return null;
}

export const hasOpenEyes = (mood: SpiderMood): boolean => mood === "usual" || mood === "aiming" || mood === "alarmed";

function mouthOf(mood: SpiderMood): Cutout {
  if (mood === "gulping") return patch("M-7 7Q0 8 7 7Q6 16 0 16Q-6 16 -7 7Z", "#c22f4f", 2);
  if (mood === "alarmed" || mood === "dead") return patch(egg(0, 10, 3.4), INK);
  return line("M-5 8.5Q0 13 5 8.5", 2);
}

const BROWS = eachEye((x, side) => line(`M${x + side * 7} -12L${x - side * 6} -7`, 3.6));

function furryHead(colour: string, mood: SpiderMood): Cutout {
  const skull = egg(0, 0, 21.5, 15.5);
  const extra = mood === "aiming" ? BROWS : shutEyes(mood, INK);
  return group(
    line(skull, 9, WHITE),
    cut(skull, colour),
    mouthOf(mood),
    eachEye((x) => patch(egg(x, EYE.y, EYE.radius), WHITE, 1.8)),
    ...(extra ? [extra] : []),
  );
}

/** A steel box with a screen and an aerial. */
function robotHead(colour: string, mood: SpiderMood): Cutout {
  const box = "M-17 -14L17 -14Q20 -14 20 -11L20 11Q20 14 17 14L-17 14Q-20 14 -20 11L-20 -11Q-20 -14 -17 -14Z";
  const aerial = "M-15 -13L-22 -19L-17 -22L-24 -28";
  const shut = shutEyes(mood, SCREEN_GLOW);
  return group(
    line(box + aerial, 10, WHITE),
    spot(-25, -30, 9, WHITE),
    line(aerial, 3),
    ball(-25, -30, 4.8, colour),
    cord("M-23 -3L-23 4M23 -3L23 4", 3, "#8794a8"),
    cut(box, STEEL),
    patch("M-15 -9L15 -9L15 5L-15 5Z", INK, 2),
    line("M-7 9L-7 12M0 9L0 12M7 9L7 12", 2),
    ...(shut ? [shut] : []),
  );
}

export const head = memoize((isBot: boolean) =>
  memoize((team: string) =>
    memoize((mood: SpiderMood) => pieceOf((isBot ? robotHead : furryHead)(teamLook(team).colour, mood))),
  ),
);

export const PUPILS = pieceOf(eachEye((x) => group(spot(x, EYE.y, 4.6), spot(x - 1.5, EYE.y - 1.7, 1.6, WHITE))));
export const SCREEN_EYES = pieceOf(
  eachEye((_, side) => patch(`M${side * 3.5} -6L${side * 10.5} -6L${side * 10.5} 2L${side * 3.5} 2Z`, SCREEN_GLOW)),
);

/** How far pupils move from the middle of the eye. */
export const GLANCE: Vec = vec(3.4, 3);

export const LITTLE_WING = pieceOf(
  glass("M0 0C10 -22 34 -30 50 -24Q52 -14 42 -12Q44 -2 32 -3Q28 6 0 0Z", "M8 -4Q24 -16 42 -20", "#f2fcff"),
);

/** Above and below the middle, so that the digit still shows. */
export const SPIDER_WRAP = pieceOf(
  group(
    cord("M-29 -12Q0 -12 29 -20", 3.4, WHITE),
    cord("M-29 8Q-4 22 27 19", 3.4, WHITE),
    cord("M-24 22Q6 22 29 8", 3.4, WHITE),
  ),
);

// The pieces of a spider's puppet, and the faces that only the field shows.

import { drawn, filled, INK, ovalPath, type Shape, WHITE } from "../../../shared/art/shape.ts";
import { AERIAL, bodyShapes, EYES, hatShapes, LEGS, legShapes, PUPILS, SMILE } from "../../../shared/art/spider.ts";
import type { Rect } from "../../../shared/math/rect.ts";
import { vec } from "../../../shared/math/vec.ts";
import type { TeamName } from "../../../shared/protocol/teams.ts";
import { type Leg, through } from "../looks/species/anatomy.ts";
import { cord, glass, group, type Piece, pieceOf } from "../paper/cutouts.ts";
import { boundsOf } from "../paper/outlines.ts";
import { memoize } from "../paper/picture.ts";
import { paintShapes } from "../paper/strokes.ts";

export type SpiderMood = "usual" | "blinking" | "aiming" | "hungry" | "delighted" | "alarmed" | "dizzy" | "dead";

const TONGUE = "#c22f4f";

const pieceWithin = (bounds: Rect, shapes: readonly Shape[]): Piece =>
  pieceOf({ bounds, paint: (pen) => paintShapes(pen, shapes) });

export const body = memoize((team: TeamName) =>
  pieceWithin({ left: -46, top: -48, right: 46, bottom: 46 }, bodyShapes(team)),
);

export const hat = memoize((team: TeamName) =>
  memoize((member: number) => pieceWithin({ left: -36, top: -82, right: 64, bottom: -2 }, hatShapes({ team, member }))),
);

/** Like a bug's, they are laid out for a body that faces +x, which for a spider is up the screen. */
export const spiderLegs = memoize((team: TeamName): Leg[] =>
  LEGS.map(([hipX, hipY, kneeX, kneeY, footX, footY]) => ({
    hip: vec(-hipY, hipX),
    knee: vec(-kneeY, kneeX),
    foot: vec(-footY, footX),
    paint: (hip, knee, foot) => ({
      bounds: boundsOf([hip, knee, foot], 7),
      paint: (pen) => paintShapes(pen, legShapes(team, through(hip, knee, foot), through(foot, foot))),
    }),
  })),
);

const FANGS = filled("M-10 10l4 9 3-9M10 10l-4 9-3-9", WHITE, 1.5);
const GAPE = filled(ovalPath(0, 16, 5, 6), INK, 0);
const BROWS = drawn("M-21-22-3-15M21-22 3-15", 4);

/** `shut` is the path of eyes that are only lines. */
const FACES: Record<SpiderMood, { readonly mouth: Shape[]; readonly shut?: string; readonly brows?: Shape }> = {
  usual: { mouth: SMILE },
  blinking: { mouth: SMILE, shut: "M-17-3Q-10 2-4-3M17-3Q10 2 4-3" },
  aiming: { mouth: [drawn("M-7 14H7")], brows: BROWS },
  hungry: { mouth: [filled("M-13 10H13Q11 26 0 26T-13 10Z", INK), FANGS] },
  delighted: {
    mouth: [filled("M-11 10H11Q10 25 0 25T-11 10Z", TONGUE, 2), FANGS],
  },
  alarmed: {
    mouth: [GAPE, filled("M29-30q9 12 0 14-9-2 0-14Z", "#aee6ff", 2)],
    brows: drawn("M-20-17-6-22M20-17 6-22", 3.5),
  },
  dizzy: { mouth: [drawn("M-9 15q3-5 6 0t6 0 6 0")], shut: "M-16-9-5-4-16 1M16-9 5-4 16 1" },
  dead: { mouth: [GAPE], shut: "M-15-9-6 1M-6-9-15 1M15-9 6 1M6-9 15 1" },
};

export const face = memoize((mood: SpiderMood) => {
  const { mouth, shut, brows } = FACES[mood];
  const shapes = [...mouth, EYES, ...(shut ? [drawn(shut, 3.4)] : []), ...(brows ? [brows] : [])];
  return pieceWithin({ left: -26, top: -33, right: 37, bottom: 29 }, shapes);
});

export const hasOpenEyes = (mood: SpiderMood): boolean => !FACES[mood].shut;

export const PUPILS_PIECE = pieceWithin({ left: -17, top: -10, right: 17, bottom: 4 }, PUPILS);
export const AERIAL_PIECE = pieceWithin({ left: -36, top: -53, right: -11, bottom: -13 }, AERIAL);

export const LITTLE_WING = pieceOf(
  glass("M0 0C10 -22 34 -30 50 -24Q52 -14 42 -12Q44 -2 32 -3Q28 6 0 0Z", "M8 -4Q24 -16 42 -20", "#f2fcff"),
);

/** It leaves the eyes bare. */
export const SPIDER_WRAP = pieceOf(
  group(cord("M-36 8Q0 16 36 4", 4, WHITE), cord("M-33 16Q0 30 33 22", 4, WHITE), cord("M-27 29Q6 26 35 12", 4, WHITE)),
);

/** The lower half of a ring, so that it looks worn. */
export const LIFEBUOY = pieceWithin({ left: -48, top: 4, right: 48, bottom: 46 }, [
  drawn("M-36 16Q0 50 36 16", 19),
  drawn("M-36 16Q0 50 36 16", 14, WHITE),
  drawn("M-36 16-33 19M-12 31-10 31.6M12 31 10 31.6M36 16 33 19", 13, "#ff7a3d"),
]);

// A spider is its team's shape with a face. It is seen from the front and never turns, so its shape and hat stay upright.

import { TEAM_LOOKS, TEAM_NAMES, type TeamName } from "../protocol/teams.ts";
import { HATS } from "./hats.ts";
import { drawn, filled, ovalPath, placedAt, type Shape, WHITE } from "./shape.ts";

/** What tells one spider from another. */
export interface Costume {
  readonly team: TeamName;
  /** It decides the hat. It is 0 for a spider that has a colour to itself, and counts from 1 in a team. */
  readonly member: number;
  readonly isBot: boolean;
}

/** A body is about this in radius, and the whole spider lies within `SPIDER_BOX`. */
export const BODY_RADIUS = 32;
export const SPIDER_BOX = { left: -72, top: -78, width: 144, height: 130 };

const SHAPE_PLACE = { x: 0, y: 0, size: 3.05, degrees: 0 };
/** It sits to one side, where it hides no shape's tip. */
const HAT_PLACE = { x: 12, y: -23, size: 1.5, degrees: 14 };
const HAT_LIST = Object.values(HATS);

/** The right-hand legs, each as its hip, its knee and its foot. */
export const LEGS = [
  [14, -8, 38, -35, 54, -19],
  [18, -1, 48, -18, 63, 4],
  [18, 6, 47, 2, 57, 26],
  [12, 12, 37, 19, 40, 42],
] as const;

/** A white edge like a sticker's lets it stand out from any backdrop. */
export const legShapes = (team: TeamName, path: string, foot: string): Shape[] => [
  drawn(path, 10, WHITE),
  drawn(path, 6),
  drawn(foot, 11.5),
  drawn(foot, 7, TEAM_LOOKS[team].colour),
];

export function bodyShapes(team: TeamName): Shape[] {
  const { shape, colour } = TEAM_LOOKS[team];
  return placedAt(SHAPE_PLACE, [drawn(shape, 3.4, WHITE), filled(shape, colour, 1.1)]);
}

/** Teams start at different hats, so that no two in eight pairs are alike. */
export function hatShapes({ team, member }: Pick<Costume, "team" | "member">): Shape[] {
  const hat = (member > 0 && HAT_LIST[(2 * TEAM_NAMES.indexOf(team) + member - 1) % HAT_LIST.length]) || [];
  return placedAt(HAT_PLACE, [...hat.map(({ path, width }) => drawn(path, width + 3.5, WHITE)), ...hat]);
}

export const EYES = filled(ovalPath(-10.5, -4, 10.5, 11.5) + ovalPath(10.5, -4, 10.5, 11.5), WHITE, 2.2);
export const PUPILS = [drawn("M-9.5-3h0M9.5-3h0", 11), drawn("M-11.5-5h0M7.5-5h0", 3.6, WHITE)];
export const SMILE = [filled("M-8 13l3 8 3-6M8 13l-3 8-3-6", WHITE, 1.5), drawn("M-10 11Q0 19 10 11")];

/** A bot has an aerial. */
export const AERIAL = [
  drawn("M-16-18-27-42", 7, WHITE),
  drawn("M-16-18-27-42", 3),
  filled(ovalPath(-27, -44, 6), "#c3cedb"),
];

/** All of a spider but its legs. */
export function faceShapes(costume: Costume): Shape[] {
  return [
    ...(costume.isBot ? AERIAL : []),
    ...bodyShapes(costume.team),
    ...hatShapes(costume),
    ...SMILE,
    EYES,
    ...PUPILS,
  ];
}

/** A whole spider, standing still. On the field the same parts make a puppet. */
export function portraitShapes(costume: Costume): Shape[] {
  // All eight legs are one path, because a page may have to style and paint dozens of spiders in one frame.
  let [legs, feet] = ["", ""];
  for (const side of [1, -1])
    for (const [hipX, hipY, kneeX, kneeY, x, y] of LEGS) {
      legs += `M${side * hipX} ${hipY}L${side * kneeX} ${kneeY} ${side * x} ${y}`;
      feet += `M${side * x} ${y}h0`;
    }
  return [...legShapes(costume.team, legs, feet), ...faceShapes(costume)];
}

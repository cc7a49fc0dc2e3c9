// The pictures on the captain's cards. The build writes each to a file, so a status only has to name it.

import fnv1a from "@sindresorhus/fnv1a";
import { cachedBy } from "../math/cached.ts";
import type { TeamName } from "../protocol/teams.ts";
import { filled, type Shape } from "./shape.ts";
import { portraitShapes } from "./spider.ts";

/** A card may trim its picture's edges, so what matters belongs in the middle. */
export const CARD_BOX = { left: -60, top: -40, width: 120, height: 80 };

/** A picture is named by what is in it, so a browser may keep it for good. */
export const addressOfPicture = cachedBy(
  (shapes: readonly Shape[]) => `/assets/card-${fnv1a(JSON.stringify(shapes), { size: 32 }).toString(36)}.svg`,
);

/** Scenery has no outline, so that it recedes. */
export const flat = (path: string, colour: string): Shape => filled(path, colour, 0);

export const backdrop = (colour: string): Shape => flat("M-60-40H60V40H-60Z", colour);

/** Scales a drawing and then moves it, even if its parts have places of their own. */
export const moved = (x: number, y: number, size: number, shapes: readonly Shape[]): Shape[] =>
  shapes.map(({ place = { x: 0, y: 0, size: 1, degrees: 0 }, ...shape }) => ({
    ...shape,
    place: { ...place, x: x + size * place.x, y: y + size * place.y, size: size * place.size },
  }));

export const spiderAt = (x: number, y: number, size: number, team: TeamName, member = 0): Shape[] =>
  moved(x, y, size, portraitShapes({ team, member, isBot: false }));

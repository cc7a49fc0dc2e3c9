import { portraitShapes } from "../../../shared/art/spider.ts";
import { ZERO } from "../../../shared/math/vec.ts";
import type { TeamName } from "../../../shared/protocol/teams.ts";
import { type Picture, picture } from "../paper/picture.ts";
import { paintShapes, placed } from "../paper/strokes.ts";

/** A still spider, for the pictures in lessons. */
export const mascot = (team: TeamName): Picture =>
  picture(100, 80, (pen) =>
    placed(pen, ZERO, { size: 0.72 }, () => paintShapes(pen, portraitShapes({ team, member: 0, isBot: false }))),
  );

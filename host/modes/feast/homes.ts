// A home is a house of silk under a roof in its team's colour. It fills with bundles as its team nears the finish.

import { lowest } from "../../../shared/math/scalar.ts";
import { vec } from "../../../shared/math/vec.ts";
import { catchUpFactorOf, catchUpFor } from "../../../shared/modes/feast/finale.ts";
import { homeOf } from "../../../shared/modes/feast/homes.ts";
import type { FeastGame } from "../../../shared/modes/feast/state.ts";
import { progressOf } from "../../../shared/modes/feast/targets.ts";
import { msg } from "../../../shared/words/message.ts";
import { above, type Frame } from "../../view/frame.ts";
import { drawLabel } from "../../view/labels.ts";
import { COCOON } from "../../view/looks/marks.ts";
import { GOLD, INK, teamLook } from "../../view/paper/palette.ts";
import { memoize, picture } from "../../view/paper/picture.ts";
import { placed, put, shape, stroke } from "../../view/paper/strokes.ts";

const WALLS = "M-48-14H48Q58 22 50 50Q0 62-50 50Q-58 22-48-14Z";
const ROOF = "M0-72Q34-36 68-16Q70-8 60-8H-60Q-70-8-68-16Q-34-36 0-72Z";
/** From the floor up. */
const SHELVES = [
  [-11, 38],
  [11, 38],
  [-33, 35],
  [33, 35],
  [0, 22],
  [-22, 20],
  [22, 20],
  [-33, 6],
  [33, 6],
  [-11, 4],
  [11, 4],
] as const;

export const homePicture = memoize((team: string) =>
  memoize((bundles: number) =>
    picture(148, 156, (pen) => {
      const { colour, shape: mark } = teamLook(team);
      shape(pen, WALLS, colour, 0);
      shape(pen, WALLS, `${INK}a0`, 0);
      stroke(pen, "M0-10V56M0-10L-50 50M0-10L50 50M-26 20Q-10 16 0 28Q10 16 26 20", "#ffffff70", 2);
      for (const [x, y] of SHELVES.slice(0, bundles).reverse()) put(pen, COCOON, x, y, 0.62);
      stroke(pen, WALLS, INK, 10);
      stroke(pen, WALLS, "#fff", 5.5);
      shape(pen, ROOF, colour, 3.5);
      placed(pen, vec(0, -31), { size: 1.4 }, () => shape(pen, mark, "#fff", 1.6));
    }),
  ),
);

export function drawHomes(frame: Frame, { world }: FeastGame): void {
  const { layers } = frame;
  const scale = 0.9 * frame.creatureScale;
  const last = lowest(world.mode.teams, progressOf);
  for (const team of world.mode.teams) {
    const home = homeOf(world, team);
    const bundles = Math.min(SHELVES.length, Math.ceil(progressOf(team) * SHELVES.length));
    // It stands on its knot, so that its roof shows over a spider that is home.
    const at = above(home, Math.min(42 * scale, home.y - world.web.frame.top - 30));
    layers.markings.draw(homePicture(team.id)(bundles), at, { scale });
    if (catchUpFor(world, team, 1) > 0) {
      const factor = msg("feast.field.times", { factor: catchUpFactorOf(world, team) });
      layers.fixtures.draw(frame.lettering.words(factor, GOLD), above(at, -22 * scale), { scale: 1.5 * scale });
      if (team === last) drawLabel(frame, msg("feast.field.behind"), at, 70 * scale);
    }
  }
}

import { leadersOf, progressOf, targetOf } from "../../shared/sim/homes.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import { homeOf } from "../../shared/sim/web/graph.ts";
import { above, type Frame } from "./frame.ts";
import { CROWN_PICTURE } from "./looks/marks.ts";
import { INK, PAPER, teamLook } from "./looks/palette.ts";
import { oval, shape, stroke } from "./looks/strokes.ts";
import { family, picture } from "./picture.ts";

const { safeRadius, touchRadius } = tuning.home;
const PROGRESS_STEPS = 24;

const safeCircle = family((team: string) =>
  picture(safeRadius * 2 + 8, safeRadius * 2 + 8, (pen) => {
    const { colour } = teamLook(team);
    shape(pen, oval(0, 0, safeRadius), "#ffffff2e", 0);
    pen.setLineDash([4, 16]);
    stroke(pen, oval(0, 0, safeRadius), colour, 6);
  }),
);

/** A bowl that fills with the team's colour as it banks. */
const nest = family((team: string) =>
  family((filledSteps: number) =>
    picture(touchRadius * 2 + 8, touchRadius * 2 + 8, (pen) => {
      const { colour, shape: mark } = teamLook(team);
      const rim = new Path2D();
      rim.arc(0, 0, touchRadius - 8, -Math.PI / 2, Math.PI * ((2 * filledSteps) / PROGRESS_STEPS - 0.5));
      shape(pen, oval(0, 0, touchRadius), INK);
      pen.lineCap = "butt";
      stroke(pen, rim, colour, 12);
      shape(pen, oval(0, 0, touchRadius - 16), PAPER, 0);
      pen.scale(2.1, 2.1);
      shape(pen, mark, colour, 0);
    }),
  ),
);

export function drawHomes({ game: { world }, layers, lettering, textScale }: Frame): void {
  const leaders = leadersOf(world);
  for (const team of world.teams) {
    const home = homeOf(world, team);
    const score = lettering.words(`${team.banked} / ${targetOf(team)}`);
    layers.ground.draw(safeCircle(team.id), home);
    layers.homes.draw(nest(team.id)(Math.ceil(Math.min(1, progressOf(team)) * PROGRESS_STEPS)), home);
    layers.homes.draw(score, above(home, -touchRadius - 18 * textScale), { scale: textScale * 1.1 });
    if (leaders.includes(team))
      layers.homes.draw(CROWN_PICTURE, above(home, touchRadius + 12), { scale: textScale * 1.2 });
  }
}

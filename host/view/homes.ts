import { leadersOf, progressOf, targetOf } from "../../shared/sim/homes.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import { homeOf } from "../../shared/sim/web/graph.ts";
import { above, type Frame } from "./frame.ts";
import { CROWN_PICTURE } from "./looks/marks.ts";
import { INK, teamTint } from "./looks/palette.ts";
import { oval, shape, stroke } from "./looks/strokes.ts";
import { family, picture } from "./picture.ts";
import { homePicture } from "./scenery/props.ts";

const { safeRadius } = tuning.home;
const RING_RADIUS = 54;
const RING_SIZE = RING_RADIUS * 2 + 20;
const PROGRESS_STEPS = 24;

const SAFE_CIRCLE = picture(safeRadius * 2 + 8, safeRadius * 2 + 8, (pen) => {
  shape(pen, oval(0, 0, safeRadius), "#ffffff30", 0);
  pen.setLineDash([2, 16]);
  stroke(pen, oval(0, 0, safeRadius), "#fff", 7);
});

/** White, to be tinted. It fills as the team banks. */
const progressRing = family((filledSteps: number) =>
  picture(RING_SIZE, RING_SIZE, (pen) => {
    const arc = new Path2D();
    arc.arc(0, 0, RING_RADIUS, -Math.PI / 2, Math.PI * ((2 * filledSteps) / PROGRESS_STEPS - 0.5));
    stroke(pen, arc, "#fff", 8);
  }),
);
const TRACK = picture(RING_SIZE, RING_SIZE, (pen) => stroke(pen, oval(0, 0, RING_RADIUS), INK, 14));

export function drawHomes({ game: { world }, layers, lettering, captions, textScale }: Frame): void {
  const leaders = leadersOf(world);
  for (const team of world.teams) {
    const home = homeOf(world, team);
    const filled = Math.ceil(Math.min(1, progressOf(team)) * PROGRESS_STEPS);
    layers.ground.draw(SAFE_CIRCLE, home, { tint: teamTint(team.id) });
    layers.homes.draw(homePicture(team.id), home, { scale: 0.87 });
    layers.homes.draw(TRACK, home);
    if (filled > 0) layers.homes.draw(progressRing(filled), home, { tint: teamTint(team.id) });
    const score = lettering.words(`${team.banked} / ${targetOf(team)}`);
    captions.place(score, above(home, -RING_RADIUS - 20 * textScale), { layer: layers.homes });
    if (leaders.includes(team))
      layers.homes.draw(CROWN_PICTURE, above(home, RING_RADIUS + 22), { scale: textScale * 1.4 });
  }
}

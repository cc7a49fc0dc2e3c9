import { advance, vec } from "../../../shared/math/vec.ts";
import { radiusOf } from "../../../shared/sim/creatures/body.ts";
import type { Bug, Spider } from "../../../shared/sim/world.ts";
import { angleOf, atAngle, type Frame, shownAt } from "../frame.ts";
import { digit, teamMark } from "../looks/marks.ts";
import { INK, teamLook } from "../looks/palette.ts";
import { bugPicture, LOOK_RADIUS } from "../looks/species.ts";
import { eyes, oval, shape, stroke } from "../looks/strokes.ts";
import { family, picture } from "../picture.ts";

/** Spiders are painted for a body of this radius. */
const BODY = 24;
const STRIDES = 6;

/** Eight legs at one point of their stride, in two groups that take turns. */
const legs = family((team: string) =>
  family((stride: number) =>
    picture(108, 108, (pen) => {
      // A white mat, so that a spider stands out from silk and a home of its own colour.
      shape(pen, oval(0, 0, 37), "#fff", 0);
      for (const side of [1, -1]) {
        for (const [index, angle] of [0.7, 1.25, 1.85, 2.4].entries()) {
          const swing = 0.2 * Math.sin((2 * Math.PI * stride) / STRIDES + Math.PI * (index + (side + 1) / 2));
          const knee = atAngle(side * (angle + swing));
          const foot = atAngle(side * (angle + swing + (index < 2 ? -0.32 : 0.32)));
          const leg = `M0 0L${knee.x * 36} ${knee.y * 36}L${foot.x * 47} ${foot.y * 47}`;
          stroke(pen, leg, INK, 7.5);
          stroke(pen, leg, teamLook(team).colour, 3);
        }
      }
    }),
  ),
);

/** A team's first spider has a dark head, and the others each another, so that teammates differ. */
const HEAD_COLOURS = [INK, "#ffffff", "#9a6a45", "#8f9aa8"];
const head = family((member: number) =>
  picture(36, 40, (pen) => {
    shape(pen, oval(0, 0, 13, 15), HEAD_COLOURS[member % HEAD_COLOURS.length] ?? INK);
    eyes(pen, 5, 6.5, 6);
  }),
);

/** Bots are clockwork. */
const WIND_UP_KEY = picture(44, 40, (pen) => {
  shape(pen, "M-3 17V0H3V17Z", "#cfd6de", 2.5);
  for (const x of [-9, 9]) {
    shape(pen, oval(x, -5, 9.5), "#cfd6de", 2.5);
    shape(pen, oval(x, -5, 3), INK, 0);
  }
});

const WRAP = picture(56, 56, (pen) => {
  const threads = "M-15-15L-8 18M-4-19L4 19M8-18L15 14M-20 4L20-5";
  stroke(pen, threads, INK, 7);
  stroke(pen, threads, "#fff", 4);
});

/** Draws the creatures' bodies. What is shown about them, such as names and warnings, is drawn elsewhere. */
export class Puppets {
  draw(frame: Frame): void {
    const { bugs, spiders } = frame.game.world;
    for (const bug of bugs) drawBug(frame, bug);
    for (const spider of spiders) if (spider.locomotion.kind !== "dead") drawSpider(frame, spider);
  }
}

function drawBug(frame: Frame, bug: Bug): void {
  const { game, layers, seconds } = frame;
  const at = shownAt(frame, bug);
  const scale = radiusOf(game, bug) / LOOK_RADIUS;
  const isStuck = bug.locomotion.kind === "stuck";
  const wiggle = Math.sin(seconds * 16 + bug.id) * (isStuck ? 0.3 : bug.position !== bug.previous ? 0.09 : 0);
  layers.bugs.draw(bugPicture(bug.species), at, { scale, rotation: angleOf(bug.facing) + wiggle });
  if (isStuck) layers.bugs.draw(WRAP, at, { scale: scale * 0.7, rotation: wiggle });
}

function drawSpider(frame: Frame, spider: Spider): void {
  const { game, layers, seconds, textScale } = frame;
  const layer = layers.spiders;
  const at = shownAt(frame, spider);
  const radius = radiusOf(game, spider) * (spider.locomotion.kind === "jumping" ? 1.2 : 1);
  const scale = radius / BODY;
  const rotation = angleOf(spider.facing);
  const stride = spider.position === spider.previous ? 0 : Math.floor(seconds * 22) % STRIDES;
  const member = game.world.spiders.filter(({ team, id }) => team === spider.team && id < spider.id).length;
  layer.draw(legs(spider.team)(stride), at, { scale, rotation });
  layer.draw(head(member), advance(at, spider.facing, radius * 1.1), { scale, rotation });
  layer.draw(teamMark(spider.team), at, { scale: scale * 1.2 });
  layer.draw(digit(spider.points), at, { scale: Math.max(scale * 1.05, textScale) });
  if (frame.seatOf(spider.player)?.device.kind === "bot") {
    layer.draw(WIND_UP_KEY, advance(at, vec(0.75, -0.66), radius * 1.45), { scale: textScale, rotation: 0.85 });
  }
}

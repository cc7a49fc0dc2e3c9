import { clamp } from "../../shared/math/scalar.ts";
import { advance, distance, towards, type Vec, vec } from "../../shared/math/vec.ts";
import { timing } from "../../shared/protocol/limits.ts";
import { warningTicks } from "../../shared/sim/casting.ts";
import { radiusOf } from "../../shared/sim/creatures/body.ts";
import { creaturesOf, findTeam, silkNamed } from "../../shared/sim/lookup.ts";
import { ticks, tuning } from "../../shared/sim/tuning.ts";
import { homeOf } from "../../shared/sim/web/graph.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { drawAura } from "./auras.ts";
import { threatens, WARNING_RANGE } from "./danger.ts";
import { above, angleOf, atAngle, drawWords, type Frame, pulse, shownAt } from "./frame.ts";
import { digit, teamMark } from "./looks/marks.ts";
import { DANGER, INK, teamLook } from "./looks/palette.ts";
import { silkIcon } from "./looks/silks.ts";
import { bothSides, eyes, oval, shape, stroke } from "./looks/strokes.ts";
import { family, picture } from "./picture.ts";

/** Spiders are painted for a body of this radius. */
const BODY = 24;
const STRIDES = 6;
const NAME_TICKS = ticks(2.5);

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

const WARNING = picture(30, 44, (pen) => {
  bothSides(pen, () => stroke(pen, "M7 0L-6 14", "#fff", 13));
  stroke(pen, "M-6-14L7 0L-6 14", DANGER, 8);
});

/** Bots are clockwork. */
const WIND_UP_KEY = picture(44, 40, (pen) => {
  shape(pen, "M-3 17V0H3V17Z", "#cfd6de", 2.5);
  for (const x of [-9, 9]) {
    shape(pen, oval(x, -5, 9.5), "#cfd6de", 2.5);
    shape(pen, oval(x, -5, 3), INK, 0);
  }
});

export function drawSpiders(frame: Frame): void {
  const { spiders } = frame.game.world;
  for (const spider of spiders) {
    if (spider.locomotion.kind === "dead") drawWait(frame, spider, spider.locomotion.diedAt);
    else drawSpider(frame, spider, spiders.filter(({ team, id }) => team === spider.team && id < spider.id).length);
  }
}

function drawSpider(frame: Frame, spider: Spider, member: number): void {
  const { game, layers, seconds, textScale } = frame;
  const layer = layers.spiders;
  const at = shownAt(frame, spider);
  const radius = radiusOf(game, spider) * (spider.locomotion.kind === "jumping" ? 1.2 : 1);
  const scale = radius / BODY;
  const rotation = angleOf(spider.facing);
  const stride = spider.position === spider.previous ? 0 : Math.floor(seconds * 22) % STRIDES;

  drawAura(frame, layer, spider);
  layer.draw(legs(spider.team)(stride), at, { scale, rotation });
  layer.draw(head(member), advance(at, spider.facing, radius * 1.1), { scale, rotation });
  layer.draw(teamMark(spider.team), at, { scale: scale * 1.2 });
  layer.draw(digit(spider.points), at, { scale: Math.max(scale * 1.05, textScale) });
  if (frame.seatOf(spider.player)?.device.kind === "bot")
    layer.draw(WIND_UP_KEY, advance(at, vec(0.75, -0.66), radius * 1.45), { scale: textScale, rotation: 0.85 });
  drawPower(frame, spider, advance(at, spider.facing, -radius * 1.6));
  drawWarnings(frame, spider, at, radius);
  drawName(frame, spider, above(at, radius + 38 * textScale));
}

function drawPower(frame: Frame, { power }: Spider, at: Vec): void {
  if (!power) return;
  const isEnding =
    power.until - frame.game.world.tick < warningTicks(frame.game.world, tuning.silk.powerWarningSeconds);
  const alpha = isEnding ? 0.2 + 0.8 * pulse(frame, 3) : 1;
  frame.layers.spiders.draw(silkIcon(silkNamed(frame.game, power.id)), at, { scale: frame.textScale, alpha });
}

/** An arrow at each thing nearby that can eat this spider. */
function drawWarnings({ game, layers, textScale }: Frame, spider: Spider, at: Vec, radius: number): void {
  for (const other of creaturesOf(game.world)) {
    if (!threatens(game, other, spider)) continue;
    const way = towards(spider.position, other.position);
    const nearness = clamp(2.5 * (1 - distance(spider.position, other.position) / WARNING_RANGE), 0, 1);
    layers.spiders.draw(WARNING, advance(at, way, radius * 2.3), {
      scale: textScale * (0.6 + 0.4 * nearness),
      rotation: angleOf(way),
      alpha: nearness,
    });
  }
}

function drawName(frame: Frame, spider: Spider, at: Vec): void {
  const { game, lettering, textScale } = frame;
  const seat = frame.seatOf(spider.player);
  if (!seat) return;
  const lag =
    seat.roundTripMs > timing.badRoundTripMs ? `${Math.min(9900, Math.round(seat.roundTripMs / 50) * 50)} ms` : null;
  const trouble = seat.droppedAt === null ? lag : "away";
  const note = seat.device.kind === "bot" ? "bot" : trouble;
  if (!trouble && !frame.showNames && game.world.tick > spider.safeUntil + NAME_TICKS) return;
  // Teammates start on one knot, so their names are stacked.
  const beneath = game.world.spiders.filter(
    ({ id, position }) => id < spider.id && distance(position, spider.position) < 40,
  ).length;
  const words = lettering.words(note ? `${seat.name} (${note})` : seat.name);
  drawWords(frame, words, above(at, beneath * 30 * textScale));
}

/** Counts down over the home to which a dead spider will return. */
function drawWait({ game: { world }, layers, lettering, textScale }: Frame, spider: Spider, diedAt: number): void {
  const team = findTeam(world, spider.team);
  const left = Math.ceil(tuning.spider.respawnSeconds - (world.tick - diedAt) / ticks(1));
  if (team) layers.words.draw(lettering.words(String(left)), homeOf(world, team), { scale: 1.5 * textScale });
}

import { clamp } from "../../shared/math/scalar.ts";
import { advance, distance, towards, type Vec } from "../../shared/math/vec.ts";
import { timing } from "../../shared/protocol/limits.ts";
import { warningTicks } from "../../shared/sim/casting.ts";
import { radiusOf } from "../../shared/sim/creatures/body.ts";
import { creaturesOf, findTeam, silkNamed } from "../../shared/sim/lookup.ts";
import { ticks, tuning } from "../../shared/sim/tuning.ts";
import { homeOf } from "../../shared/sim/web/graph.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { drawAura } from "./auras.ts";
import { threatens, WARNING_RANGE } from "./danger.ts";
import { above, angleOf, drawWords, type Frame, pulse, shownAt } from "./frame.ts";
import { DANGER } from "./looks/palette.ts";
import { silkIcon } from "./looks/silks.ts";
import { bothSides, stroke } from "./looks/strokes.ts";
import { picture } from "./picture.ts";

const NAME_TICKS = ticks(2.5);

const WARNING = picture(30, 44, (pen) => {
  bothSides(pen, () => stroke(pen, "M7 0L-6 14", "#fff", 13));
  stroke(pen, "M-6-14L7 0L-6 14", DANGER, 8);
});

export function drawSpiders(frame: Frame): void {
  const { spiders } = frame.game.world;
  for (const spider of spiders) {
    if (spider.locomotion.kind === "dead") drawWait(frame, spider, spider.locomotion.diedAt);
    else drawAbout(frame, spider);
  }
}

function drawAbout(frame: Frame, spider: Spider): void {
  const { game, layers, textScale } = frame;
  const at = shownAt(frame, spider);
  const radius = radiusOf(game, spider);
  drawAura(frame, layers.aims, spider);
  drawPower(frame, spider, advance(at, spider.facing, -radius * 1.6));
  drawWarnings(frame, spider, at, radius);
  drawName(frame, spider, above(at, radius + 38 * textScale));
}

function drawPower(frame: Frame, { power }: Spider, at: Vec): void {
  if (!power) return;
  const isEnding =
    power.until - frame.game.world.tick < warningTicks(frame.game.world, tuning.silk.powerWarningSeconds);
  const alpha = isEnding ? 0.2 + 0.8 * pulse(frame, 3) : 1;
  frame.layers.tags.draw(silkIcon(silkNamed(frame.game, power.id)), at, { scale: frame.textScale, alpha });
}

/** An arrow at each thing nearby that can eat this spider. */
function drawWarnings({ game, layers, textScale }: Frame, spider: Spider, at: Vec, radius: number): void {
  for (const other of creaturesOf(game.world)) {
    if (!threatens(game, other, spider)) continue;
    const way = towards(spider.position, other.position);
    const nearness = clamp(2.5 * (1 - distance(spider.position, other.position) / WARNING_RANGE), 0, 1);
    layers.tags.draw(WARNING, advance(at, way, radius * 2.3), {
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

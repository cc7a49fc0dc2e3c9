import { boxAround } from "../../shared/math/rect.ts";
import { clamp } from "../../shared/math/scalar.ts";
import { add, advance, distance, towards, type Vec, vec } from "../../shared/math/vec.ts";
import type { ShownSeat } from "../../shared/party/display.ts";
import { timing } from "../../shared/protocol/limits.ts";
import { warningTicks } from "../../shared/sim/casting.ts";
import { isBumpReady } from "../../shared/sim/creatures/assist.ts";
import { isAlive, isHidden, radiusOf } from "../../shared/sim/creatures/body.ts";
import { creaturesOf, silkNamed } from "../../shared/sim/lookup.ts";
import { ticks, tuning } from "../../shared/sim/tuning.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { msg, type Words } from "../../shared/words/message.ts";
import { drawAura } from "./auras.ts";
import { threatens, WARNING_RANGE } from "./danger.ts";
import { above, angleOf, type Frame, pulse, shownAt } from "./frame.ts";
import { LIFEBUOY, RING, WARNING } from "./looks/marks.ts";
import { silkIcon } from "./looks/silks.ts";
import { teamTint } from "./paper/palette.ts";

const NAME_TICKS = ticks(1.5);
const BEACON_RING_SECONDS = 0.6;
/** In body radii: how far up the head and its hat reach, and how far down the feet. */
export const HAT_HEIGHT = 2.7;
const FACE_HEIGHT = 1.2;
const FEET_DEPTH = 2.2;

/** Call before any words are placed. */
export function keepFacesClear(frame: Frame): void {
  for (const spider of frame.game.world.spiders.filter(isAlive)) {
    const at = shownAt(frame, spider);
    const radius = radiusOf(frame.game, spider);
    frame.captions.keepClear(boxAround(at, above(at, radius * FACE_HEIGHT), radius * 0.8));
  }
}

/** What is shown about spiders: powers, warnings and names. */
export function drawSpiders(frame: Frame): void {
  for (const spider of frame.game.world.spiders.filter(isAlive)) drawAbout(frame, spider);
}

function drawAbout(frame: Frame, spider: Spider): void {
  const { game, layers, textScale } = frame;
  const at = shownAt(frame, spider);
  const radius = radiusOf(game, spider);
  drawAura(frame, layers.aims, spider);
  drawPower(frame, spider, add(at, vec(radius * 1.7, -radius * 1.2)));
  drawAssist(frame, spider, add(at, vec(-radius * 1.6, -radius * 1.1)));
  drawWarnings(frame, spider, at, radius);
  const isSought = drawBeacon(frame, spider, at);
  const overHat = above(at, radius * HAT_HEIGHT + 14 * textScale);
  const hasHeadroom = overHat.y > game.world.web.frame.top;
  drawName(frame, spider, hasHeadroom ? overHat : above(at, -radius * FEET_DEPTH), { isSought, isUnder: !hasHeadroom });
}

function drawPower(frame: Frame, { power }: Spider, at: Vec): void {
  if (!power) return;
  const { world } = frame.game;
  const isEnding = power.until - world.tick < warningTicks(world, tuning.silk.powerWarningSeconds);
  const alpha = isEnding ? 0.1 + 0.9 * pulse(frame, 2.5) : 1;
  frame.layers.tags.draw(silkIcon(silkNamed(frame.game, power.id)), at, { scale: frame.textScale * 1.1, alpha });
}

/** The lifebuoy is faint while its bump is spent. */
function drawAssist({ game, layers, textScale }: Frame, spider: Spider, at: Vec): void {
  if (spider.assisted)
    layers.tags.draw(LIFEBUOY, at, { scale: textScale, alpha: isBumpReady(game, spider) ? 1 : 0.35 });
}

/** An arrow at each thing nearby that can eat this spider. */
function drawWarnings({ game, layers, textScale }: Frame, spider: Spider, at: Vec, radius: number): void {
  for (const other of creaturesOf(game.world)) {
    if (!threatens(game, other, spider) || isHidden(game.world, other)) continue;
    const way = towards(spider.position, other.position);
    const nearness = clamp(2.5 * (1 - distance(spider.position, other.position) / WARNING_RANGE), 0, 1);
    layers.tags.draw(WARNING, advance(at, way, radius * 2.5), {
      scale: textScale * (0.6 + 0.4 * nearness),
      rotation: angleOf(way),
      alpha: nearness,
    });
  }
}

/** Rings that close in on a spider whose player is looking for it. Returns whether they show. */
function drawBeacon({ seatOf, seconds, layers }: Frame, spider: Spider, at: Vec): boolean {
  const ringsLeft = ((seatOf(spider.player)?.soughtUntil ?? -Infinity) / 1000 - seconds) / BEACON_RING_SECONDS;
  if (ringsLeft <= 0) return false;
  for (const [offset, tint] of [
    [0, 0xffffff],
    [0.5, teamTint(spider.team)],
  ] as const) {
    layers.words.draw(RING, at, { scale: 1 + 2.5 * ((ringsLeft + offset) % 1), tint });
  }
  return true;
}

function drawName(
  { game, lettering, captions, seatOf, showsName }: Frame,
  spider: Spider,
  at: Vec,
  { isSought, isUnder }: { isSought: boolean; isUnder: boolean },
): void {
  const seat = seatOf(spider.player);
  if (!seat) return;
  const isSlow = seat.roundTripMs > timing.badRoundTripMs;
  const isWanted = isSought || showsName(spider) || game.world.tick <= spider.safeUntil + NAME_TICKS;
  if (isWanted || isSlow || seat.isAway) captions.place(lettering.words(nameplateOf(seat, isSlow)), at, { isUnder });
}

function nameplateOf({ name, kind, isAway, roundTripMs }: ShownSeat, isSlow: boolean): Words {
  if (kind === "bot") return msg("name.bot", { name });
  if (isAway) return msg("field.name.away", { name });
  // It is rounded, because each new figure is a new picture.
  return isSlow ? msg("field.name.slow", { name, ms: Math.min(9900, Math.round(roundTripMs / 50) * 50) }) : name;
}

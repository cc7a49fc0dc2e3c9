// Draws what there is to fight over: spilt bundles, the cake, the crown, and the sunset that doubles the stakes.

import { heightOf, pointIn } from "../../../shared/math/rect.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import { add, mix, type Vec, vec } from "../../../shared/math/vec.ts";
import { isCrowned, victimsAt } from "../../../shared/modes/feast/clashes.ts";
import type { FeastGame, Loot } from "../../../shared/modes/feast/state.ts";
import { isAlive, isHidden } from "../../../shared/sim/creatures/body.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import type { JumpPath } from "../../../shared/sim/web/jump-path.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import { above, type Frame, pulse, shownAt, shownRadiusOf, topOfHead } from "../../view/frame.ts";
import { COCOON, CROWN_PICTURE, DISC, gainTag, RING } from "../../view/looks/marks.ts";
import { GOLD, INK, PAPER, tintOf } from "../../view/paper/palette.ts";
import { picture } from "../../view/paper/picture.ts";
import { oval, shape, starburst, stroke } from "../../view/paper/strokes.ts";

const BLINK_TICKS = ticks(3);
const SUNSET_TICKS = ticks(3);
const STARS = 22;

const CAKE = picture(96, 100, (pen) => {
  shape(pen, oval(0, 31, 43, 12), PAPER);
  shape(pen, "M-32-4H32V24Q0 40-32 24Z", "#f2b45c");
  stroke(pen, "M-30 14Q0 28 30 14", "#d63b5a", 5);
  shape(pen, "M-34-6Q0-30 34-6V4Q28 14 22 5Q15 19 7 8Q0 20-8 8Q-16 18-22 5Q-29 14-34 4Z", "#ffb3d1");
  stroke(pen, "M1-32Q3-42 11-44", INK, 3);
  shape(pen, oval(0, -24, 10), "#e8231a");
  stroke(pen, "M-5-26Q-4-29-1-30", "#fff", 3);
});

const RAYS = picture(200, 200, (pen) => shape(pen, starburst(12, 96, 56), GOLD, 0));

const PARACHUTE = picture(130, 110, (pen) => {
  stroke(pen, "M-58-6L-20 50M58-6L20 50M0-8V40", INK, 2.5);
  shape(pen, "M-60-4Q-56-50 0-50Q56-50 60-4Q42-18 22-6Q0-20-22-6Q-42-18-60-4Z", PAPER);
  shape(pen, "M-22-6Q-22-44 0-50Q22-44 22-6Q0-20-22-6Z", "#ff7fb0");
});

/** The whole sky, stretched over the field. It stays warm, because a dark backdrop makes the game grim. */
const SUNSET = picture(16, 96, (pen) => {
  const sky = pen.createLinearGradient(0, -48, 0, 48);
  for (const [at, colour] of ["#5b3fb8", "#e8559a", "#ff9a3d"].entries()) sky.addColorStop(at / 2, colour);
  pen.fillStyle = sky;
  pen.fillRect(-20, -60, 40, 120);
});

export function drawStakes(frame: Frame, game: FeastGame): void {
  const { world } = game;
  const { layers } = frame;
  if (world.mode.finaleAt !== null) drawSunset(frame, Math.min(1, (world.tick - world.mode.finaleAt) / SUNSET_TICKS));
  for (const loot of world.mode.loot) drawLoot(frame, loot);
  for (const spider of world.spiders) {
    if (!isAlive(spider) || !isCrowned(world, spider) || isHidden(world, spider)) continue;
    const [at, radius] = [shownAt(frame, spider), shownRadiusOf(frame, spider)];
    layers.tags.draw(CROWN_PICTURE, add(at, vec(-0.35 * radius, -topOfHead(frame, spider) - 0.45 * radius)), {
      scale: radius / 23,
      rotation: -0.25,
    });
  }
}

function drawSunset(frame: Frame, strength: number): void {
  const { layers, game } = frame;
  const { field } = game.world;
  // It overhangs the field, so that its soft edges are out of sight.
  const [scale, scaleY] = [(1.4 * field.right) / SUNSET.width, (1.1 * heightOf(field)) / SUNSET.height];
  layers.ambience.draw(SUNSET, pointIn(field, 0.5, 0.5), { scale, scaleY, alpha: 0.62 * strength });
  for (let star = 0; star < STARS; star++) {
    const at = pointIn(field, (star * 0.618) % 1, 0.45 * ((star * 0.377) % 1));
    layers.ambience.draw(DISC, at, { scale: 0.12 + 0.1 * pulse(frame, 0.3 + star / 40), alpha: 0.8 * strength });
  }
}

function drawLoot(frame: Frame, loot: Loot): void {
  const { layers, game, blend, textScale } = frame;
  const now = game.world.tick + blend;
  const flown = clamp((now - loot.thrownAt) / (loot.landsAt - loot.thrownAt), 0, 1);
  const alpha = loot.goesAt - now < BLINK_TICKS ? 0.3 + 0.7 * pulse(frame, 3) : 1;
  const { x, y } = mix(loot.from, loot.at, flown);
  // The scoreboard would hide a cake that is still high up.
  const at = vec(x, Math.max(y, Math.min(loot.at.y, game.world.web.frame.top + 130 * textScale)));
  if (loot.kind === "coin") {
    const hop = flown < 1 ? 90 * Math.sin(flown * Math.PI) : 5 * pulse(frame, 1.5);
    layers.bugs.draw(COCOON, above(at, hop), { scale: frame.creatureScale, rotation: 7 * flown, alpha });
    if (flown === 1) drawWorth(frame, loot, add(at, vec(26 * textScale, 24 * textScale)), 1);
    return;
  }
  const sway = flown < 1 && !frame.isCalm ? 0.15 * Math.sin(frame.seconds * 3) : 0;
  const layer = flown < 1 ? layers.weather : layers.bugs;
  if (flown < 1) {
    layer.draw(PARACHUTE, above(at, 85 * textScale), { scale: 1.15 * textScale, rotation: sway });
  } else
    layers.markings.draw(RAYS, at, {
      scale: textScale,
      rotation: frame.isCalm ? 0 : frame.seconds,
      alpha: 0.8 * alpha,
    });
  layer.draw(CAKE, above(at, 10), { scale: 1.15 * textScale, rotation: sway, alpha });
  drawWorth(frame, loot, add(at, vec(48 * textScale, 36 * textScale)), 1.5);
}

function drawWorth({ layers, creatureScale }: Frame, { points }: Loot, at: Vec, size: number): void {
  layers.weather.draw(gainTag(points), at, { scale: size * creatureScale });
}

/** Marks whoever a jump would land on. */
export function previewPounce(frame: Frame, game: FeastGame, spider: Spider, { to }: JumpPath): Message | null {
  const victims = victimsAt(game, spider, to);
  for (const victim of victims) {
    const at = shownAt(frame, victim);
    frame.layers.tags.draw(RING, at, { scale: 0.9 + 0.15 * pulse(frame, 4), tint: tintOf(GOLD) });
  }
  return victims.length > 0 ? msg("field.jump.pounce") : null;
}

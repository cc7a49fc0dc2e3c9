// Draws what there is to fight over: spilt bundles, the cake, the crown, and the sunset that doubles the stakes.

import { heightOf, pointIn } from "../../../shared/math/rect.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import { add, mix, vec } from "../../../shared/math/vec.ts";
import { isCrowned, victimsAt } from "../../../shared/modes/feast/clashes.ts";
import type { FeastGame, Loot } from "../../../shared/modes/feast/state.ts";
import { isAlive, isHidden } from "../../../shared/sim/creatures/body.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import type { JumpPath } from "../../../shared/sim/web/jump-path.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import { drawWorth } from "../../view/bugs.ts";
import {
  above,
  betweenPanels,
  type Frame,
  isCrowd,
  pulse,
  shownAt,
  shownRadiusOf,
  topOfHead,
} from "../../view/frame.ts";
import { COCOON, CROWN_PICTURE, gainTag } from "../../view/looks/marks.ts";
import { INK, PAPER } from "../../view/paper/palette.ts";
import { picture } from "../../view/paper/picture.ts";
import { oval, shape, stroke } from "../../view/paper/strokes.ts";

const BLINK_TICKS = ticks(3);
const SUNSET_TICKS = ticks(3);
const CAKE_DROP = 70;

const CAKE = picture(96, 100, (pen) => {
  shape(pen, oval(0, 31, 43, 12), PAPER);
  shape(pen, "M-32-4H32V24Q0 40-32 24Z", "#f2b45c");
  stroke(pen, "M-30 14Q0 28 30 14", "#d63b5a", 5);
  shape(pen, "M-34-6Q0-30 34-6V4Q28 14 22 5Q15 19 7 8Q0 20-8 8Q-16 18-22 5Q-29 14-34 4Z", "#ffb3d1");
  stroke(pen, "M1-32Q3-42 11-44", INK, 3);
  shape(pen, oval(0, -24, 10), "#e8231a");
  stroke(pen, "M-5-26Q-4-29-1-30", "#fff", 3);
});

const CAKE_WINGS = picture(170, 90, (pen) => {
  for (const side of [1, -1]) {
    pen.scale(side, 1);
    shape(pen, "M26 10C30-26 58-40 80-36Q82-22 70-18Q74-4 60-2Q58 14 26 10Z", "#fff");
  }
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
}

function drawLoot(frame: Frame, loot: Loot): void {
  const { layers, game, blend, textScale } = frame;
  const now = game.world.tick + blend;
  const flown = clamp((now - loot.thrownAt) / (loot.landsAt - loot.thrownAt), 0, 1);
  const alpha = loot.goesAt - now < BLINK_TICKS ? 0.3 + 0.7 * pulse(frame, 3) : 1;
  if (loot.kind === "coin") {
    // It lies on top of the lowest strand, since the cards begin just under that.
    const at = mix(loot.from, vec(loot.at.x, Math.min(loot.at.y, betweenPanels(game).bottom - 45 * textScale)), flown);
    const hop = flown < 1 ? 90 * Math.sin(flown * Math.PI) : 5 * pulse(frame, 1.5);
    layers.bugs.draw(COCOON, above(at, hop), { scale: textScale, rotation: 7 * flown, alpha });
    if (flown === 1) drawWorth(frame, loot.points, at, 29 * textScale);
    return;
  }
  // A cake flutters down from just above its place, so that it is plain where to wait for it.
  const at = above(loot.at, CAKE_DROP * (1 - flown));
  const sway = flown < 1 && !frame.isCalm ? 0.15 * Math.sin(frame.seconds * 3) : 0;
  const size = 1.15 * textScale;
  if (flown < 1)
    layers.legs.draw(CAKE_WINGS, above(at, 10), {
      scale: size,
      scaleY: size * (0.6 + 0.6 * pulse(frame, 3)),
      rotation: sway,
    });
  // A crowd would bury it, so there it goes over their heads, though under their names.
  const layer = isCrowd(game.world) ? layers.tags : layers.legs;
  layer.draw(CAKE, above(at, 10), { scale: size, rotation: sway, alpha });
  layer.draw(gainTag(loot.points), above(at, -42 * textScale), { scale: 1.7 * textScale });
}

/** A jump that would land on a rival says so. */
export const previewPounce = (_frame: Frame, game: FeastGame, spider: Spider, { to }: JumpPath): Message | null =>
  victimsAt(game, spider, to).length > 0 ? msg("field.jump.pounce") : null;

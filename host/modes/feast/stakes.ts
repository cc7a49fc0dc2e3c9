// Draws what there is to fight over: spilt bundles, the cake, the crown, and the sunset that doubles the stakes.

import { heightOf, pointIn } from "../../../shared/math/rect.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import { add, distance, mix, type Vec, vec } from "../../../shared/math/vec.ts";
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

const THROB_TICKS = ticks(3);
const HEAP_RADIUS = 85;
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

/** Its cords are bold, and meet at the cake, or it would pass for an umbrella. */
const PARACHUTE = picture(130, 270, (pen) => {
  const cords = "M-54-78L-14-18M54-78L14-18M-19-78L-6-18M19-78L6-18";
  stroke(pen, cords, INK, 6.5);
  stroke(pen, cords, "#fff", 3);
  shape(pen, "M-54-76C-74-148 74-148 54-76Q0-92-54-76Z", "#fff");
  shape(pen, "M0-130Q26-116 19-83Q0-85-19-83Q-26-116 0-130Z", "#ff7fb0");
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
  const cakes = world.mode.loot.filter(({ kind }) => kind === "prize");
  drawBundles(
    frame,
    world.mode.loot.filter(({ kind }) => kind === "coin"),
    cakes,
  );
  for (const cake of cakes) drawCake(frame, cake);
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

const flownShare = ({ game, blend }: Frame, { thrownAt, landsAt }: Loot): number =>
  clamp((game.world.tick + blend - thrownAt) / (landsAt - thrownAt), 0, 1);

/** What is about to go throbs. Faded, it would leave a number with nothing beside it. */
const sizeOf = (frame: Frame, { goesAt }: Loot): number =>
  frame.textScale * (goesAt - frame.game.world.tick < THROB_TICKS ? 0.7 + 0.3 * pulse(frame, 3) : 1);

/** Those that lie together share one tag, and those by a cake leave the room to its own. */
function drawBundles(frame: Frame, bundles: readonly Loot[], cakes: readonly Loot[]): void {
  const { layers, game, textScale } = frame;
  const heaps: { at: Vec; points: number }[] = [];
  for (const bundle of bundles) {
    const flown = flownShare(frame, bundle);
    // It lies on top of the lowest strand, since the cards begin just under that.
    const rest = vec(bundle.at.x, Math.min(bundle.at.y, betweenPanels(game).bottom - 45 * textScale));
    const at = mix(bundle.from, rest, flown);
    const hop = flown < 1 ? 90 * Math.sin(flown * Math.PI) : 5 * pulse(frame, 1.5);
    layers.bugs.draw(COCOON, above(at, hop), { scale: sizeOf(frame, bundle), rotation: 7 * flown });
    if (flown < 1 || cakes.some((cake) => distance(cake.at, at) < 2 * HEAP_RADIUS * textScale)) continue;
    const heap = heaps.find((other) => distance(other.at, at) < HEAP_RADIUS * textScale);
    if (heap) heap.points += bundle.points;
    else heaps.push({ at, points: bundle.points });
  }
  for (const { at, points } of heaps) drawWorth(frame, points, at, 29 * textScale);
}

/** It floats down from just above its place, so that it is plain where to wait for it. */
function drawCake(frame: Frame, cake: Loot): void {
  const { layers, textScale } = frame;
  const flown = flownShare(frame, cake);
  const at = above(cake.at, 10 + CAKE_DROP * (1 - flown));
  const rotation = flown < 1 && !frame.isCalm ? 0.15 * Math.sin(frame.seconds * 3) : 0;
  const scale = 1.15 * sizeOf(frame, cake);
  // A crowd would leave only puzzling scraps of it in sight.
  if (flown < 1 && !isCrowd(frame.game.world)) layers.legs.draw(PARACHUTE, at, { scale, rotation });
  // Everyone comes for it, so it goes over their heads, and its number over their arrows.
  layers.tags.draw(CAKE, at, { scale, rotation });
  layers.guides.draw(gainTag(cake.points), above(at, -10 - 42 * textScale), { scale: 1.7 * textScale });
}

/** A jump that would land on a rival says so. */
export const previewPounce = (_frame: Frame, game: FeastGame, spider: Spider, { to }: JumpPath): Message | null =>
  victimsAt(game, spider, to).length > 0 ? msg("field.jump.pounce") : null;

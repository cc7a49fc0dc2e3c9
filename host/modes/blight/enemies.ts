import { advance, distance, mix, type Vec } from "../../../shared/math/vec.ts";
import { flies, isOut } from "../../../shared/modes/blight/pests.ts";
import { flightOf } from "../../../shared/modes/blight/shells.ts";
import type { BlightGame, Pest, Shell, Source } from "../../../shared/modes/blight/state.ts";
import { isAwake, livingSources } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { TICK_SECONDS, ticks } from "../../../shared/sim/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import type { Frame } from "../../view/frame.ts";
import { above, angleOf, pulse, stepAt } from "../../view/frame.ts";
import type { Layer } from "../../view/layer.ts";
import { DISC, RING } from "../../view/looks/marks.ts";
import { drawBar } from "../../view/meters.ts";
import { DANGER, GOLD, tintOf } from "../../view/paper/palette.ts";
import { pestPicture, QUEENS_CROWN, SHELL, sourcePicture, stainPicture } from "./art/pests.ts";

export const LIME = "#cde860";
const HURT_TICKS = ticks(0.12);
/** A shell rises only a little, because shots meet it where it is on the ground. */
const SHELL_HEIGHT = 45;
/** The call to stomp the queen stays up until it has plainly been heard. */
const CALL_ABOVE_HEALTH = 0.8;
const QUEEN_STANDS_BACK = 130;
const LUNGE = 7;
const STAIN_VARIANTS = [0, 1, 2] as const;
/** Small pests are drawn larger than they are hit, or a cast TV would lose them. */
const SHOWN_SIZE = { mite: 1.3, midge: 1.3, slug: 1.1, mortar: 1.1, queen: 1.85 };

export function drawEnemies(frame: Frame, game: BlightGame): void {
  const { layers } = frame;
  const { mode } = game.world;
  for (const stain of mode.stains) {
    const variant = STAIN_VARIANTS[Math.floor(stain.x) % STAIN_VARIANTS.length] ?? 0;
    layers.ambience.draw(stainPicture(variant), stain, { rotation: stain.y, alpha: 0.4 });
  }
  for (const pest of mode.pests) {
    if (pest.kind === "queen") drawQueen(frame, pest, mode.nest);
    else if (isOut(pest)) drawPest(frame, pest.isGnawing ? layers.bugs : layers.pests, pest);
  }
  for (const source of livingSources(mode)) drawSource(frame, game, source);
  for (const shell of mode.shells) drawShell(frame, shell);
}

/** One that is gnawing lunges at each step. Returns where it was drawn. */
function drawPest(frame: Frame, layer: Layer, pest: Pest, size = 1): Vec {
  const step = stepAt(frame, flies(pest) ? 14 : 6, pest.queueGap);
  const at = advance(pest, pest.facing, pest.isGnawing ? LUNGE * step : (frame.blend - 1) * pest.stride);
  layer.draw(pestPicture(pest.kind)(step), at, { rotation: angleOf(pest.facing), scale: SHOWN_SIZE[pest.kind] * size });
  return at;
}

/** She swells as she rises from her source, and is drawn above the web and the fog. */
function drawQueen(frame: Frame, queen: Pest, nest: Vec): void {
  const { layers, captions, lettering } = frame;
  const size = Math.min(
    1,
    1 + (0.8 * queen.along) / (blightTuning.queen.risingSeconds * blightTuning.pests.queen.speed),
  );
  // At the nest she stands back, so that her jaws are at its rim and the eggs still show.
  const back = QUEEN_STANDS_BACK * Math.max(0, 1 - distance(queen, nest) / (4 * blightTuning.nest.radius));
  const at = drawPest(frame, layers.bugs, { ...queen, ...advance(queen, queen.facing, -back) }, size);
  layers.tags.draw(QUEENS_CROWN, above(advance(at, queen.facing, 55 * size), 85 * size), { scale: 1.5 * size });
  drawBar(layers.tags, above(at, 165), 220, queen.health, tintOf(LIME));
  if (queen.health > CALL_ABOVE_HEALTH)
    captions.place(lettering.words(msg("blight.field.queen"), GOLD), above(at, 220), { size: 1.6 });
}

/** A source is drawn above the fog, so that the goal is always in sight. */
function drawSource(frame: Frame, { world }: BlightGame, source: Source): void {
  const { layers, lettering, captions, textScale } = frame;
  const isAsleep = !isAwake(world, source);
  const isHurt = !frame.isCalm && source.hurtAt > 0 && world.tick < source.hurtAt + HURT_TICKS && world.tick % 40 < 12;
  const breath = 0.04 * pulse(frame, isAsleep ? 0.3 : 1);
  layers.markings.draw(sourcePicture(isAsleep ? "asleep" : isHurt ? "hurt" : "awake"), source, {
    scale: 1 + breath,
    scaleY: 1 - breath,
  });
  const under = above(source, -blightTuning.source.radius - 22);
  if (isAsleep)
    captions.place(
      lettering.words(
        msg("blight.field.wakes-in", { seconds: Math.ceil((source.wakesAt - world.tick) * TICK_SECONDS) }),
      ),
      under,
      { isUnder: true },
    );
  else drawBar(layers.tags, under, 110 * textScale, source.health, tintOf(LIME));
}

/** A shell is drawn above everything, with a ring where it will land. */
function drawShell(frame: Frame, shell: Shell): void {
  const { layers, game, blend } = frame;
  const flight = Math.min(1, flightOf(shell, game.world.tick + blend));
  const { blastRadius } = blightTuning.shell;
  const height = 4 * flight * (1 - flight);
  layers.aims.draw(RING, shell.to, {
    scale: blastRadius / RING.radius,
    tint: tintOf(DANGER),
    alpha: 0.6 + 0.4 * pulse(frame, 2.5),
  });
  layers.aims.draw(DISC, shell.to, { scale: (blastRadius * flight) / DISC.radius, tint: tintOf(DANGER), alpha: 0.35 });
  layers.weather.draw(SHELL, above(mix(shell.from, shell.to, flight), SHELL_HEIGHT * height), {
    scale: 1.1 + 0.8 * height,
    rotation: flight * 9,
  });
}

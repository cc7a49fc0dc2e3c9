import { advance, distance, type Vec } from "../../../shared/math/vec.ts";
import type { BlightGame, BlightWorld, Pest, Source } from "../../../shared/modes/blight/state.ts";
import { isAwake, livingSources, queenOf } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { TICK_SECONDS, ticks } from "../../../shared/sim/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { above, type Frame, pulse, stepAt } from "../../view/frame.ts";
import { drawBar } from "../../view/meters.ts";
import { tintOf } from "../../view/paper/palette.ts";
import { LIME } from "./art/colours.ts";
import { monsterPicture, queenPicture } from "./art/monsters.ts";

const HURT_TICKS = ticks(0.12);
const ASLEEP_SIZE = 0.72;
const COUNTDOWN_SECONDS = 9;
const QUEEN_STANDS_BACK = 170;

export function drawMonsters(frame: Frame, { world }: BlightGame): void {
  for (const source of livingSources(world.mode)) {
    if (isAwake(world, source)) drawAwake(frame, world, source);
    else drawAsleep(frame, world, source);
  }
  const queen = queenOf(world.mode);
  if (queen) drawQueen(frame, queen, world.mode.nest);
}

function drawAwake(frame: Frame, { tick }: BlightWorld, source: Source): void {
  const { layers, isCalm } = frame;
  const isHurt = !isCalm && source.hurtAt > 0 && tick < source.hurtAt + HURT_TICKS && tick % 40 < 12;
  const breath = 0.04 * pulse(frame, 1);
  layers.bugs.draw(monsterPicture(isHurt ? "hurt" : "awake"), source, { scale: 1 + breath, scaleY: 1 - breath });
  drawBar(layers.bugs, above(source, -112), 150, source.health, tintOf(LIME));
}

function drawAsleep(frame: Frame, { tick }: BlightWorld, source: Source): void {
  const { layers, lettering, captions } = frame;
  layers.markings.draw(monsterPicture("asleep"), source, { scale: ASLEEP_SIZE + 0.03 * pulse(frame, 0.3) });
  const seconds = Math.ceil((source.wakesAt - tick) * TICK_SECONDS);
  if (seconds <= COUNTDOWN_SECONDS)
    captions.place(lettering.words(msg("blight.field.wakes-in", { seconds })), above(source, -115), { isUnder: true });
}

/** She swells as she rises from her source. */
function drawQueen(frame: Frame, queen: Pest, nest: Vec): void {
  const { layers, blend } = frame;
  const { queen: tuning, pests, nest: nestTuning } = blightTuning;
  const scale = Math.min(1, 1 + (0.8 * queen.along) / (tuning.risingSeconds * pests.queen.speed));
  // At the nest she stands back, so that the eggs still show.
  const back = QUEEN_STANDS_BACK * Math.max(0, 1 - distance(queen, nest) / (6 * nestTuning.radius));
  const at = advance(queen, queen.facing, (blend - 1) * queen.stride - back);
  layers.bugs.draw(queenPicture(stepAt(frame, 3, 0)), at, { rotation: 0.1 * (pulse(frame, 1.5) - 0.5), scale });
}

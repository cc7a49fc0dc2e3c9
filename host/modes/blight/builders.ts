// What a spider carries, and what it is in the middle of.

import { add, vec } from "../../../shared/math/vec.ts";
import { DISMANTLING_SHOWS_AFTER_TICKS } from "../../../shared/modes/blight/builders.ts";
import { isMouldy } from "../../../shared/modes/blight/mould.ts";
import { type BlightGame, builderOf } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { warningTicks } from "../../../shared/sim/casting.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import { above, type Frame, isCrowd, pulse, shownAt, shownRadiusOf } from "../../view/frame.ts";
import { pointLabel } from "../../view/labels.ts";
import { drawDial } from "../../view/meters.ts";
import { GOLD, PAPER, tintOf } from "../../view/paper/palette.ts";
import { DEADLY } from "./art/danger.ts";
import { AMBER } from "./art/kit.ts";

/** Running through the mould is safe, and needs no warning. */
const POISON_SHOWS_FROM = 0.2;

const labelAmber = pointLabel(40);

export function drawAmber(frame: Frame, { world: { mode, tick } }: BlightGame): void {
  // Mould covers a lump, which nobody could stay to dig.
  const lumps = mode.ambers.filter((lump) => tick >= lump.readyAt && !isMouldy(mode, lump));
  for (const lump of lumps) frame.layers.fixtures.draw(AMBER, lump, { scale: 1.15 + 0.12 * pulse(frame, 1) });
  labelAmber(frame, msg("blight.field.amber"), lumps);
}

export function drawBuilder(frame: Frame, { world }: BlightGame, spider: Spider): void {
  const { layers, captions, lettering, creatureScale: scale } = frame;
  const { hasAmber, miningTicks, dismantlingTicks, poisonTicks } = builderOf(world, spider);
  const [at, radius] = [shownAt(frame, spider), shownRadiusOf(frame, spider)];
  // A miner stands on its lump, and would hide it.
  if (hasAmber || miningTicks > 0)
    layers.weather.draw(AMBER, add(at, vec(-1.7 * radius, 0.2 * radius)), { scale: hasAmber ? 0.95 * scale : 1.3 });

  const tell = (words: Message, colour: string): void =>
    captions.place(lettering.words(words, colour), above(at, -radius * 2.3), { isUnder: true });
  const showWork = (share: number, colour: string, words: Message): void => {
    drawDial(layers.aims, at, radius * 1.6, share, tintOf(colour));
    if (!isCrowd(world)) tell(words, colour);
  };
  const poison = poisonTicks / warningTicks(world, blightTuning.mould.poisonSeconds);
  if (poison > POISON_SHOWS_FROM) {
    layers.tags.draw(DEADLY, above(at, radius * 1.7), { scale: scale * (0.3 + 0.35 * poison) });
    tell(msg("blight.field.poisoned"), PAPER);
  } else if (miningTicks > 0)
    showWork(miningTicks / ticks(blightTuning.amber.mineSeconds), GOLD, msg("blight.field.mining"));
  else if (dismantlingTicks && dismantlingTicks > DISMANTLING_SHOWS_AFTER_TICKS)
    showWork(dismantlingTicks / ticks(blightTuning.dismantleSeconds), PAPER, msg("blight.field.dismantling"));
}

import { add, vec } from "../../../shared/math/vec.ts";
import { DISMANTLING_SHOWS_AFTER_TICKS } from "../../../shared/modes/blight/builders.ts";
import type { BlightTypes } from "../../../shared/modes/blight/mode.ts";
import { unfinishedIn } from "../../../shared/modes/blight/patterns.ts";
import type { BlightGame } from "../../../shared/modes/blight/state.ts";
import { builderOf } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { warningTicks } from "../../../shared/sim/casting.ts";
import { isAlive, radiusOf } from "../../../shared/sim/creatures/body.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import { BAD_NEWS } from "../../view/cues.ts";
import type { Frame } from "../../view/frame.ts";
import { above, pulse, shownAt } from "../../view/frame.ts";
import { drawDial } from "../../view/meters.ts";
import { GOLD, PAPER, tintOf } from "../../view/paper/palette.ts";
import type { ModeLook } from "../look.ts";
import { AMBER } from "./art/defences.ts";
import { BLIGHT_CUES } from "./cues.ts";
import { drawDefences, drawUnfinished, previewJump } from "./defences.ts";
import { drawEnemies } from "./enemies.ts";
import { drawFeet } from "./feet.ts";
import { Fog } from "./fog.ts";
import { LESSON_PICTURES } from "./lesson-pictures.ts";
import { breathingMould, stillMould } from "./mould-view.ts";
import { drawNest } from "./nest.ts";
import { sceneOfLevel } from "./places/scenes.ts";
import { BLIGHT_SOUNDS } from "./sounds.ts";
import { march } from "./tune.ts";

export const blightLook: ModeLook<BlightTypes> = {
  place: ({ level }) => ({ scene: sceneOfLevel(level), tune: march }),
  painter({ layers, hasShaders }) {
    const mould = hasShaders ? breathingMould() : stillMould();
    const fog = new Fog();
    layers.floor.container.addChild(mould.display);
    return {
      draw(frame, game) {
        mould.show(game.world.mode.mould, frame.isCalm ? 0 : frame.seconds);
        for (const pattern of unfinishedIn(game.world)) drawUnfinished(frame, pattern);
        drawDefences(frame, game);
        drawNest(frame, game);
        drawEnemies(frame, game);
        drawAmber(frame, game);
        for (const spider of game.world.spiders.filter(isAlive)) drawBuilder(frame, game, spider);
        fog.draw(frame, game);
      },
      previewJump,
      destroy: mould.destroy,
    };
  },
  cues: BLIGHT_CUES,
  sounds: BLIGHT_SOUNDS,
  lessonPictures: LESSON_PICTURES,
};

function drawAmber(frame: Frame, { world: { mode, tick } }: BlightGame): void {
  const { layers } = frame;
  for (const lump of mode.ambers) {
    const isReady = tick >= lump.readyAt;
    layers.bugs.draw(AMBER, lump, isReady ? { scale: 1.15 + 0.12 * pulse(frame, 1) } : { scale: 0.55, alpha: 0.5 });
  }
}

function drawBuilder(frame: Frame, game: BlightGame, spider: Spider): void {
  const { layers, captions, lettering } = frame;
  const { hasAmber, miningTicks, dismantlingTicks, poisonTicks } = builderOf(game.world, spider);
  const at = shownAt(frame, spider);
  const radius = radiusOf(game, spider);
  const dial = (share: number, colour: string, words: Message): void => {
    drawDial(layers.tags, at, radius * 2.7, share, tintOf(colour));
    captions.place(lettering.words(words, colour), above(at, -radius * 4), { isUnder: true });
  };
  drawFeet(frame, game, spider);
  if (hasAmber) layers.tags.draw(AMBER, add(at, vec(radius * 1.7, -radius * 1.3)), { scale: 0.85 });
  if (poisonTicks > ticks(0.2))
    dial(
      poisonTicks / warningTicks(game.world, blightTuning.mould.poisonSeconds),
      BAD_NEWS,
      msg("blight.field.poisoned"),
    );
  else if (miningTicks > 0) dial(miningTicks / ticks(blightTuning.amber.mineSeconds), GOLD, msg("blight.field.mining"));
  else if (dismantlingTicks && dismantlingTicks > DISMANTLING_SHOWS_AFTER_TICKS)
    dial(dismantlingTicks / ticks(blightTuning.dismantleSeconds), PAPER, msg("blight.field.dismantling"));
}

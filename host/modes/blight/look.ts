import { unfinishedIn } from "../../../shared/content/modes/blight/patterns.ts";
import type { BlightGame, BlightState } from "../../../shared/content/modes/blight/state.ts";
import { choresOf } from "../../../shared/content/modes/blight/state.ts";
import { blightTuning } from "../../../shared/content/modes/blight/tuning.ts";
import { DISMANTLING_SHOWS_AFTER } from "../../../shared/content/modes/blight/work.ts";
import { add, vec } from "../../../shared/math/vec.ts";
import { warningTicks } from "../../../shared/sim/casting.ts";
import { isAlive, radiusOf } from "../../../shared/sim/creatures/body.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { BAD_NEWS } from "../../view/cues.ts";
import type { Frame } from "../../view/frame.ts";
import { above, pulse, shownAt } from "../../view/frame.ts";
import { drawDial } from "../../view/meters.ts";
import { GOLD, PAPER, tintOf } from "../../view/paper/palette.ts";
import type { ModeLook } from "../look.ts";
import { AMBER } from "./art/defences.ts";
import { CRUMB } from "./art/pests.ts";
import { BLIGHT_CARDS } from "./cards.ts";
import { BLIGHT_CUES } from "./cues.ts";
import { drawDefences, drawUnfinished, previewJump } from "./defences.ts";
import { drawEnemies } from "./enemies.ts";
import { Fog } from "./fog.ts";
import { breathingMould, stillMould } from "./mould-view.ts";

export const blightLook: ModeLook<BlightState> = {
  painter({ layers, hasShaders }) {
    const mould = hasShaders ? breathingMould() : stillMould();
    const fog = new Fog();
    layers.floor.container.addChild(mould.display);
    return {
      draw(frame, game) {
        mould.show(game.world.mode.mould, frame.isCalm ? 0 : frame.seconds);
        for (const pattern of unfinishedIn(game.world)) drawUnfinished(frame, pattern);
        drawDefences(frame, game);
        drawEnemies(frame, game);
        drawSupplies(frame, game);
        for (const spider of game.world.spiders.filter(isAlive)) drawChores(frame, game, spider);
        fog.draw(frame, game);
      },
      previewJump,
      destroy: mould.destroy,
    };
  },
  cues: BLIGHT_CUES,
  lessons: BLIGHT_CARDS,
};

function drawSupplies(frame: Frame, { world: { mode, tick } }: BlightGame): void {
  const { layers } = frame;
  for (const crumb of mode.crumbs)
    layers.bugs.draw(CRUMB, crumb, {
      scale: 1.15 + 0.1 * pulse(frame, 1),
      alpha: Math.min(1, (crumb.until - tick) / ticks(2)),
    });
  for (const lump of mode.ambers) {
    const isReady = tick >= lump.readyAt;
    layers.bugs.draw(AMBER, lump, isReady ? { scale: 1.15 + 0.12 * pulse(frame, 1) } : { scale: 0.55, alpha: 0.5 });
  }
}

function drawChores(frame: Frame, game: BlightGame, spider: Spider): void {
  const { layers, captions, lettering } = frame;
  const { hasAmber, miningTicks, holdTicks, poisonTicks } = choresOf(game.world, spider);
  const at = shownAt(frame, spider);
  const radius = radiusOf(game, spider);
  const dial = (share: number, colour: string, words: string): void => {
    drawDial(layers.tags, at, radius * 2.7, share, tintOf(colour));
    captions.place(lettering.words(words, colour), above(at, -radius * 4), { isUnder: true });
  };
  if (hasAmber) layers.tags.draw(AMBER, add(at, vec(radius * 1.7, -radius * 1.3)), { scale: 0.85 });
  if (poisonTicks > ticks(0.2))
    dial(poisonTicks / warningTicks(game.world, blightTuning.mould.poisonSeconds), BAD_NEWS, "Get out!");
  else if (miningTicks > 0) dial(miningTicks / ticks(blightTuning.amber.mineSeconds), GOLD, "Mining");
  else if (holdTicks && holdTicks > DISMANTLING_SHOWS_AFTER)
    dial(holdTicks / ticks(blightTuning.dismantleSeconds), PAPER, "Dismantle");
}

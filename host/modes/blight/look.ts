import { meanOf } from "../../../shared/math/polygon.ts";
import { ZERO } from "../../../shared/math/vec.ts";
import type { BlightTypes } from "../../../shared/modes/blight/mode.ts";
import { livingSources } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { isAlive } from "../../../shared/sim/creatures/body.ts";
import { isBusy } from "../../view/frame.ts";
import { drawGhosts } from "../../view/ghosts.ts";
import { drawTies } from "../../view/silk/wisps.ts";
import type { ModeLook } from "../look.ts";
import { BLAST, DEADLY } from "./art/danger.ts";
import { MOODS, monsterPicture, queenPicture } from "./art/monsters.ts";
import { eggsPicture, FRIGHTS } from "./art/nest.ts";
import { drawAmber, drawBuilder } from "./builders.ts";
import { BLIGHT_CUES } from "./cues.ts";
import { drawDefences } from "./defences.ts";
import { Feet } from "./feet.ts";
import { drawGround } from "./ground.ts";
import { LESSON_PICTURES } from "./lesson-pictures.ts";
import { drawMonsters } from "./monsters.ts";
import { breathingMould, stillMould } from "./mould-view.ts";
import { drawNest } from "./nest.ts";
import { curtainCall, scoreboard } from "./panels.tsx";
import { sceneOfLevel } from "./places/scenes.ts";
import { drawUnfinished, plansInHand, previewJump } from "./plans.ts";
import { drawRot, labelRot } from "./rot.ts";
import { drawShells } from "./shells.ts";
import { BLIGHT_SOUNDS } from "./sounds.ts";
import { drawSuggestions, emptyRingsIn } from "./suggestions.ts";
import { Swarms } from "./swarms.ts";
import { march } from "./tune.ts";
import "./blight.css";

/** They are painted before play begins, because painting one when it is first needed would hold up that frame. */
const LARGE_PICTURES = [
  ...MOODS.map(monsterPicture),
  ...FRIGHTS.map(eggsPicture),
  queenPicture(0),
  queenPicture(1),
  DEADLY,
  BLAST,
];

export const blightLook: ModeLook<BlightTypes> = {
  place: ({ level }) => ({ scene: sceneOfLevel(level), tune: march }),
  painter({ layers, hasShaders }) {
    const mould = hasShaders ? breathingMould() : stillMould();
    const [swarms, feet] = [new Swarms(), new Feet()];
    layers.floor.container.addChildAt(mould.display, 0);
    for (const art of LARGE_PICTURES) layers.ambience.draw(art, ZERO, { scale: 0 });
    return {
      draw(frame, game) {
        mould.show(game.world.mode.mould, frame.isCalm ? 0 : frame.seconds);
        drawSuggestions(frame, game);
        drawShells(frame, game);
        drawGhosts(frame);
        drawAmber(frame, game);
        drawGround(frame, game);
        drawTies(frame);
        drawRot(frame, game);
        drawUnfinished(frame, game);
        drawDefences(frame, game);
        labelRot(frame, game);
        drawNest(frame, game);
        swarms.draw(frame, game);
        drawMonsters(frame, game);
        for (const spider of game.world.spiders.filter(isAlive)) {
          feet.draw(frame, game, spider);
          drawBuilder(frame, game, spider);
        }
      },
      previewJump,
      destroy: mould.destroy,
    };
  },
  creatureSize: ({ world }) => Math.min(1, 1.19 - 0.021 * world.spiders.length),
  landmarks(game) {
    const { mode } = game.world;
    // A few spiders hide little of the eggs, and have to walk among them to stomp.
    const large = [...(isBusy(game.world) ? [mode.nest] : []), ...livingSources(mode)];
    return [
      ...emptyRingsIn(game),
      ...plansInHand(game).map(({ corners }) => ({ ...meanOf(corners), radius: 55 })),
      ...mode.shells.map(({ to }) => ({ ...to, radius: blightTuning.shell.blastRadius, isZone: true })),
      ...large.map(({ x, y }) => ({ x, y, radius: 155 })),
    ];
  },
  opensHeapsWide: true,
  cues: BLIGHT_CUES,
  sounds: BLIGHT_SOUNDS,
  lessonPictures: LESSON_PICTURES,
  scoreboard,
  curtainCall,
};

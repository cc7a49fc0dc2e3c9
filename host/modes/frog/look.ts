import type { FrogTypes } from "../../../shared/modes/frog/mode.ts";
import { TONGUE_PINK } from "../../../shared/modes/frog/shapes.ts";
import type { Fly } from "../../../shared/modes/frog/state.ts";
import { msg } from "../../../shared/words/message.ts";
import { above, easeOut, type Frame, fadeSince, pulse } from "../../view/frame.ts";
import { ARROW } from "../../view/looks/marks.ts";
import { INK } from "../../view/paper/palette.ts";
import { put, stroke } from "../../view/paper/strokes.ts";
import { mascot } from "../../view/puppets/mascot.ts";
import { lessonPicture, type ModeLook, sizedFor } from "../look.ts";
import { FLY_PICTURE, GAPING, GOLDEN_FLY, JAGS, SKULL } from "./art.ts";
import { drawFrogs } from "./frogs.ts";
import { FROG_CUES, FROG_SOUNDS } from "./happenings.ts";
import { backwater } from "./scene.ts";
import { stomp } from "./tune.ts";

const GOAL = lessonPicture((pen) => {
  put(pen, mascot("blue"), -66);
  put(pen, ARROW, 4);
  put(pen, FLY_PICTURE, 68, 0, 0.85);
});

const DODGE = lessonPicture((pen) => {
  put(pen, FLY_PICTURE, -78, 0, 0.8);
  for (const x of [18, 76]) put(pen, JAGS, x, 0, 0.5);
  stroke(pen, "M-22 0H34", INK, 24);
  stroke(pen, "M-22 0H34", TONGUE_PINK, 18);
  put(pen, SKULL, 72, 0, 0.55);
});

const LICK = lessonPicture((pen) => {
  put(pen, GAPING, -68, 16, 0.32);
  stroke(pen, "M-66-4Q0 14 60 0", INK, 17);
  stroke(pen, "M-66-4Q0 14 60 0", TONGUE_PINK, 12);
  put(pen, mascot("blue"), 72);
});

function drawFly(frame: Frame, fly: Fly): void {
  const grown = fly.since > 0 ? easeOut(1 - fadeSince(frame, fly.since, 0.3)) : 1;
  const bob = pulse(frame, 1.6, fly.x);
  frame.layers.bugs.draw(fly.isGolden ? GOLDEN_FLY : FLY_PICTURE, above(fly, 10 * bob), {
    scale: frame.creatureScale * grown,
  });
}

export const frogLook: ModeLook<FrogTypes> = {
  place: () => ({ scene: backwater, tune: stomp }),
  painter: () => ({
    draw(frame, { world }) {
      drawFrogs(frame, world);
      for (const fly of world.mode.flies) drawFly(frame, fly);
    },
  }),
  creatureSize: sizedFor({ few: 1.05, crowd: 0.88 }),
  cues: FROG_CUES,
  sounds: FROG_SOUNDS,
  lessonPictures: { dodge: DODGE, lick: LICK },
  goal: { picture: GOAL, line: msg("frog.tv.race") },
};

import { vec } from "../../../shared/math/vec.ts";
import type { StatuesTypes } from "../../../shared/modes/statues/mode.ts";
import { msg } from "../../../shared/words/message.ts";
import { guideArrow } from "../../view/looks/guide-arrows.ts";
import { placed, put } from "../../view/paper/strokes.ts";
import { mascot } from "../../view/puppets/mascot.ts";
import { lessonPicture, type ModeLook, sizedFor } from "../look.ts";
import { flag, head, PLINTH, PUPILS } from "./art.ts";
import { STATUES_CUES, STATUES_SOUNDS } from "./happenings.ts";
import { Owl } from "./owl.ts";
import { drawRunners } from "./runners.ts";
import { roost } from "./scene.ts";
import { tiptoe } from "./tune.ts";

const TEAM = "blue";

const GOAL = lessonPicture((pen) => {
  put(pen, mascot(TEAM), -68);
  put(pen, guideArrow(TEAM), 10, 0, 0.8);
  put(pen, flag(TEAM), 78, 0, 0.62);
});

const FREEZE = lessonPicture((pen) => {
  placed(pen, vec(-55, 0), { size: 0.155 }, () => {
    put(pen, head("looking"), 0);
    put(pen, PUPILS, 0, 18);
  });
  put(pen, PLINTH, 60, 24, 0.55);
  put(pen, mascot(TEAM), 60, -12, 0.8);
});

export const statuesLook: ModeLook<StatuesTypes> = {
  place: () => ({ scene: roost, tune: tiptoe }),
  painter() {
    const owl = new Owl();
    return {
      draw(frame, { world }) {
        owl.draw(frame, world);
        drawRunners(frame, world);
      },
    };
  },
  creatureSize: sizedFor({ few: 1.1, crowd: 0.88 }),
  cues: STATUES_CUES,
  sounds: STATUES_SOUNDS,
  lessonPictures: { freeze: FREEZE },
  goal: { picture: GOAL, line: msg("statues.run") },
};

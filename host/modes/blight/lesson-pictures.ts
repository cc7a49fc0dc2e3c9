import { vec } from "../../../shared/math/vec.ts";
import type { BlightLesson } from "../../../shared/modes/blight/advice.ts";
import type { StructureKind } from "../../../shared/modes/blight/state.ts";
import { ARROW } from "../../view/looks/marks.ts";
import { INK, teamLook } from "../../view/paper/palette.ts";
import type { Pen, Picture } from "../../view/paper/picture.ts";
import { placed, put, shape, stroke } from "../../view/paper/strokes.ts";
import { mascot } from "../../view/puppets/mascot.ts";
import { lessonPicture } from "../look.ts";
import { PLUM } from "./art/colours.ts";
import { BOMB } from "./art/danger.ts";
import { GOLD_RING, RING_SIGN, SHOT, structurePicture } from "./art/defences.ts";
import { AMBER, BOOT, SPOOL } from "./art/kit.ts";
import { monsterPicture } from "./art/monsters.ts";
import { pestPicture } from "./art/pests.ts";

const MITE = pestPicture("mite")(0);

function paintSilk(pen: Pen, path: string): void {
  stroke(pen, path, INK, 12);
  stroke(pen, path, "#fff", 7);
}

const paintOncoming = (pen: Pen, enemy: Picture, x: number, y: number, size: number): void =>
  placed(pen, vec(x, y), { facing: -1, size }, () => enemy.paint(pen));

function paintShooting(pen: Pen, kind: StructureKind, target: Picture, size: number): void {
  put(pen, structurePicture(kind), -68, 2, 1.1);
  put(pen, SHOT, 18, -3, 0.8);
  paintOncoming(pen, target, 76, 0, size);
}

export const LESSON_PICTURES: Record<BlightLesson, Picture> = {
  stomp: lessonPicture((pen) => {
    put(pen, mascot("blue"), -70);
    shape(pen, "M-14 30Q-24 4 2 6Q12-12 32 2Q58 0 52 30Z", PLUM, 3);
    paintOncoming(pen, MITE, 88, 6, 0.66);
    put(pen, BOOT, 14, -12, 0.66);
  }),
  ring: lessonPicture((pen) => {
    put(pen, mascot("blue"), -70);
    put(pen, ARROW, -2);
    for (const part of [RING_SIGN, GOLD_RING]) put(pen, part, 66, 0, 0.62);
  }),
  spitter: lessonPicture((pen) => {
    paintSilk(pen, "M-104-32V30H-14");
    pen.setLineDash([1, 13]);
    stroke(pen, "M-28 30L-104-26", teamLook("blue").colour, 8);
    pen.setLineDash([]);
    put(pen, ARROW, 6);
    put(pen, structurePicture("spitter"), 70, 2, 1.1);
  }),
  sources: lessonPicture((pen) => paintShooting(pen, "spitter", monsterPicture("awake"), 0.27)),
  silk: lessonPicture((pen) => {
    paintOncoming(pen, MITE, -56, 12, 0.6);
    put(pen, BOOT, -70, -12, 0.72);
    put(pen, ARROW, 6);
    put(pen, SPOOL, 64, 0, 1.4);
  }),
  wall: lessonPicture((pen) => {
    paintSilk(pen, "M-108-32H-20V32H-108Z");
    put(pen, structurePicture("wall"), -64, 0, 0.9);
    for (const x of [24, 86]) paintOncoming(pen, MITE, x, 0, 0.66);
  }),
  slug: lessonPicture((pen) => paintShooting(pen, "rapid", pestPicture("slug")(0), 0.6)),
  midge: lessonPicture((pen) => {
    put(pen, AMBER, -88, 0, 0.85);
    put(pen, structurePicture("sky"), -8, 2, 1);
    paintOncoming(pen, pestPicture("midge")(0), 76, 0, 0.68);
  }),
  mortar: lessonPicture((pen) => paintShooting(pen, "sky", BOMB, 0.8)),
};

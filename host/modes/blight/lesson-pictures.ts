import { vec } from "../../../shared/math/vec.ts";
import type { BlightLesson } from "../../../shared/modes/blight/advice.ts";
import type { PestKind, TowerKind } from "../../../shared/modes/blight/state.ts";
import { ARROW } from "../../view/looks/marks.ts";
import { GOLD, INK, PAPER, teamLook } from "../../view/paper/palette.ts";
import type { Pen, Picture } from "../../view/paper/picture.ts";
import { placed, put, shape, stroke } from "../../view/paper/strokes.ts";
import { mascot } from "../../view/puppets/mascot.ts";
import { lessonPicture } from "../look.ts";
import { AMBER, bootPicture, DART, turretPicture, WALL_BADGE } from "./art/defences.ts";
import { pestPicture, SHELL, sourcePicture } from "./art/pests.ts";
import { BITE } from "./defences.ts";

const TEAL = "#2fc4b2";

function paintCell(pen: Pen, path: string, colour: string): void {
  shape(pen, path, colour, 0);
  stroke(pen, path, INK, 12);
  stroke(pen, path, teamLook("blue").colour, 7);
}

const TRIANGLE = "M-105 30H-25L-105-32Z";
const pest = (kind: PestKind): Picture => pestPicture(kind)(0);

function paintTowerShooting(pen: Pen, kind: TowerKind, target: Picture, size = 1): void {
  paintCell(pen, TRIANGLE, kind === "sky" ? GOLD : TEAL);
  put(pen, turretPicture(kind), -74, 6, 0.7);
  put(pen, DART, 5);
  placed(pen, vec(75, 0), { facing: -1, size }, () => target.paint(pen));
}

export const LESSON_PICTURES: Record<BlightLesson, Picture> = {
  stomp: lessonPicture((pen) => {
    put(pen, mascot("blue"), -75);
    put(pen, bootPicture(false), 10, -10, 1.1);
    for (const x of [50, 95]) placed(pen, vec(x, 16), { facing: -1, size: 1.1 }, () => pest("mite").paint(pen));
  }),
  spitter: lessonPicture((pen) => {
    stroke(pen, "M-100-34V30H0", INK, 13);
    stroke(pen, "M-100-34V30H0", PAPER, 8);
    pen.setLineDash([1, 13]);
    stroke(pen, "M-20 30L-100-28", teamLook("blue").colour, 8);
    pen.setLineDash([]);
    put(pen, ARROW, 12);
    placed(pen, vec(140, 0), {}, () => paintCell(pen, TRIANGLE, TEAL));
    put(pen, turretPicture("spitter"), 66, 6, 0.7);
  }),
  sources: lessonPicture((pen) => paintTowerShooting(pen, "spitter", sourcePicture("awake"), 0.42)),
  silk: lessonPicture((pen) => {
    put(pen, mascot("blue"), -80);
    put(pen, bootPicture(true), 0, 0, 1.3);
    put(pen, mascot("orange"), 80);
  }),
  mending: lessonPicture((pen) => {
    paintCell(pen, "M-105 14H105", TEAL);
    for (const x of [20, 70]) put(pen, BITE, x, 14);
    put(pen, mascot("blue"), -60);
  }),
  wall: lessonPicture((pen) => {
    paintCell(pen, "M-95-28H-20V28H-95Z", PAPER);
    put(pen, WALL_BADGE, -57, 0, 0.85);
    for (const x of [15, 55, 95]) placed(pen, vec(x, 0), { facing: -1, size: 1.1 }, () => pest("mite").paint(pen));
  }),
  slug: lessonPicture((pen) => {
    paintCell(pen, "M-25 30V-32H-105Z", TEAL);
    paintTowerShooting(pen, "rapid", pest("slug"));
  }),
  midge: lessonPicture((pen) => {
    paintTowerShooting(pen, "sky", pest("midge"), 1.5);
    put(pen, AMBER, -32, -14, 0.7);
  }),
  mortar: lessonPicture((pen) => paintTowerShooting(pen, "sky", SHELL, 1.4)),
};

import { type Vec, vec } from "../../../../shared/math/vec.ts";
import type { CustomerKind } from "../../../../shared/modes/closing-time/state.ts";
import { type Cutout, cord, group, line, patch } from "../../../view/paper/cutouts.ts";
import { fierce } from "../../../view/paper/faces.ts";
import { mirrored, pictureOf, posed, spikes, sweat, uprightEyes } from "../../../view/paper/figures.ts";
import { egg } from "../../../view/paper/outlines.ts";
import { GOLD, INK, PAPER } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { BUILDS, type Build, SKIN } from "./builds.ts";
import { trolley } from "./trolley.ts";

export type CustomerPose = "step" | "stride" | "grab" | "stunned" | "flee";

/** The origin is in the middle of a shopper and its trolley, which is where a spider hits it. */
const FEET = vec(-24, 34);
const PAINTED_SIZE = 1.6;

const DIZZY = group(
  cord(egg(0, 0, 22, 7), 1.5, PAPER),
  ...[vec(-20, -2), vec(20, -3), vec(1, 4)].map((at) => posed(at, spikes(5, 8.5, 4.4, GOLD, 1.6))),
);

interface Stance {
  readonly lean: number;
  /** Each foot from the hips, in leg lengths. */
  readonly feet: readonly Vec[];
  /** How high the hips are, in leg lengths. */
  readonly height: number;
  readonly hatLift: number;
}

const STANCES: Record<CustomerPose, Stance> = {
  step: { lean: 0, feet: [vec(-0.45, 1), vec(0.3, 1)], height: 1, hatLift: 0 },
  stride: { lean: 0.07, feet: [vec(-1.1, 0.8), vec(0.95, 0.88)], height: 0.88, hatLift: 1 },
  grab: { lean: 0.14, feet: [vec(-1.2, 0.45), vec(0.15, 1)], height: 1, hatLift: 0 },
  stunned: { lean: -0.3, feet: [vec(1.1, -0.1), vec(1.6, 0.3)], height: 0.4, hatLift: 0 },
  flee: { lean: 0.25, feet: [vec(-1.5, 0.3), vec(1.3, 0.6)], height: 1.1, hatLift: 9 },
};

function faceOf({ face }: Build, pose: CustomerPose): Cutout {
  const { x: eyeLevel, spread, size } = face;
  const mouth = (cutout: Cutout): Cutout => posed({ y: eyeLevel + size * 1.55, size: size / 8 }, cutout);
  switch (pose) {
    case "step":
    case "stride":
      return group(uprightEyes(face), mouth(line("M-5 -1Q0 4 5 -1", 2.2)));
    case "grab":
      return group(uprightEyes(fierce(eyeLevel, spread, size)), mouth(patch("M-8 -3L8 -3Q0 11 -8 -3Z", "#fff", 2)));
    case "stunned":
      return group(
        mirrored(
          posed(
            { x: spread, y: eyeLevel, size: size / 8 },
            patch(egg(0, 0, 8), "#fff", 1.8),
            line("M-4 -4L4 4M4 -4L-4 4", 2.6),
          ),
        ),
        mouth(group(patch("M-1 0L-1 7Q3 11 6 7L6 0Z", "#f58aa0", 1.6), line("M-6 0L7 0", 2.2))),
      );
    case "flee":
      return group(uprightEyes(face, "alarmed"), mouth(patch(egg(0, 1, 5.5), INK)), sweat(-size * 4.2, 2, 1.8, 0.7));
  }
}

function armsOf({ shoulder, armLength, legWidth }: Build, pose: CustomerPose): Cutout {
  const arm = (ahead: number, down: number): Cutout => {
    const [x, y] = [shoulder.x + ahead * armLength, shoulder.y + down * armLength];
    return group(
      cord(`M${shoulder.x} ${shoulder.y}Q${x - 4} ${shoulder.y + 6} ${x} ${y}`, legWidth * 0.8, SKIN),
      patch(egg(x, y, legWidth / 2 + 2.6), SKIN, 2),
    );
  };
  switch (pose) {
    case "step":
    case "stride":
      return arm(1, -0.3);
    case "grab":
      return arm(1.4, -1.4);
    case "stunned":
      return arm(-0.9, 0.7);
    case "flee":
      return group(arm(1.5, -1.3), arm(-1.5, -1.1));
  }
}

function customer(build: Build, pose: CustomerPose, load: number): Cutout {
  const { legLength, legWidth, body, neck, head, hat, face, shoulder, armLength, trolleySize } = build;
  const { lean, feet, height, hatLift } = STANCES[pose];
  const legs = feet.map((foot) => {
    const [x, y] = [foot.x * legLength, foot.y * legLength - 3];
    return group(
      cord(`M${x * 0.4} -3L${x} ${y}`, legWidth * 0.8, SKIN),
      patch(egg(x + 3, y, legWidth / 2 + 4.5, 3.6), PAPER, 2),
    );
  });
  const trunk = posed(
    { turn: lean },
    body,
    posed(
      neck,
      head,
      posed({ x: -hatLift / 2, y: -hatLift }, pose === "stunned" ? posed({ y: -24 }, DIZZY) : hat),
      posed({ x: face.size * 0.55 }, faceOf(build, pose)),
    ),
    armsOf(build, pose),
  );
  const figure = posed({ y: -height * legLength }, ...(pose === "stunned" ? [trunk, ...legs] : [...legs, trunk]));
  if (pose === "flee" || pose === "stunned") return posed({ y: FEET.y }, figure);
  return posed(FEET, posed({ x: shoulder.x + armLength, size: trolleySize }, trolley(load)), figure);
}

/** It faces right. `load` is how many things show in its trolley. */
export const customerPicture = memoize((kind: CustomerKind) =>
  memoize((pose: CustomerPose) =>
    memoize((load: number) => pictureOf(posed({ size: PAINTED_SIZE }, customer(BUILDS[kind], pose, load)))),
  ),
);

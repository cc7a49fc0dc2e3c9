import { type Vec, vec } from "../../../../shared/math/vec.ts";
import type { CustomerKind } from "../../../../shared/modes/closing-time/state.ts";
import { type Cutout, cord, group, line, patch } from "../../../view/paper/cutouts.ts";
import { fierce } from "../../../view/paper/faces.ts";
import { mirrored, pictureOf, posed, spikes, sweat, uprightEyes } from "../../../view/paper/figures.ts";
import { egg } from "../../../view/paper/outlines.ts";
import { GOLD, INK, PAPER } from "../../../view/paper/palette.ts";
import { memoize, picture } from "../../../view/paper/picture.ts";
import { BUILDS, type Build } from "./builds.ts";

type CustomerPose = "step" | "stride" | "grab" | "stunned" | "flee";

const FEET_BELOW_ORIGIN = 25;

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

function armsOf({ shoulder, armLength, legWidth, skin, basket }: Build, pose: CustomerPose): Cutout {
  const at = (ahead: number, down: number): Vec => vec(shoulder.x + ahead * armLength, shoulder.y + down * armLength);
  const arm = ({ x, y }: Vec): Cutout =>
    group(
      cord(`M${shoulder.x} ${shoulder.y}Q${x - 4} ${shoulder.y + 6} ${x} ${y}`, legWidth * 0.8, skin),
      patch(egg(x, y, legWidth / 2 + 2.6), skin, 2),
    );
  const carrying = (hand: Vec, turn: number): Cutout => group(posed({ ...hand, turn }, basket), arm(hand));
  switch (pose) {
    case "step":
      return carrying(at(1, 0.1), 0);
    case "stride":
      return carrying(at(1, 0), -0.2);
    case "grab":
      return group(
        posed({ ...at(1.55, -0.7), size: 0.7 + legWidth / 16 }, cord("M0 0L2 -11M0 0L10 -7M0 0L11 2", 3, skin)),
        arm(at(1.55, -0.7)),
        carrying(at(0.3, 0.2), -0.14),
      );
    case "stunned":
      return carrying(at(1.2, 0.45), -0.5);
    case "flee":
      return carrying(at(1.35, -0.6), -1.1);
  }
}

function customer(build: Build, pose: CustomerPose): Cutout {
  const { legLength, legWidth, body, neck, head, hat, face } = build;
  const { lean, feet, height, hatLift } = STANCES[pose];
  const legs = feet.map((foot) => {
    const [x, y] = [foot.x * legLength, foot.y * legLength - 3];
    return group(line(`M${x * 0.4} -3L${x} ${y}`, legWidth), patch(egg(x + 3, y, legWidth / 2 + 4.5, 3.6), PAPER, 2));
  });
  const trunk = posed(
    { turn: lean },
    body,
    posed(
      neck,
      head,
      posed({ x: -hatLift / 2, y: -hatLift }, hat),
      posed({ x: face.size * 0.55 }, faceOf(build, pose)),
    ),
    armsOf(build, pose),
  );
  return posed(
    { y: FEET_BELOW_ORIGIN - height * legLength },
    ...(pose === "stunned" ? [trunk, ...legs] : [...legs, trunk]),
  );
}

export const customerPicture = memoize((kind: CustomerKind) =>
  memoize((pose: CustomerPose) => pictureOf(customer(BUILDS[kind], pose))),
);

export const DIZZY = picture(
  60,
  26,
  group(
    cord(egg(0, 0, 22, 7), 1.5, PAPER),
    posed({ x: -20, y: -2 }, spikes(5, 8.5, 4.4, GOLD, 1.6)),
    posed({ x: 20, y: -3 }, spikes(5, 8, 4.2, GOLD, 1.6)),
    posed({ x: 1, y: 4 }, spikes(5, 9.5, 5, GOLD, 1.6)),
  ).paint,
);

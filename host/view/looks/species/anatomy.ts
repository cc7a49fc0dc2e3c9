// What a look is made of. It is seen from above, facing +x; of a pair, only the one at +y is given.
import { type Vec, vec } from "../../../../shared/math/vec.ts";
import { type Cutout, cord, cut, group, line } from "../../paper/cutouts.ts";
import type { Face } from "../../paper/faces.ts";
import { pointsOf } from "../../paper/outlines.ts";
import { INK } from "../../paper/palette.ts";

export interface BugLook {
  /** For a worm, only the head. */
  readonly body: readonly Cutout[];
  readonly face: Face;
  readonly legs?: readonly Leg[];
  readonly limbs?: readonly Limb[];
  /** From the neck to the tail. */
  readonly segments?: readonly Segment[];
  /** Where along the body a light blinks. */
  readonly lantern?: number;
}

/** At rest. The lengths of its two bones, and the way that its knee bends, follow from that. */
export interface Leg {
  readonly hip: Vec;
  readonly knee: Vec;
  readonly foot: Vec;
  paint(hip: Vec, knee: Vec, foot: Vec): Cutout;
}

/** A part that turns about its root. */
export interface Limb {
  readonly motion: "feeler" | "tail" | "claw" | "buzz" | "flap";
  readonly root: Vec;
  readonly cutout: Cutout;
  /** How far back it turns when the bug is not flying. */
  readonly fold: number;
}

/** Painted around its own middle, which rests at `x`. */
export interface Segment {
  readonly x: number;
  readonly cutout: Cutout;
}

export const through = (...points: Vec[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}`;

/** Each pose is three points: hip, knee and foot. */
const legsOf = (poses: readonly string[], paint: Leg["paint"]): Leg[] =>
  poses.map((pose) => {
    const [hip, knee, foot] = pointsOf(pose);
    if (!hip || !knee || !foot) throw new Error(`The leg "${pose}" needs a hip, a knee and a foot`);
    return { hip, knee, foot, paint };
  });

export const thinLegs = (...poses: string[]): Leg[] =>
  legsOf(poses, (hip, knee, foot) => group(line(through(hip, knee, foot), 2.8), line(through(foot, foot), 5)));

export const stoutLegs = (colour: string, ...poses: string[]): Leg[] =>
  legsOf(poses, (hip, knee, foot) => cord(through(hip, knee, foot), 2.2, colour));

/** A hind leg with a drumstick of a thigh. */
export const springLeg = (colour: string, girth: number, pose: string): Leg[] =>
  legsOf([pose], (hip, knee, foot) => {
    const [x, y] = [knee.x - hip.x, knee.y - hip.y];
    const bulge = (2 * girth) / Math.hypot(x, y);
    const side = (way: number): string =>
      through(vec(hip.x + x * 0.3 - y * bulge * way, hip.y + y * 0.3 + x * bulge * way)).slice(1);
    const thigh = `${through(hip)}Q${side(1)} ${through(knee).slice(1)}Q${side(-1)} ${through(hip).slice(1)}Z`;
    return group(line(through(knee, foot), 3.4, INK), line(through(foot, foot), 5.5), cut(thigh, colour));
  });

const limb =
  (motion: Limb["motion"], fold = 0) =>
  (x: number, y: number, ...cutouts: Cutout[]): Limb => ({ motion, root: vec(x, y), cutout: group(...cutouts), fold });

export const feelers = limb("feeler");
/** The one limb that is not a pair. */
export const tail = limb("tail");
/** They snap, and open wide during a trick. */
export const claws = limb("claw");
export const buzzingWings = limb("buzz", 0.5);
export const flappingWings = limb("flap");

/** Wings lie over the body, and everything else under it. */
export const isWing = ({ motion }: Limb): boolean => motion === "buzz" || motion === "flap";
export const sidesOf = ({ motion }: Limb): readonly number[] => (motion === "tail" ? ONE_SIDE : BOTH_SIDES);

const ONE_SIDE = [1];
export const BOTH_SIDES = [1, -1];

export const segments = (xs: readonly number[], paint: (index: number) => Cutout[]): Segment[] =>
  xs.map((x, index) => ({ x, cutout: group(...paint(index)) }));

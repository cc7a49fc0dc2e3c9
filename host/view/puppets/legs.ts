import { nearestShare } from "../../../shared/math/segment.ts";
import { add, advance, distance, mix, subtract, towards, type Vec, ZERO } from "../../../shared/math/vec.ts";
import { type Span, spansNear } from "../../../shared/sim/web/nearby.ts";
import type { Web } from "../../../shared/sim/world.ts";
import type { Layer } from "../layer.ts";
import { BOTH_SIDES, type Leg } from "../looks/species/anatomy.ts";
import { type Bones, bonesOf } from "./bones.ts";
import { wave } from "./motion.ts";
import type { Pose } from "./pose.ts";

/** A step ends after this long, or when the body has gone a stride. */
const STEP_SECONDS = 0.14;
/** In strides: how far ahead of its place a foot lands, how far off it gets before it steps, and how far aside it reaches for a strand. */
const STRIDES = { lead: 0.5, slack: 0.85, grip: 0.6 };
/** Feet hold a strand by its edge, where they show. */
const STRAND_HALF_WIDTH = 8;

interface Foot {
  readonly leg: Leg;
  readonly bones: Bones;
  readonly side: number;
  readonly group: number;
  at: Vec;
  liftedFrom: Vec;
  /** From where it would land to the strand that it holds instead. */
  grip: Vec;
}

/** How legs are held when there is nothing to stand on. */
export interface Dangle {
  /** As a share of their spread at rest. */
  readonly spread: number;
  /** How far the feet are swept along the body. */
  readonly sweep: number;
  readonly kick: number;
  readonly hertz: number;
}

export const FLAILING: Dangle = { spread: 0.95, sweep: 0, kick: 8, hertz: 4.3 };

/** All of a creature's legs. Feet stay where they were put, and step in two groups that take turns. */
export class Legs {
  private readonly feet: Foot[];
  private bodyAt: Vec | null = null;
  private course = ZERO;
  private group = 0;
  /** How far through its step that group is. At 1 all feet are down. */
  private progress = 1;

  /** `stride` is in the look's units. */
  constructor(
    legs: readonly Leg[],
    private readonly stride: number,
  ) {
    this.feet = legs.flatMap((leg, index) =>
      BOTH_SIDES.map((side) => {
        const group = (index + (side > 0 ? 0 : 1)) % 2;
        return { leg, bones: bonesOf(leg), side, group, at: ZERO, liftedFrom: ZERO, grip: ZERO };
      }),
    );
  }

  walk(web: Web, pose: Pose, elapsed: number): void {
    const stride = this.stride * pose.scale;
    const from = this.bodyAt;
    const moved = from ? distance(from, pose.at) : Infinity;
    this.bodyAt = pose.at;
    if (!from || moved > 3 * stride) {
      this.plantAll(pose);
      return;
    }
    if (moved > 0.01) this.course = towards(from, pose.at);
    else if (this.progress >= 1) this.course = ZERO;

    if (this.progress >= 1) {
      const next = 1 - this.group;
      if (this.isStretched(next, pose, stride)) this.lift(next, web, pose, stride);
      else if (this.isStretched(this.group, pose, stride)) this.lift(this.group, web, pose, stride);
      else return;
    }
    this.progress = Math.min(1, this.progress + Math.max(elapsed / STEP_SECONDS, moved / stride));
    for (const foot of this.feet) {
      if (foot.group !== this.group) continue;
      foot.at = mix(foot.liftedFrom, add(this.landingOf(foot, pose, stride), foot.grip), this.progress);
    }
  }

  dangle(pose: Pose, { spread, sweep, kick, hertz }: Dangle, seconds: number): void {
    this.bodyAt = null;
    for (const [index, foot] of this.feet.entries()) {
      const { x, y } = foot.leg.foot;
      const ahead = x * spread + sweep + kick * wave(seconds, hertz, index * 2.4);
      const out = y * spread + 0.5 * kick * wave(seconds, hertz, index * 2.4 + 1.5);
      foot.at = pose.toWorld(ahead, out * foot.side);
    }
  }

  draw(layer: Layer, pose: Pose): void {
    for (const { leg, bones, side, at } of this.feet) {
      bones.draw(layer, pose, pose.toWorld(leg.hip.x, leg.hip.y * side), at, side);
    }
  }

  private plantAll(pose: Pose): void {
    this.course = ZERO;
    this.progress = 1;
    for (const foot of this.feet) {
      foot.at = this.landingOf(foot, pose, 0);
      foot.grip = ZERO;
    }
  }

  private landingOf({ leg, side }: Foot, pose: Pose, stride: number): Vec {
    return advance(pose.toWorld(leg.foot.x, leg.foot.y * side), this.course, stride * STRIDES.lead);
  }

  private isStretched(group: number, pose: Pose, stride: number): boolean {
    // At rest there is no lead to allow for, and feet shuffle into a tidy stance.
    const slack = stride * (this.course === ZERO ? STRIDES.slack - STRIDES.lead : STRIDES.slack);
    return this.feet.some(
      (foot) => foot.group === group && distance(foot.at, add(this.landingOf(foot, pose, stride), foot.grip)) > slack,
    );
  }

  private lift(group: number, web: Web, pose: Pose, stride: number): void {
    this.group = group;
    this.progress = 0;
    const spans = spansNear(web, pose.at, pose.at, 2 * stride);
    for (const foot of this.feet) {
      if (foot.group !== group) continue;
      foot.liftedFrom = foot.at;
      foot.grip = gripNear(spans, this.landingOf(foot, pose, stride), stride * STRIDES.grip);
    }
  }
}

function gripNear(spans: readonly Span[], point: Vec, reach: number): Vec {
  let grip = ZERO;
  let shortest = reach;
  for (const { a, b } of spans) {
    const nearest = mix(a, b, nearestShare(a, b, point));
    const gap = distance(nearest, point) - STRAND_HALF_WIDTH;
    if (gap <= 0) return ZERO;
    if (gap >= shortest) continue;
    shortest = gap;
    grip = subtract(advance(point, towards(point, nearest), gap), point);
  }
  return grip;
}
